"""What every backend promises."""

import asyncio
import sqlite3

import pytest
from msgspec import Struct
from pymongo import MongoClient

from playhall.kit import BadInput
from playhall.store import NEW, Collection, Conflict, NewerData, StoreUnavailable, open_store
from playhall.store.backend import LAYOUT
from playhall.store.opening import DATABASE_FILE
from tests.harness.services import Mongod


class Score(Struct):
    points: int
    league: str = "east"


SCORES = Collection("league-scores", Score, lambda score: {score.league: score.points})
COUNTS = Collection("counts", int)


@pytest.fixture(params=["sqlite", "mongo"])
def url(request):
    return request.getfixturevalue("mongo").new_url() if request.param == "mongo" else None


@pytest.fixture
def with_store(tmp_path, url):
    def run(job):
        async def opened():
            store = await open_store(tmp_path, url)
            try:
                return await job(store)
            finally:
                await store.close()

        return asyncio.run(opened())

    return run


def ids(found):
    return [stored.id for stored in found]


def test_what_is_committed_is_there_after_reopening_under_any_id(with_store):
    names = ["plain", "a/b", "'; DROP TABLE documents; --", "$where", "é☃\U0001f438", "nul\0inside"]
    with_store(
        lambda store: store.commit(*(SCORES.put(name, Score(n, name), NEW) for n, name in enumerate(names)))
    )
    found = with_store(lambda store: store.get_many(SCORES, [*names, "absent", "nul"]))
    assert {id: (stored.version, stored.value) for id, stored in found.items()} == {
        name: (1, Score(n, name)) for n, name in enumerate(names)
    }
    assert [ids(with_store(lambda store, name=name: store.tagged(SCORES, name))) for name in names] == [
        [n] for n in names
    ]


def test_a_commit_with_one_stale_write_writes_nothing(with_store):
    async def check(store):
        await store.commit(COUNTS.put("taken", 1, NEW))
        for stale in (COUNTS.put("taken", 2, NEW), COUNTS.put("taken", 2, 5), COUNTS.delete("taken", 2)):
            with pytest.raises(Conflict) as conflict:
                await store.commit(SCORES.put("other", Score(1), NEW), stale)
            assert conflict.value.write == stale
        assert (await store.get(SCORES, "other"), await store.count(SCORES, "east")) == (None, 0)
        assert (await store.get(COUNTS, "taken")).value == 1

    with_store(check)


def test_of_many_racing_writers_one_wins_and_updates_all_count(with_store):
    async def check(store):
        racing = (store.commit(COUNTS.put("seat", n, NEW), COUNTS.put(f"own{n}", n, NEW)) for n in range(8))
        outcomes = await asyncio.gather(*racing, return_exceptions=True)
        (winner,) = (n for n, outcome in enumerate(outcomes) if outcome is None)
        assert [(stored.id, stored.value) async for stored in store.scan(COUNTS)] == [
            (f"own{winner}", winner),
            ("seat", winner),
        ]
        await asyncio.gather(*(store.update(COUNTS, "sum", lambda old: (old or 0) + 1) for _ in range(12)))
        assert (await store.get(COUNTS, "sum")).value == 12

    with_store(check)


def test_tags_list_in_order_and_follow_their_documents(with_store):
    async def check(store):
        await store.commit(
            *(
                SCORES.put(id, Score(points), NEW)
                for id, points in zip("abcde", (3, 1, 3, -2, 9), strict=True)
            )
        )
        assert ids(await store.tagged(SCORES, "east")) == list("dbace")
        assert ids(await store.tagged(SCORES, "east", descending=True, offset=1, limit=2)) == list("ca")
        assert ids(await store.tagged(SCORES, "east", low=1, high=3)) == list("bac")
        await store.commit(
            SCORES.put("a", Score(3, "west"), 1), SCORES.put("b", Score(99), None), SCORES.delete("c")
        )
        assert (ids(await store.tagged(SCORES, "east")), ids(await store.tagged(SCORES, "west"))) == (
            list("deb"),
            ["a"],
        )
        assert (await store.count(SCORES, "east", low=9), await store.count(COUNTS, "east")) == (2, 0)

    with_store(check)


def test_a_scan_pages_through_one_prefix(with_store):
    async def check(store):
        await store.commit(
            *(COUNTS.put(f"{log}:{n:04}", n, NEW) for log in ("l", "m", "mm") for n in range(600))
        )
        assert [stored.value async for stored in store.scan(COUNTS, "m:", after="m:0009")] == list(
            range(10, 600)
        )

    with_store(check)


def test_everything_is_read_from_one_instant(with_store):
    async def check(store):
        await store.commit(*(COUNTS.put(f"{n:03}", 0, NEW) for n in range(300)))
        bodies = []
        async for _, record in store.backend.everything():
            if not bodies:
                await store.commit(*(COUNTS.put(f"{n:03}", 1, None) for n in range(310)))
            bodies.append(record.body)
        assert bodies == [b"0"] * 300

    with_store(check)


def test_an_old_format_is_migrated_and_a_newer_one_refused(with_store):
    later = Collection("counts", Score, migrations=(lambda count: {"points": count},))

    async def check(store):
        await store.commit(COUNTS.put("old", 7, NEW), later.put("new", Score(8), NEW))
        assert [stored.value async for stored in store.scan(later)] == [Score(8), Score(7)]
        with pytest.raises(NewerData):
            await store.get(COUNTS, "new")

    with_store(check)


def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path, url, with_store):
    if url:
        with MongoClient(url) as client:
            client.get_database().layout.insert_one({"_id": "layout", "version": LAYOUT + 1})
            with pytest.raises(NewerData, match="newer release"):
                with_store(None)
            assert client.get_database().list_collection_names() == ["layout"]
    else:
        database = sqlite3.connect(tmp_path / DATABASE_FILE)
        database.execute(f"PRAGMA user_version = {LAYOUT + 1}")
        database.close()
        before = (tmp_path / DATABASE_FILE).read_bytes()
        with pytest.raises(NewerData, match="newer release"):
            with_store(None)
        assert (tmp_path / DATABASE_FILE).read_bytes() == before


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / DATABASE_FILE).write_bytes(b"a shopping list" * 100)
    with pytest.raises(StoreUnavailable, match=DATABASE_FILE):
        asyncio.run(open_store(tmp_path))
    assert (tmp_path / DATABASE_FILE).read_bytes() == b"a shopping list" * 100


def test_a_mongod_without_transactions_is_refused_with_the_remedy(tmp_path):
    with Mongod(tmp_path / "alone") as alone, pytest.raises(BadInput, match="--replSet"):
        asyncio.run(open_store(tmp_path, f"mongodb://{alone.address}"))
