import asyncio
import gzip

import pytest
from typer.testing import CliRunner

from playhall.cli.main import app
from playhall.kit import BadInput
from playhall.store import NewerData, Write, archive, open_store
from playhall.store.copying import fill
from tests.harness.games import RACE
from tests.harness.tables import ADD, END, seated


def playhall(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).output


@pytest.fixture
def played(serve, tmp_path):
    """A serving server, a match in the middle of a turn, and a backup of it."""
    server = serve(games=[RACE])
    match, ann, bob = seated(server)
    for player, action in ((ann, ADD), (ann, END), (bob, ADD)):
        player.act(match, action)
    (tmp_path / "data" / "race.yaml").write_bytes(b"goal: 3\r\n")
    assert "Saved and checked" in playhall("backup", tmp_path / "backup", "--data", tmp_path / "data")
    return server, match, bob


@pytest.mark.parametrize("backend", ["sqlite", "mongo"])
def test_a_backup_made_while_serving_restores_whole(played, serve, tmp_path, backend, request):
    _, match, bob = played
    url = request.getfixturevalue("mongo").new_url() if backend == "mongo" else None
    playhall("restore", tmp_path / "backup", "--data", tmp_path / "new", *(["--store", url] if url else []))
    restored = bob.at(serve(games=[RACE], data=tmp_path / "new", store_url=url).url)
    assert restored.match(match) == bob.match(match)
    assert restored.act(match, END) == 4
    assert (tmp_path / "new" / "race.yaml").read_bytes() == b"goal: 3\r\n"


def test_a_server_moves_from_sqlite_to_mongodb_and_plays_on(played, serve, tmp_path, mongo):
    server, match, bob = played
    before, url = bob.match(match), mongo.new_url()
    server.stop()
    assert "Moved and checked" in playhall("move", "--data", tmp_path / "data", "--to", url)
    moved = bob.at(serve(games=[RACE], store_url=url).url)
    assert (moved.match(match), [m["id"] for m in moved.get("/matches", mine=True, status="active")]) == (
        before,
        [match],
    )


def test_nothing_is_overwritten(played, tmp_path):
    with pytest.raises(BadInput, match="already holds data"):
        playhall("restore", tmp_path / "backup", "--data", tmp_path / "data")
    with pytest.raises(BadInput, match="exists"):
        playhall("backup", tmp_path / "backup", "--data", tmp_path / "data")
    with pytest.raises(BadInput, match="no database"):
        playhall("backup", tmp_path / "other", "--data", tmp_path / "mistyped")


def test_a_damaged_foreign_or_newer_backup_is_refused_before_anything_is_written(played, tmp_path):
    whole = (tmp_path / "backup").read_bytes()
    plain = gzip.decompress(whole)
    cases = [
        (whole[: len(whole) // 2], BadInput, "cut off|not a Playhall"),
        (gzip.compress(plain[: plain.rindex(b"\x82\xa4type\xa7trailer") - 4]), BadInput, "cut off"),
        (gzip.compress(plain.replace(b'"goal":10', b'"goal":11')), BadInput, "damaged"),
        (b"PK\x03\x04", BadInput, "not a Playhall backup"),
        (
            gzip.compress(archive.MAGIC + archive._framed(archive.Header(archive.FORMAT + 1))),
            NewerData,
            "newer",
        ),
    ]
    for content, refusal, words in cases:
        (tmp_path / "bad").write_bytes(content)
        with pytest.raises(refusal, match=words):
            playhall("restore", tmp_path / "bad", "--data", tmp_path / "new")
    assert not (tmp_path / "new").exists()


def test_an_interrupted_restore_is_not_served_and_can_be_run_again(played, serve, tmp_path):
    async def interrupted():
        async def writes():
            for number in range(600):
                yield Write("stray", str(number), None, b"1")
            raise ConnectionError

        store = await open_store(tmp_path / "new")
        with pytest.raises(ConnectionError):
            await fill(store, writes())
        await store.close()

    asyncio.run(interrupted())
    with pytest.raises(BadInput, match="did not finish"):
        serve(games=[RACE], data=tmp_path / "new")
    playhall("restore", tmp_path / "backup", "--data", tmp_path / "new")
    _, match, bob = played
    assert bob.at(serve(games=[RACE], data=tmp_path / "new").url).match(match) == bob.match(match)
