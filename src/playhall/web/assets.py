"""Static files, the site's and each game's: compressed once, and revalidated by ETag."""

import asyncio
import gzip
import json
import stat
from functools import lru_cache
from pathlib import Path

from litestar import Response, get
from litestar.exceptions import NotFoundException
from litestar.params import FromPath

from playhall.web.visitor import SiteRequest

STATIC = Path(__file__).parent / "static"

# Spelt out because the mimetypes module takes its answers from the Windows registry, often wrongly.
_COMPRESSED = {
    ".css": "text/css",
    ".html": "text/plain",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
}
_PLAIN = {
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".mp3": "audio/mpeg",
    ".ogg": "audio/ogg",
    ".png": "image/png",
    ".wav": "audio/wav",
    ".webp": "image/webp",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


def shared_modules() -> list[str]:
    """The built modules that games import; other files there are chunks, which carry a hash after a dash."""
    return sorted(file.stem for file in (STATIC / "built").glob("*.js") if "-" not in file.stem)


def import_map(root: str) -> str:
    imports = {
        name if name == "three" else f"playhall/{name}": f"{root}static/built/{name}.js"
        for name in shared_modules()
    }
    return json.dumps({"imports": imports}).replace("<", "\\u003c")


@get("/static/{path:path}")
async def static_file(request: SiteRequest, path: FromPath[str]) -> Response[bytes]:
    folder, parts = STATIC, path.strip("/").split("/")
    if parts[0] == "games" and len(parts) > 2 and parts[1] in request.hall.catalog:
        folder, parts = request.hall.catalog[parts[1]].static, parts[2:]
    if any(part.startswith(".") or set(part) & set("\\:\0") for part in parts):
        raise NotFoundException("There is no such file")
    file = folder.joinpath(*parts)
    try:
        found = file.stat()
    except OSError:
        raise NotFoundException("There is no such file") from None
    if not stat.S_ISREG(found.st_mode):
        raise NotFoundException("There is no such file")

    suffix = file.suffix.lower()
    media_type = _COMPRESSED.get(suffix) or _PLAIN.get(suffix, "application/octet-stream")
    etag = f'W/"{found.st_mtime_ns:x}-{found.st_size:x}"'
    cache = "max-age=604800" if media_type.startswith("font/") else "no-cache"
    headers = {"ETag": etag, "Cache-Control": cache, "Vary": "Accept-Encoding"}
    if etag in request.headers.get("if-none-match", ""):
        return Response(b"", status_code=304, headers=headers, media_type=media_type)
    if suffix in _COMPRESSED and "gzip" in request.headers.get("accept-encoding", ""):
        headers["Content-Encoding"] = "gzip"
        body = await asyncio.to_thread(_gzipped, file, etag)
    else:
        body = await asyncio.to_thread(file.read_bytes)
    return Response(body, headers=headers, media_type=media_type)


@lru_cache(maxsize=256)
def _gzipped(file: Path, _etag: str) -> bytes:
    return gzip.compress(file.read_bytes(), compresslevel=6, mtime=0)
