"""Finds this computer's address on the home network, and shows it so that a phone can read it."""

import sys
from ipaddress import ip_address

import ifaddr
import segno

from playhall.kit import BadInput

VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "wg")
VIRTUAL_WORDS = ("virtual", "vmware", "vpn")


def home_address(host: str) -> str:
    """Read from the network adapters: nothing is sent anywhere."""
    if host not in ("0.0.0.0", "::"):
        return host
    found = [
        (adapter.nice_name.lower(), entry.ip)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    ]
    return likeliest(found)


def likeliest(found: list[tuple[str, str]]) -> str:
    """Of (adapter, address) pairs, the one that a home router most probably gave out."""

    def doubts(candidate: tuple[str, str]) -> tuple[bool, ...]:
        name, address = candidate[0], ip_address(candidate[1])
        virtual = name.startswith(VIRTUAL) or any(word in name for word in VIRTUAL_WORDS)
        return address.is_link_local, virtual, not address.is_private, not candidate[1].startswith("192.168.")

    usable = [candidate for candidate in found if not ip_address(candidate[1]).is_loopback]
    if not usable:
        raise BadInput("This computer is on no network. Connect it, or give its address with --public-url.")
    return min(usable, key=doubts)[1]


def print_invitation(link: str, with_code: bool) -> None:
    print(f"Friends open {link}")
    if with_code:
        # Half blocks halve the code's size, where the output can spell them.
        segno.make_qr(link).terminal(compact=(sys.stdout.encoding or "").lower().startswith("utf"), border=2)
    sys.stdout.flush()
