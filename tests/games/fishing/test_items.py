from collections import Counter

import msgspec
import pytest

from playhall.games.fishing.rules.catches import JUNK
from playhall.games.fishing.rules.items import ITEMS, give_drop
from playhall.kit import OMNISCIENT, PUBLIC
from playhall.world.command import FIRE, USE, WalkCommand
from tests.games.fishing.outing import ANN, BOB, CAT, OPEN_WATER, Outing, is_rare


def abreast(*gaps_m, **changes):
    """Ann at the spawn, and the others this far east of her."""
    outing = Outing(1 + len(gaps_m), **changes)
    for seat, gap_m in enumerate(gaps_m, 1):
        outing.stand(seat, 12 + gap_m, 19)
    return outing


def beside(metres):
    return OPEN_WATER[0] + metres, OPEN_WATER[1]


def hits(outing):
    return [(event.data["item"], event.data["by"], event.data["seat"]) for event in outing.told("hit")]


def test_everyone_starts_with_one_lucky_bait_which_makes_the_next_catch_rare():
    outing = Outing()
    assert [outing.angler(seat).items for seat in (ANN, BOB)] == [["lucky-bait", None, None]] * 2
    outing.press(ANN, USE, slot=0)
    outing.cast()
    outing.press(ANN, FIRE)
    assert [is_rare(outing.catch("junk")) for _ in range(2)] == [True, False]
    assert outing.angler().items == [None] * 3


def test_leaving_and_joining_again_brings_no_second_lucky_bait():
    outing = Outing()
    outing.catch(seat=BOB)
    outing.say(BOB, "/fpb leave")
    outing.say(BOB, "/fpb join")
    assert (outing.angler(BOB).items, outing.points(BOB)) == ([None] * 3, 0)


def test_one_catch_in_six_brings_one_of_the_other_six_items():
    outing, found = Outing(items={"drop-chance": 0.1667}), Counter()
    for _ in range(12_000):
        outing.angler().items = [None]
        give_drop(outing.contest, outing.angler())
        found[outing.angler().items[0]] += 1
    assert found.pop(None) == pytest.approx(10_000, rel=0.015)
    assert found == pytest.approx({item: 333 for item in ITEMS if item != "lucky-bait"}, rel=0.2)


def test_a_player_holds_three_items_and_keeps_them_until_used():
    outing = Outing(items={"drop-chance": 1})
    outing.catch()
    outing.catch()
    held = list(outing.angler().items)
    outing.catch()
    outing.wait(70)
    assert None not in held
    assert outing.angler().items == held
    assert len(outing.told("hands-full")) == 1


@pytest.mark.parametrize("slot", [1, 15])
def test_an_empty_slot_does_nothing(slot):
    outing = Outing()
    outing.press(ANN, USE, slot=slot)
    assert outing.last("refused")["text"] == "That slot is empty."


def test_an_ink_bomb_blinds_opponents_within_six_metres_for_three_seconds():
    outing = abreast(5.9, 6.1)
    outing.cast(BOB)
    outing.use(ANN, "ink-bomb")
    assert hits(outing) == [("ink-bomb", ANN, BOB)]
    outing.step(178)
    blind = outing.match.view(BOB)
    assert (blind["lines"], list(blind["bodies"])) == ({}, ["1"])
    assert b"bubbly" not in outing.match.stream(BOB).frame()
    assert b"bubbly" in outing.match.stream(CAT).frame()
    outing.step()
    assert list(outing.match.view(BOB)["lines"]) == ["1"]


def test_a_victim_is_immune_for_three_seconds_after_the_effect():
    outing = abreast(2)
    outing.use(ANN, "ink-bomb")
    outing.wait(5.9)
    outing.use(ANN, "ink-bomb")
    assert outing.last("refused")["text"] == "Bob is immune for a moment."
    assert outing.angler().items[2] == "ink-bomb"
    outing.wait(0.1)
    outing.press(ANN, USE, slot=2)
    assert len(hits(outing)) == 2


def test_immunity_stops_a_freeze_ball_a_cutter_and_a_trap():
    outing = abreast(3)
    outing.use(ANN, "trap-float")
    outing.use(ANN, "ink-bomb")
    outing.cast(BOB)
    outing.use(ANN, "line-cutter", outing.chest(BOB))
    outing.use(ANN, "freeze-ball", outing.chest(BOB))
    outing.wait(1)
    assert hits(outing) == [("ink-bomb", ANN, BOB)]
    assert outing.angler(BOB).line
    assert outing.contest.traps


