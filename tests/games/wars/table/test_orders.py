"""Every order of the ruleset, given through the page. docs/wars.md explains the boards' notation."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_transports_joins_supplies_and_repairs(stage):
    match = stage("""
        player country=os funds=5000
        player country=bm
        h@r        p00100rf  p05100rf   p            p
        p03040rf   p03050rf  p          p06100rfu9a1 p00100rf
        o18100rf   p01050rw  s17100rf   s            b@r
        p          p         p          p00100bf     h@b
    """)
    ann = match.sit(match.ann)

    ann.order("Load", (1, 0), (2, 0))
    expect(ann.look((2, 0))).to_contain_text("Carrying Infantry")
    ann.order("Supply", (2, 0), (3, 0))
    expect(ann.look((3, 1))).to_contain_text("Fuel 50/50 · Ammo 9/9")
    ann.click((3, 0))
    expect(ann.items).to_have_text(["Unload Infantry", "Cancel"])
    ann.choose("Unload Infantry")
    ann.click((4, 0))
    ann.done()
    assert (match.unit(4, 0)["type"], match.unit(3, 0)["cargo"]) == ("infantry", [])

    ann.order("Join", (0, 1), (1, 1))
    assert (match.unit(0, 1), match.unit(1, 1)["hp"]) == (None, 9)
    ann.order("Repair", (0, 2), target=(1, 2))
    assert match.unit(1, 2)["hp"] == 6
    ann.order("Hide", (2, 2), (3, 2))
    assert match.unit(3, 2)["hidden"]

    ann.lead((4, 1), (3, 1), (2, 1))
    expect(ann.items).to_have_text(["Wait", "Cancel"])
    ann.choose("Cancel")
    ann.lead((4, 1))
    ann.choose("Delete")
    ann.press("Delete")
    expect(ann.stat(0, "Units")).to_have_text("7")
    assert match.unit(4, 1) is None

    ann.ready().click((4, 2))
    expect(ann.items.filter(has_text="Recon")).to_contain_text("4,000")
    expect(ann.items.filter(has_text="Recon")).to_be_enabled()
    expect(ann.items.filter(has_text="APC")).to_be_disabled()
    ann.keys("Escape")
    ann.end_turn()
    match.act(match.bob, "end_turn")
    ann.await_turn(2)
    ann.order("Unhide", (3, 2))
    assert not match.unit(3, 2)["hidden"]


def test_silos_bombs_seams_powers_and_tags_with_their_animations(stage):
    match = stage("""
        wars1 rules.tags=true
        player country=os co.id=olaf co.meter=630000 tag_co.id=max
        player country=bm tag_co.id=sami
        h@r p00100rf i p p p p        p        p00100bf
        x   y        x p p p p        p        p
        p   p24100rf p p p p p23100rf p        p03100bf
        p   p        p p p p p        p        h@b
    """)
    ann, bob = match.sit(match.ann, speed="fast"), match.sit(match.bob, speed="fast")

    ann.order("Launch", (1, 0), (2, 0), target=(8, 0))
    expect(bob.stat(1, "Value")).to_have_text("5,600")
    expect(bob.look((2, 0))).to_contain_text(re.compile("empty", re.IGNORECASE))
    ann.order("Explode", (6, 2), (7, 1))
    assert (match.unit(7, 1), match.unit(8, 0)["hp"]) == (None, 2)

    ann.lead((1, 2))
    ann.choose("Fire")
    expect(ann.forecast).to_contain_text(re.compile("Seam99 HP", re.IGNORECASE))
    ann.click((1, 1))
    expect(ann.look((1, 1))).to_contain_text(re.compile("rubble", re.IGNORECASE))

    expect(bob.table.get_by_role("button", name="Super power")).to_have_count(0)
    ann.press("Power")
    ann.press("Use it")
    expect(bob.panel(0)).to_contain_text("Blizzard")
    expect(bob.status).to_contain_text("Snow")

    ann.ready().press("End turn")
    ann.dialog.wait_for()
    ann.press("Swap COs")
    bob.await_turn(1)
    expect(bob.panel(0).locator("header")).to_contain_text("Max")


def test_fog_hides_the_enemy_and_the_drawn_route_decides_an_ambush(stage):
    match = stage("""
        wars1 rules.fog=true
        h@r      p p        p p p p p p
        p03100rf p w00100bf p p p p p p
        p03100rf p p        p p p p p p03100bf
        p        p p        p p p p p h@b
    """)
    ann, public = match.sit(match.ann, speed="fast"), match.sit(None)
    assert sum(ann.colour((6, 0))) < 0.7 * sum(ann.colour((1, 0)))
    expect(ann.look((2, 1))).not_to_contain_text("Infantry")
    expect(ann.stat(1, "Funds")).to_have_text("?")
    expect(public.look((0, 1))).not_to_contain_text("Tank")
    expect(public.table.get_by_role("button", name="End turn")).to_have_count(0)

    ann.order("Wait", (0, 2), (0, 3), (1, 3), (2, 3), (3, 3), (4, 3), (4, 2))
    assert match.unit(4, 2)["fuel"] == 70 - 6
    expect(ann.look((2, 1))).not_to_contain_text("Infantry")

    ann.order("Wait", (0, 1), (1, 1), (2, 1), (3, 1))
    assert (match.unit(3, 1), match.unit(1, 1)["waited"]) == (None, True)
    expect(ann.look((2, 1))).to_contain_text("Infantry")

    ann.press("Planner")
    expect(ann.stat(1, "Units")).to_have_text("1")
    expect(ann.look((8, 2))).not_to_contain_text("Tank")


DUEL = "h@r p03100rf p p p03100bf h@b"


def test_a_draw_is_offered_declined_and_then_agreed(stage):
    match = stage(DUEL, clock={"initial_s": 3 * 86400})
    bob = match.sit(match.bob)
    expect(bob.panel(1).get_by_role("timer")).to_have_text("3d 0h")
    expect(bob.panel(0).get_by_role("timer")).to_have_text("2d 23h")
    match.act(match.ann, "offer_draw")
    expect(bob.table.get_by_role("alert")).to_contain_text("ann offers a draw")
    bob.press("Decline")
    expect(bob.panel(0)).not_to_contain_text("offers a draw")

    match.act(match.ann, "end_turn")
    bob.await_turn(1)
    bob.press("Menu")
    bob.press("Offer a draw")
    expect(bob.panel(1)).to_contain_text("offers a draw")
    match.act(match.ann, "offer_draw")
    expect(bob.dialog).to_contain_text("Draw agreed on day 1")


def test_resigning_off_turn_ends_the_match_and_its_replay_can_be_watched_and_planned_from(stage):
    match = stage(DUEL)
    match.act(match.ann, "move", path=[[1, 0], [2, 0]])
    bob = match.sit(match.bob)
    bob.press("Menu")
    bob.press("Resign")
    bob.press("Resign")
    expect(bob.dialog).to_contain_text(re.compile("Defeat.*By resignation"))
    bob.press("Watch the replay")
    bob.page.wait_for_url("**/replay")
    expect(bob.ready().look((1, 0))).to_contain_text("Tank")
    bob.page.get_by_role("button", name="Next action").click()
    expect(bob.look((2, 0))).to_contain_text("Tank")

    bob.press("Planner")
    bob.table.get_by_role("region", name="Planner").wait_for()
    bob.end_turn()
    bob.order("Fire", (4, 0), (3, 0), target=(2, 0))
    expect(bob.look((2, 0))).to_contain_text("Tank · 5.2 HP")
    bob.press("Leave planner")
    bob.page.get_by_role("button", name="Next action").click()
    expect(bob.dialog).to_contain_text("ann wins")
