"""Logs go to standard error: as lines for a person at a terminal, and otherwise as JSON."""

import logging
import sys

import structlog
from structlog.typing import Processor


def set_up_logs() -> None:
    stamps: list[Processor] = [structlog.stdlib.add_log_level, structlog.processors.TimeStamper(fmt="iso")]
    # Both renderers print tracebacks without local variables, which may hold passwords and tokens.
    renderers: list[Processor] = [structlog.processors.format_exc_info, structlog.processors.JSONRenderer()]
    if sys.stderr.isatty():
        renderers = [structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)]
    handler = logging.StreamHandler(sys.stderr)
    strip = structlog.stdlib.ProcessorFormatter.remove_processors_meta
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(foreign_pre_chain=stamps, processors=[strip, *renderers])
    )
    # Libraries speak only from WARNING up: at INFO, httpx would log webhook addresses, which are secrets.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("playhall").setLevel(logging.INFO)
    structlog.configure(
        processors=[*stamps, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
    )
