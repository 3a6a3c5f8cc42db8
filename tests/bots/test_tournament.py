import json
from collections import Counter

import pytest

from playhall.bots.bout import Bout, Verdict
from playhall.bots.tournament import schedule, standings, wilson_interval
from playhall.kit import BadInput
from tests.harness.games import DASH, RACE, DashSettings, RaceSettings
from tests.harness.process import playhall

BOTS = """
import os, time

class Quitter:
    def choose(self, view, seat, legal):
        print("thinking aloud")
        return {"type": "resign"}

class Passer:
    def choose(self, view, seat, legal):
        return {"type": "end_turn"}

class Trouble:
    calls = 0
    def choose(self, view, seat, legal):
        self.calls += 1
        return {"type": "end_turn"} if self.calls < 3 else self.fail()

class Raiser(Trouble):
    def fail(self):
        raise ValueError("oops")

class Sleeper(Trouble):
    def fail(self):
        time.sleep(3600)

class Dier(Trouble):
    def fail(self):
        os._exit(1)

class Cheat(Trouble):
    def fail(self):
        return {"type": "build", "at": [0, 0], "unit_type": "mega_tank"}
"""


def rows(tmp_path, *names, **flags):
    (tmp_path / "bots.py").write_text(BOTS, encoding="utf-8")
    words = [word for flag, value in flags.items() for word in (f"--{flag.replace('_', '-')}", value)]
    ran = playhall(
        "tournament", "wars", *(f"bots.py:{name}" for name in names), "--json", *words, cwd=tmp_path
    )
    assert ran.returncode == 0, ran.stderr
    return {row["bot"].removeprefix("bots.py:"): row for row in json.loads(ran.stdout)["standings"]}


def test_the_better_bot_tops_the_standings(tmp_path):
    table = rows(tmp_path, "Quitter", "Passer", matches=6, jobs=2)
    assert [(name, row["wins"], row["matches"]) for name, row in table.items()] == [
        ("Passer", 6, 6),
        ("Quitter", 0, 6),
    ]
    assert table["Passer"]["win_share_95"] == [0.61, 1]


@pytest.mark.parametrize(
    ("name", "cause"), [("Raiser", "oops"), ("Sleeper", "too long"), ("Dier", "died"), ("Cheat", "Refused")]
)
def test_a_bot_that_fails_forfeits_each_match_and_the_tournament_goes_on(tmp_path, name, cause):
    table = rows(tmp_path, name, "Passer", matches=2, jobs=1, move_limit=2)
    assert (table[name]["forfeits"], table["Passer"]["forfeits"], table["Passer"]["wins"]) == (2, 0, 2)
    assert cause in table[name]["first_forfeit"]


def test_each_pairing_plays_its_seed_from_both_seats_and_all_play_about_as_often():
    bots = ["a:A", "b:B", "c:C"]
    bouts = schedule(RACE, RaceSettings(), bots, 60, seed=1)
    for first, second in zip(bouts[::2], bouts[1::2], strict=True):
        assert (first.seed, first.lineup) == (second.seed, second.lineup[::-1])
    assert len({frozenset(bout.lineup) for bout in bouts}) == 3
    assert all(
        34 <= count <= 46 for count in Counter(name for bout in bouts for name in bout.lineup).values()
    )
    assert bouts == schedule(RACE, RaceSettings(), bots, 60, seed=1)
    assert {len(bout.lineup) for bout in schedule(DASH, DashSettings(), bots, 6, seed=1)} == {3}


def test_a_forfeit_costs_that_match_only_and_a_tie_is_shared():
    bout = Bout(1, ("a", "b"))
    played = [(bout, Verdict.forfeited(bout, 0, "oops")), (bout, Verdict((1, 2))), (bout, Verdict((1, 1)))]
    assert sorted((row.bot, row.wins, row.forfeits) for row in standings("ab", played)) == [
        ("a", 1.5, 1),
        ("b", 1.5, 0),
    ]
    assert wilson_interval(5, 10) == (0.237, 0.763)


@pytest.mark.parametrize(
    ("bots", "words"),
    [(["normal"], "two or more"), (["normal", "gone.py"], "no file"), (["normal", "hard"], "not a bot")],
)
def test_entrants_that_are_not_bots_are_named(bots, words):
    with pytest.raises(BadInput, match=words):
        schedule(RACE, RaceSettings(), bots, 2, seed=1)
