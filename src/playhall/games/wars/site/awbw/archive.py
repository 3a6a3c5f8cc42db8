"""Opens the zip within fixed limits, and yields its records one at a time."""

import gzip
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import Any, Final

from playhall.games.wars.site.awbw.php import unserialize
from playhall.games.wars.site.words import say
from playhall.kit.errors import BadInput

MAX_ZIP_BYTES: Final = 6 * 1024 * 1024
MAX_UNPACKED_BYTES: Final = 48 * 1024 * 1024
MAX_RECORD_BYTES: Final = 3 * 1024 * 1024
MAX_TURNS: Final = 2000
_MAX_ENTRIES: Final = 16
_CHUNK_BYTES: Final = 1024 * 1024
_GAME: Final = b'O:8:"awbwGame"'
_GZIP: Final = b"\x1f\x8b\x08"
_ENTRY: Final = re.compile(r"(?:.*/)?(a?)\d+")
_LOG_HEAD: Final = re.compile(rb"p:(\d{1,12});d:(\d{1,6});a:(?=a:)")
_SPACE: Final = re.compile(rb"\s*")
_UNREADABLE: Final = (
    zipfile.BadZipFile,
    zlib.error,
    OSError,
    EOFError,
    ValueError,
    RuntimeError,
    OverflowError,
)


class Archive:
    def __init__(self, data: bytes) -> None:
        if len(data) > MAX_ZIP_BYTES:
            raise BadInput(say("replay_too_large", most=MAX_ZIP_BYTES))
        # Counted first, because zipfile builds an object for every entry as it opens a file.
        if not data.startswith(b"PK") or data.count(b"PK\x01\x02") > _MAX_ENTRIES:
            raise BadInput(say("replay_foreign"))
        self._room_bytes = MAX_UNPACKED_BYTES
        try:
            self._texts = dict(self._unpack(data))
        except BadInput:
            raise
        except _UNREADABLE:
            raise BadInput(say("replay_damaged")) from None
        if not self._texts.get("", b"").startswith(_GAME):
            raise BadInput(say("replay_foreign"))
        if max(self._texts[""].count(_GAME), self._texts.get("a", b"").count(b";a:a:")) > MAX_TURNS:
            raise BadInput(say("replay_too_long", most=MAX_TURNS))

    def snapshots(self) -> Iterator[Any]:
        """The game as each turn began."""
        text, at = self._texts[""], 0
        while at < len(text):
            if not text.startswith(_GAME, at):
                raise ValueError(f"no game at byte {at}")
            snapshot, at = _record(text, at)
            yield snapshot

    def logs(self) -> Iterator[tuple[int, int, list[str]]]:
        """A player's id, a day, and that turn's actions as JSON. Old replays have none."""
        text, at = self._texts.get("a", b""), 0
        while at < len(text):
            head = _LOG_HEAD.match(text, at)
            if head is None:
                raise ValueError(f"no turn's log at byte {at}")
            log, at = _record(text, head.end())
            yield int(head[1]), int(head[2]), list(log[2].values())

    def _unpack(self, data: bytes) -> Iterator[tuple[str, bytes]]:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for entry in archive.infolist():
                name = _ENTRY.fullmatch(entry.filename)
                if name and entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    with archive.open(entry) as file:
                        packed = file.read(MAX_ZIP_BYTES + 1)
                    if len(packed) > MAX_ZIP_BYTES:
                        raise BadInput(say("replay_too_large", most=MAX_ZIP_BYTES))
                    if packed.startswith(_GZIP):
                        yield name[1], self._inflate(packed)

    def _inflate(self, packed: bytes) -> bytes:
        # A turn is one member. The margin is for these bytes turning up by chance.
        if packed.count(_GZIP) > 2 * MAX_TURNS:
            raise BadInput(say("replay_too_long", most=MAX_TURNS))
        text = io.BytesIO()
        with gzip.GzipFile(fileobj=io.BytesIO(packed)) as members:
            while chunk := members.read(_CHUNK_BYTES):
                self._room_bytes -= len(chunk)
                if self._room_bytes < 0:
                    raise BadInput(say("replay_unpacks_too_large", most=MAX_UNPACKED_BYTES))
                text.write(chunk)
        return text.getvalue()


def _record(text: bytes, at: int) -> tuple[Any, int]:
    """A game's name may hold a line break, so a record ends where its value does."""
    value, end = unserialize(text, at, limit=at + MAX_RECORD_BYTES)
    gap = _SPACE.match(text, end)
    return value, gap.end() if gap else end
