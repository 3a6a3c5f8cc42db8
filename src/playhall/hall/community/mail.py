"""Sends mail through the operator's SMTP server."""

import asyncio
import smtplib
import ssl
from email.message import EmailMessage
from email.utils import formatdate, make_msgid, parseaddr
from urllib.parse import unquote, urlsplit

from playhall.hall.config import Config

TIMEOUT_S = 20


async def send_mail(config: Config, to: str, subject: str, text: str) -> None:
    """Raises OSError, as smtplib does, when the mail was not taken."""
    message = EmailMessage()
    message["From"] = config.mail_from
    message["To"] = to
    message["Subject"] = subject
    message["Date"] = formatdate(usegmt=True)
    message["Message-ID"] = make_msgid(domain=parseaddr(message["From"])[1].rpartition("@")[2])
    message.set_content(text, cte="quoted-printable")
    await asyncio.to_thread(_deliver, config.smtp_url or "", message)


def _deliver(smtp_url: str, message: EmailMessage) -> None:
    url = urlsplit(smtp_url)
    host = url.hostname or ""
    client: smtplib.SMTP
    if url.scheme == "smtps":
        client = smtplib.SMTP_SSL(
            host, url.port or 465, timeout=TIMEOUT_S, context=ssl.create_default_context()
        )
    else:
        client = smtplib.SMTP(host, url.port or 587, timeout=TIMEOUT_S)
    with client:
        if url.scheme == "smtp" and host not in ("localhost", "127.0.0.1", "::1"):
            client.ehlo()
            # With a password TLS is demanded, not just taken when offered.
            if url.username or client.has_extn("starttls"):
                client.starttls(context=ssl.create_default_context())
        if url.username:
            client.login(unquote(url.username), unquote(url.password or ""))
        client.send_message(message)
