"""Passwords and tokens. Neither is ever stored as given."""

import asyncio
import hashlib
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from playhall.kit import BadInput

MIN_PASSWORD_CHARS = 8
MAX_PASSWORD_CHARS = 1024

_HASHER = PasswordHasher(time_cost=2, memory_cost=19456, parallelism=1)
# A pool of its own, so that a rush of sign-ins neither takes every core nor queues ahead of the disk.
_HASHING = ThreadPoolExecutor(max_workers=2, thread_name_prefix="passwords")


async def hash_password(password: str) -> str:
    if len(password) < MIN_PASSWORD_CHARS:
        raise BadInput(f"A password needs at least {MIN_PASSWORD_CHARS} characters")
    if len(password) > MAX_PASSWORD_CHARS:
        raise BadInput(f"A password can be at most {MAX_PASSWORD_CHARS:,} characters long")
    return await asyncio.get_running_loop().run_in_executor(_HASHING, _HASHER.hash, _encoded(password))


async def password_matches(hashed: str, password: str) -> bool:
    """With no hash it fails just as slowly, so the time taken does not tell whether an account exists."""
    if len(password) > MAX_PASSWORD_CHARS:
        return False
    return await asyncio.get_running_loop().run_in_executor(_HASHING, _verify, hashed, _encoded(password))


def new_token() -> str:
    return secrets.token_urlsafe(32)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _verify(hashed: str, password: bytes) -> bool:
    if not hashed:
        _HASHER.hash(password)
        return False
    try:
        return _HASHER.verify(hashed, password)
    except VerificationError:
        return False


def _encoded(password: str) -> bytes:
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")
