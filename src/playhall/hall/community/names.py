"""Names and email addresses as people type them, and the keys under which they are unique."""

import re
import secrets
import unicodedata

from playhall.kit import BadInput

MAX_NAME_CHARS = 32
MAX_EMAIL_CHARS = 254

# Letters and marks that draw nothing, so that two names differing by one would look alike.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
_EMAIL = re.compile(r'[^@\s<>(),;:"\\\[\]]+@[^@\s<>(),;:"\\\[\].]+(\.[^@\s<>(),;:"\\\[\].]+)*')
_MOODS = (
    "Bold",
    "Brisk",
    "Calm",
    "Eager",
    "Jolly",
    "Keen",
    "Lucky",
    "Merry",
    "Nimble",
    "Sly",
    "Sunny",
    "Witty",
)
_BEASTS = (
    "Badger",
    "Crane",
    "Fox",
    "Gecko",
    "Heron",
    "Lynx",
    "Moth",
    "Newt",
    "Otter",
    "Puffin",
    "Wren",
    "Yak",
)


def fold(text: str) -> str:
    """The same for two spellings that differ only in case, spacing or Unicode form."""
    squeezed = "".join(unicodedata.normalize("NFKC", _visible(text)).split())
    return unicodedata.normalize("NFKC", squeezed.casefold())


def clean_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", _visible(typed[: MAX_NAME_CHARS * 20]))
    if len(name) > MAX_NAME_CHARS:
        raise BadInput(f"A username can be at most {MAX_NAME_CHARS} characters long")
    if not any(char.isalnum() for char in name):
        raise BadInput("A username needs at least one letter or digit")
    if "@" in fold(name):
        raise BadInput("A username cannot contain @")
    return name


def clean_email(typed: str) -> str:
    email = _visible(unicodedata.normalize("NFKC", typed[: MAX_EMAIL_CHARS * 4]))
    if len(email) > MAX_EMAIL_CHARS or not _EMAIL.fullmatch(email):
        raise BadInput("That does not look like an email address")
    return email


def one_line(typed: str, max_chars: int) -> str:
    """Free text with nothing in it that could start a line or steer a terminal."""
    return _visible(typed[: max_chars * 4])[:max_chars]


def guest_name() -> str:
    return f"{secrets.choice(_MOODS)} {secrets.choice(_BEASTS)} {secrets.randbelow(90) + 10}"


def _visible(text: str) -> str:
    kept = "".join(
        char for char in text if char.isspace() or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    return " ".join(_BLANKS.sub("", kept).split())
