"""The header that the hall puts before a tick game's bytes. `client/src/net/frames.ts` reads it."""

import struct
from typing import Final

HEADER: Final = struct.Struct("<BII")
"""Flags, tick, and the number of the viewer's last command."""
WHOLE: Final = 1
SEEKING: Final = 2
