"""What a serving process asks of the interpreter and the system."""

import asyncio
import contextlib
import gc
import sys
import time

MOST_FILES = 65536
SWITCH_S = 0.0005
YOUNG_OBJECTS = 5000
YOUNG_EVERY_S = 0.2
NEVER = 2**31 - 1
FULL_EVERY_S = 30
PAUSED_SHARE = 1 / 1000


def allow_many_sockets() -> None:
    """Many systems start a process with leave to open 256 or 1,024 files, and give more to any that asks."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_FILES if ceiling == resource.RLIM_INFINITY else min(MOST_FILES, ceiling)
        if 0 <= allowed < wanted:
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))


def share_the_interpreter() -> None:
    """The store's threads need the lock for an instant at a time, and by default wait 5 ms for each."""
    sys.setswitchinterval(SWITCH_S)


def spare_from_collection() -> None:
    """Modules and compiled code live for good, and walking them would lengthen every full collection."""
    gc.collect()
    gc.freeze()


async def collect_garbage() -> None:
    """Python counts objects made less objects freed, so a steady server would save up for one long pause.

    Young objects are collected by the clock. A full collection takes longer the more matches there are,
    and is made that much rarer.
    """
    gc.set_threshold(YOUNG_OBJECTS, 10, NEVER)
    full_at = time.monotonic() + FULL_EVERY_S
    while True:
        await asyncio.sleep(YOUNG_EVERY_S)
        if time.monotonic() < full_at:
            gc.collect(1)
        else:
            began = time.thread_time()
            gc.collect()
            full_at = time.monotonic() + max(FULL_EVERY_S, (time.thread_time() - began) / PAUSED_SHARE)
