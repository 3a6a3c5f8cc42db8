"""The backup file: gzip around MessagePack parts, each after its length in four bytes.

A header comes first, then one part for each document, then a trailer with their tally.
"""

import gzip
import os
import zlib
from collections.abc import AsyncIterable, AsyncIterator, Iterator
from pathlib import Path
from typing import Final

import msgspec
from msgspec import Struct

from playhall.kit import BadInput
from playhall.store.backend import NewerData, Write
from playhall.store.copying import Tally

MAGIC: Final = b"playhall backup\n"
FORMAT: Final = 1
MAX_PART_BYTES = 64 * 1024 * 1024


class Header(Struct, tag="header"):
    format: int
    files: dict[str, bytes] = {}
    """The settings files of the data folder, by name."""


class Document(Struct, tag="document"):
    write: Write


class Trailer(Struct, tag="trailer"):
    tally: Tally


Part = Header | Document | Trailer


async def write_archive(path: Path, files: dict[str, bytes], writes: AsyncIterable[Write]) -> Tally:
    """The file appears under its name only when it is whole, on disk and read back."""
    partial, tally = path.with_name(f"{path.name}.partial"), Tally()
    try:
        # It holds password hashes and the server's secret, so only its owner may read it.
        with open(partial, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:  # noqa: ASYNC230
            with gzip.GzipFile("", "wb", 6, file, mtime=0) as archive:
                archive.write(MAGIC + _framed(Header(FORMAT, files)))
                async for write in writes:
                    tally.add(write)
                    archive.write(_framed(Document(write)))
                archive.write(_framed(Trailer(tally)))
            file.flush()
            os.fsync(file.fileno())
        check_archive(partial)
        partial.replace(path)
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}") from None
    finally:
        partial.unlink(missing_ok=True)
    return tally


def check_archive(path: Path) -> Header:
    """Reads the whole file, so that a damaged one is refused before anything is restored from it."""
    parts, tally = _parts(path), Tally()
    header = last = next(parts, None)
    if not isinstance(header, Header):
        raise BadInput(f"{path} is not a Playhall backup")
    if header.format > FORMAT:
        raise NewerData(f"{path} was written by a newer release of Playhall; upgrade to restore it")
    for last in parts:
        if isinstance(last, Document):
            tally.add(last.write)
    if last != Trailer(tally):
        raise BadInput(f"{path} is cut off or damaged")
    return header


async def read_archive(path: Path) -> AsyncIterator[Write]:
    for part in _parts(path):
        if isinstance(part, Document):
            yield part.write


def _framed(part: Part) -> bytes:
    data = msgspec.msgpack.encode(part)
    return len(data).to_bytes(4, "big") + data


def _parts(path: Path) -> Iterator[Part]:
    decoder: msgspec.msgpack.Decoder[Part] = msgspec.msgpack.Decoder(Part)
    recognised = False
    try:
        with gzip.open(path) as archive:
            recognised = archive.read(len(MAGIC)) == MAGIC
            while recognised and (length := archive.read(4)):
                yield decoder.decode(archive.read(min(MAX_PART_BYTES, int.from_bytes(length, "big"))))
    except (gzip.BadGzipFile, EOFError, zlib.error, msgspec.DecodeError, UnicodeDecodeError):
        if recognised:
            raise BadInput(f"{path} is cut off or damaged") from None
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}") from None