def test_a_freeze_ball_freezes_the_first_player_it_hits_for_two_seconds():
    outing = abreast(8, 11)
    outing.use(ANN, "freeze-ball", outing.chest(CAT))
    assert not hits(outing)
    outing.until(lambda: hits(outing))
    stood = outing.world.position(BOB)
    outing.press(BOB, FIRE, beside(8))
    outing.press(BOB, USE, slot=0)
    outing.step(115, {BOB: WalkCommand(right=127)})
    assert hits(outing) == [("freeze-ball", ANN, BOB)]
    assert outing.world.position(BOB) == stood
    assert (outing.angler(BOB).line, outing.angler(BOB).lucky) == (None, False)
    outing.step(10, {BOB: WalkCommand(right=127)})
    assert outing.world.position(BOB)[0] > stood[0]


def test_a_freeze_ball_can_miss():
    outing = abreast(8)
    outing.use(ANN, "freeze-ball", (20, 1, 21))
    outing.wait(2)
    assert (hits(outing), outing.contest.balls, outing.angler().items[2]) == ([], [], None)


@pytest.mark.parametrize("at_float", [False, True])
def test_a_line_cutter_cuts_only_the_line_of_the_opponent_aimed_at(at_float):
    outing = abreast(6, -6)
    outing.cast(BOB, beside(6))
    outing.cast(CAT, beside(-2))
    outing.use(ANN, "line-cutter", beside(6) if at_float else outing.chest(BOB))
    assert list(outing.match.view(ANN)["lines"]) == ["2"]
    assert hits(outing) == [("line-cutter", ANN, BOB)]


@pytest.mark.parametrize("item", ["ink-bomb", "line-cutter", "trap-float", "fish-beacon"])
def test_an_item_that_would_do_nothing_is_kept(item):
    outing = abreast(10)
    outing.cast(BOB, beside(8))
    outing.use(ANN, item, (12, 25))
    assert outing.angler().items[2] == item
    assert outing.told("refused")


def test_speed_bait_shortens_the_wait_and_doubles_rare_odds_for_thirty_seconds():
    outing = Outing(catches={"junk-chance": 0, "rare-chance": 0.5})
    outing.use(ANN, "speed-bait")
    ends_at = outing.room.tick - 1 + 30 * 60
    assert outing.angler().luck_until == ends_at
    waits = []
    while outing.room.tick < ends_at:
        outing.cast()
        waits.append(outing.angler().line.bite_at - outing.room.tick)
        outing.await_bite()
        outing.press(ANN, FIRE)
    outing.cast()
    assert waits[:7] == [126] * 7
    assert outing.angler().line.bite_at - outing.room.tick == 180
    assert all(is_rare(event.data) for event in outing.told("catch")[:7])


def test_the_first_opponent_to_cast_within_three_metres_of_a_trap_pulls_junk_and_loses_their_combo():
    outing = abreast(2, 4)
    outing.use(ANN, "trap-float")
    assert outing.catch("cod", ANN)["catch"] == "cod"
    assert outing.catch("cod", BOB, beside(3.1))["combo"] == 1
    outing.cast(BOB, beside(2.9))
    assert outing.last("catch")["catch"] in JUNK
    assert (outing.last("catch")["combo"], outing.points(BOB)) == (0, 1)
    assert outing.catch("cod", CAT)["catch"] == "cod"
    assert hits(outing) == [("trap-float", ANN, BOB)]


def test_a_trap_lies_for_sixty_seconds():
    outing = Outing()
    outing.use(ANN, "trap-float")
    outing.wait(59.9)
    assert len(outing.match.view(ANN)["traps"]) == 1
    outing.wait(0.1)
    assert outing.match.view(ANN)["traps"] == []


@pytest.mark.parametrize(
    ("viewer", "knows"), [(ANN, True), (OMNISCIENT, True), (BOB, False), (PUBLIC, False)]
)
def test_no_byte_tells_anyone_else_of_a_trap(viewer, knows):
    def sent(item):
        outing = Outing()
        stream = outing.match.stream(viewer)
        stream.frame()
        outing.use(ANN, item)
        return stream.frame(), msgspec.json.encode(outing.match.view(viewer))

    assert (sent("trap-float") != sent(None)) == knows


def test_a_beacon_pays_any_float_within_three_metres_for_45_seconds():
    outing = Outing()
    outing.use(ANN, "fish-beacon")
    outing.use(ANN, "fish-beacon")
    assert outing.catch("salmon", BOB, beside(2.9))["points"] == 2.6
    assert outing.catch("salmon", ANN, beside(3.1))["points"] == 2
    outing.step(41 * 60 - outing.room.tick)
    assert outing.catch("salmon")["points"] == 2.6
    assert outing.catch("salmon")["points"] == 2
