"""Where everything is kept: versioned documents, in SQLite or MongoDB."""

from playhall.store.backend import NEW, Conflict, NewerData, StoreUnavailable, Write
from playhall.store.documents import Collection, Store, Stored
from playhall.store.opening import open_store

__all__ = [
    "NEW",
    "Collection",
    "Conflict",
    "NewerData",
    "Store",
    "StoreUnavailable",
    "Stored",
    "Write",
    "open_store",
]
