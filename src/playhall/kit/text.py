"""Text files as people save them."""

import codecs
from pathlib import Path

from playhall.kit.errors import BadInput


def decode_text(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark; every line ends in "\\n"."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise BadInput("This is not a text file")


def read_bytes(path: Path, limit_bytes: int) -> bytes:
    """A file that a person named, or BadInput if it cannot be read or is longer than the limit."""
    try:
        with path.open("rb") as file:
            data = file.read(limit_bytes + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}") from None
    if len(data) > limit_bytes:
        raise BadInput(f"{path} is larger than the limit of {limit_bytes:,} bytes")
    return data
