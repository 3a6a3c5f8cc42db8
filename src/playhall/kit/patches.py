"""Differences between JSON documents.

A patch is a list of changes. `[path, value]` sets and `[path]` deletes, where a path is a list of keys and
indexes. This shape is stored in match logs and read by `client/src/net/patches.ts`.
"""

from itertools import compress
from operator import is_not
from typing import Any, TypeAlias

from playhall.kit.game import Json

Patch: TypeAlias = list[list[Any]]


def diff(before: Json, after: Json) -> Patch:
    """The changes that turn `before` into `after`."""
    patch: Patch = []
    _compare_dicts(before, after, [], patch)
    return patch


def _compare_dicts(before: Json, after: Json, path: list[str | int], patch: Patch) -> None:
    added = 0
    for key, new in after.items():
        if key not in before:
            added += 1
            patch.append([[*path, key], new])
        elif (old := before[key]) is not new and old != new:
            _compare(old, new, [*path, key], patch)
    if len(before) + added != len(after):
        patch.extend([[*path, key]] for key in before if key not in after)


def _compare(old: Any, new: Any, path: list[str | int], patch: Patch) -> None:
    if isinstance(old, dict) and isinstance(new, dict):
        _compare_dicts(old, new, path, patch)
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index in compress(range(len(new)), map(is_not, old, new)):
            if old[index] != new[index]:
                _compare(old[index], new[index], [*path, index], patch)
    else:
        patch.append([path, new])


def patched(document: Json, patch: Patch) -> Json:
    """A new document with the changes made. It shares the parts that did not change."""
    root = dict(document)
    copied = {id(root)}
    for path, *value in patch:
        parent: Any = root
        for key in path[:-1]:
            if id(parent[key]) not in copied:
                parent[key] = parent[key].copy()
                copied.add(id(parent[key]))
            parent = parent[key]
        if value:
            parent[path[-1]] = value[0]
        else:
            del parent[path[-1]]
    return root
