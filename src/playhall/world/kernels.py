"""The one way to compile a kernel, and the records that kernels take."""

import contextlib
import hashlib
import warnings
from collections.abc import Callable, Iterable
from pathlib import Path
from types import ModuleType
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from msgspec import Struct
from msgspec.structs import astuple
from numba.core.caching import FunctionCache
from numba.core.errors import NumbaExperimentalFeatureWarning
from numpy.typing import NDArray

F = TypeVar("F", bound=Callable[..., Any])
Record: TypeAlias = Any
"""One element of a structured array. A kernel reads `record.x`; plain Python reads `record["x"]`."""
Records: TypeAlias = NDArray[Any]

# A game's tuning may add fields to the world's. numba then reuses the kernel that it compiled for the
# shorter record, which is right, and says so at length in the server's log.
warnings.filterwarnings("ignore", ".*considered a subtype of Record", NumbaExperimentalFeatureWarning)


def fingerprint(function: Any) -> str:
    """A hash of the source of every kernel that this one can reach, and of the constants that they read."""
    digest = hashlib.blake2b(digest_size=16)
    reached = [function]
    for current in reached:
        digest.update(Path(current.__code__.co_filename).read_bytes())
        names = current.__code__.co_names
        values = [current.__globals__.get(name) for name in names]
        modules = [value for value in values if isinstance(value, ModuleType)]
        for value in values + [vars(module).get(name) for module in modules for name in names]:
            if hasattr(value, "py_func") and value.py_func not in reached:
                reached.append(value.py_func)
            elif isinstance(value, int | float | tuple):
                digest.update(repr(value).encode())
            elif isinstance(value, np.ndarray):
                digest.update(value.tobytes())
    return digest.hexdigest()


class _DeepCache(FunctionCache):
    """numba's own cache keeps stale code when a callee in another file changes."""

    def _index_key(self, sig: Any, codegen: Any) -> Any:
        return super()._index_key(sig, codegen), fingerprint(self._py_func)  # type: ignore[no-untyped-call]


def kernel(function: F) -> F:
    """Compile on first call and cache on disk. There is no fastmath, so results match JavaScript's bits."""
    compiled: Any = numba.njit(error_model="numpy")(function)
    # With nowhere to write a cache, each process compiles for itself.
    with contextlib.suppress(RuntimeError):
        compiled._cache = _DeepCache(function)  # type: ignore[no-untyped-call]
    return cast(F, compiled)


def record_type(names: Iterable[str], scalar: str = "f8") -> np.dtype[Any]:
    return np.dtype([(name, scalar) for name in names])


def as_record(numbers: Struct, scalar: str = "f8") -> Record:
    """A flat struct of numbers in the form that a kernel takes."""
    return np.array([astuple(numbers)], record_type(numbers.__struct_fields__, scalar))[0]
