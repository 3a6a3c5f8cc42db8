"""The configuration in deploy/, with only its names, ports and timeout changed."""

import datetime
from ipaddress import ip_address
from pathlib import Path

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.harness.clients import TLS, User
from tests.harness.games import DASH, RACE
from tests.harness.services import Service, free_port, program
from tests.harness.tables import ADD

CONFIGURATION = Path(__file__).parents[2] / "deploy" / "nginx.conf"
PROXY_TIMEOUT_S = 8


def certify_loopback(folder):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, folder.name)])
    day = datetime.timedelta(days=1)
    request = x509.CertificateBuilder(
        name, name, key.public_key(), x509.random_serial_number(), now - day, now + day
    )
    request = request.add_extension(
        x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False
    )
    pem = serialization.Encoding.PEM
    (folder / "fullchain.pem").write_bytes(request.sign(key, hashes.SHA256()).public_bytes(pem))
    (folder / "privkey.pem").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    TLS.load_verify_locations(folder / "fullchain.pem")


@pytest.fixture
def site(serve, mongo, valkey, tmp_path):
    port = free_port()
    url = f"https://127.0.0.1:{port}/hall"
    shared = {"games": [RACE, DASH], "store_url": mongo.new_url(), "redis_url": valkey.url, "public_url": url}
    nodes = [serve(**shared, node_url=f"{url}/node/{number}", max_rooms=1) for number in (1, 2)]
    nodes[0].advance(0)
    certify_loopback(tmp_path)
    text = CONFIGURATION.read_text(encoding="utf-8")
    for theirs, ours in {
        "/etc/letsencrypt/live/play.example.com": str(tmp_path),
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000": f"127.0.0.1:{nodes[0].port}",
        "127.0.0.1:8001": f"127.0.0.1:{nodes[1].port}",
        "60s": f"{PROXY_TIMEOUT_S}s",
    }.items():
        assert theirs in text
        text = text.replace(theirs, ours)
    scratch = "".join(
        f"{kind}_temp_path {tmp_path}/{kind};"
        for kind in ("client_body", "proxy", "fastcgi", "scgi", "uwsgi")
    )
    # Some builds default to a group that this system lacks.
    process = (
        f"daemon off; master_process off; user {tmp_path.owner()} {tmp_path.group()}; pid {tmp_path}/pid;"
    )
    whole = f"{process} events {{}} http {{ access_log off; {scratch}\n{text}}}"
    (tmp_path / "nginx.conf").write_text(whole, encoding="utf-8")
    with Service(port, program("nginx"), "-e", "stderr", "-p", tmp_path, "-c", tmp_path / "nginx.conf"):
        yield url, nodes


def test_behind_nginx_under_a_prefix_pages_rooms_and_idle_sockets_all_work(site):
    url, nodes = site
    ann, bob = User.guest(url), User.guest(url)
    page = ann.http.get(f"{url}/")
    assert (page.status_code, 'href="/hall/static/' in page.text) == (200, True)
    assert "secure" in page.headers["set-cookie"].lower()

    for _ in nodes:
        room = ann.create("dash")
        for node in nodes * 2:
            node.advance(0)
        for guest in (User.guest(url) for _ in range(3)):
            assert guest.join(room) == guest.socket(room).welcome["viewer"]
    assert [len(node.hall.rooms) for node in nodes] == [1, 1]

    match = ann.create("race")
    bob.join(match)
    idle = bob.socket(match)
    while idle.expect("beat")["beat"] * 3 <= PROXY_TIMEOUT_S:
        pass
    ann.act(match, ADD)
    assert idle.expect("update")["version"] == 1
