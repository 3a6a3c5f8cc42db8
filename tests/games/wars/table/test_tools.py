"""The aids while playing, the planner and the damage calculator."""

import json
import re
import threading

import pytest
from playwright.sync_api import expect

from playhall.games.wars.queries import answer
from tests.games.wars.table.player import sit
from tests.harness.clients import PATIENCE_S

pytestmark = pytest.mark.browser

FRONT = """
    player country=os funds=2000 co.id=andy
    player country=bm co.id=andy
    h@r p03100rf p p p03100bf p p p p        p
    b@r p00100rf c p p        p p p p06100bf h@b
    p   p01100rf p p p        p p p p        p
"""


def is_reddened(before, after):
    return after[0] - after[1] > before[0] - before[1] + 10


def test_a_late_answer_about_a_unit_does_not_replace_the_tile_that_the_pointer_has_gone_to(
    stage, monkeypatch
):
    asked, moved = threading.Event(), threading.Event()

    def late_answer(state, viewer, name, params):
        if name == "details" and params["at"] == [8, 1]:
            asked.set()
            moved.wait()
        return answer(state, viewer, name, params)

    match = stage(FRONT)
    ann = match.sit(match.ann)
    monkeypatch.setattr("playhall.games.wars.game.answer", late_answer)
    try:
        ann.hover((8, 1))
        assert asked.wait(PATIENCE_S)
        expect(ann.look((6, 2))).to_be_visible()
    finally:
        moved.set()
    ann.keys("i")
    expect(ann.dialog, "answers come in order, so the late one is in").to_contain_text("Move costs")
    assert "(6, 2)" in ann.page.inner_text(".wars-details")


def test_the_aids(stage):
    match = stage(FRONT)
    ann = match.sit(match.ann)
    plain = ann.colour((6, 2))
    ann.click((8, 1), button="right")
    ann.at_step("inspect")
    expect(ann.look((8, 1))).to_contain_text(re.compile("Artillery.*Range2-3"))
    assert is_reddened(plain, ann.colour((6, 2)))
    assert not is_reddened(plain, ann.colour((8, 2))), "next to an artillery is too close for it"
    ann.keys("i")
    expect(ann.dialog).to_contain_text(re.compile("Base damage.*Tank70%.*Move costs"))
    ann.press("Close")
    ann.keys("x")
    ann.at_step("idle")

    ann.press("Threats")
    expect(ann.look((4, 0))).to_contain_text("Move6")
    assert is_reddened(plain, ann.colour((6, 2)))
    ann.press("Threats")

    for name in ("Tank", "Infantry", "Mech", "Base"):
        ann.press("Next unit")
        expect(ann.details).to_contain_text(name)
    ann.at_step("build")
    ann.keys("Escape")

    ann.lead((1, 2), (2, 2))
    ann.click((2, 2))
    ann.done()
    assert match.unit(2, 2)["waited"], "a second click on the tile takes the menu's first order"

    ann.press("Menu")
    ann.dialog.get_by_label("One click for the obvious order").check()
    ann.dialog.get_by_label("Animation speed").select_option("Slow")
    ann.page.reload()
    ann.select((1, 1))
    ann.click((2, 1))
    ann.done()
    assert match.view()["sites"]["2,1"]["points"] == 10

    ann.press("End turn")
    expect(ann.dialog).to_contain_text(re.compile("1 property could still build.*1 unit has had no orders"))
    ann.press("Show me")
    ann.choose("Infantry")
    ann.done()
    ann.press("End turn")
    expect(ann.status).to_contain_text("bob's turn")


def test_a_newcomer_plays_the_computer_with_hints_and_a_battle_log(tabs, server):
    guest = sit(tabs, server, "/games/wars")
    guest.page.get_by_role("button", name="Play the computer").click()
    guest.await_turn(1)
    hint, log = guest.table.get_by_role("complementary", name="Hint"), guest.table.get_by_role("log")
    expect(guest.panel(1)).to_contain_text("Andy")
    expect(hint).to_contain_text("choose a base")
    guest.build((5, 2), "Infantry")
    guest.build((2, 5), "Infantry")
    expect(hint).to_contain_text("End your turn")
    guest.press("End turn")
    guest.await_turn(2)
    expect(log).to_contain_text(re.compile("New Infantry.*Day 1: Computer.*New Infantry.*Day 2"))
    guest.select((5, 2))
    expect(hint).to_contain_text("choose Capture")

    guest.press("Hide hints")
    expect(hint).to_be_hidden()
    guest.page.reload()
    guest.await_turn(2)
    expect(hint).to_be_hidden()


def test_playback_shows_the_turn_that_was_missed_and_returns_to_the_present(stage):
    match = stage(FRONT)
    match.act(match.ann, "end_turn")
    match.act(match.bob, "attack", path=[[4, 0], [3, 0], [2, 0]], target=[1, 0])
    match.act(match.bob, "end_turn")
    ann = match.sit(match.ann)
    now = ann.stat(0, "Value").inner_text()
    ann.table.evaluate("""table => {
      window.seen = new Set();
      const words = () => table.querySelectorAll(".wars-status, .wars-float");
      const note = () => words().forEach((element) => seen.add(element.textContent));
      new MutationObserver(note).observe(table, { childList: true, subtree: true });
    }""")
    ann.press("Playback")
    ann.page.wait_for_function("() => seen.size > 2")
    ann.await_turn(2)
    seen = ann.page.evaluate("[...seen]")
    assert "Day 1bob's turn" in seen
    assert f"-{10 - match.unit(1, 0)['hp']}" in seen
    expect(ann.stat(0, "Value")).to_have_text(now)
    ann.order("Wait", (1, 2), (2, 2))


def test_the_planner_tries_both_sides_with_chosen_luck_and_sends_nothing(stage):
    match = stage(FRONT)
    ann = match.sit(match.ann)
    before = match.ann.match(match.id)
    ann.press("Planner")
    for luck, left in (("Worst", "5.1"), ("Best", "4.3")):
        ann.table.get_by_label("Attack luck").select_option(luck)
        ann.order("Fire", (1, 0), (3, 0), target=(4, 0))
        expect(ann.look((4, 0))).to_contain_text(f"Tank · {left} HP")
        ann.press("Undo")
        expect(ann.look((4, 0))).to_contain_text("Tank · 10 HP")
    ann.press("Redo")
    expect(ann.look((4, 0))).to_contain_text("Tank · 4.3 HP")
    ann.end_turn()
    ann.order("Wait", (8, 1), (6, 1))
    expect(ann.look((6, 1))).to_contain_text("Artillery")

    ann.press("Leave planner")
    ann.await_turn(1)
    expect(ann.look((8, 1))).to_contain_text("Artillery")
    assert match.ann.match(match.id)["version"] == before["version"]


def test_an_exported_position_opens_in_the_planner_in_both_formats(stage, tabs, server, tmp_path):
    match = stage(FRONT)
    match.act(match.ann, "capture", path=[[1, 1], [2, 1]])
    ann = match.sit(match.ann)

    def export(player):
        player.ready().press("Menu")
        player.press("Export position")
        return [player.dialog.get_by_label(name).input_value() for name in ("Notation", "JSON")]

    notation, document = export(ann)
    assert "c#1000100rwu98" in notation
    with ann.page.expect_download() as download:
        ann.dialog.get_by_role("link", name="Save JSON").click()
    assert json.loads(download.value.path().read_text(encoding="utf-8")) == json.loads(document)

    planner = sit(tabs, server, "/games/wars/planner?map=pocket-war").ready()
    planner.build((4, 1), "Mech")
    planner.press("Open a position")
    planner.dialog.get_by_role("textbox").fill("h@r p / p ?")
    planner.press("Open")
    expect(planner.dialog.get_by_role("alert")).to_contain_text(re.compile("line 1, tile 2", re.IGNORECASE))
    assert "400" in tabs.errors.pop()
    planner.dialog.get_by_role("textbox").fill(notation)
    planner.press("Open")
    expect(planner.dialog).to_have_count(0)
    assert export(planner)[0] == notation
    planner.press("Close")

    planner.order("Wait", (1, 0), (2, 0))
    saved = tmp_path / "position.json"
    saved.write_text(document, encoding="utf-16")
    planner.press("Open a position")
    planner.dialog.get_by_label("Or choose a file").set_input_files(saved)
    expect(planner.dialog).to_have_count(0)
    assert export(planner)[0] == notation


def test_the_calculator_gives_ranges_and_the_chance_to_destroy(tabs, server):
    page = tabs.open(server, "/games/wars/calculator", size=(360, 740))
    results = page.get_by_role("region", name="Results")
    damage = results.locator("tbody td").first
    first, defender, army = (
        page.get_by_role("group", name=n) for n in ("Attacker 1", "Defender", "Attacking army")
    )
    expect(damage).to_have_text("49-57%")
    expect(results).to_contain_text("0% to destroy the Tank")
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    defender.get_by_label("Terrain").select_option("road")
    defender.get_by_label("Health").fill("6")
    expect(damage).to_have_text("55-64%")
    expect(results).to_contain_text("50% to destroy the Tank")

    page.get_by_role("button", name="Add an attacker").click()
    page.get_by_role("group", name="Attacker 2").get_by_label("Unit").select_option("fighter")
    expect(results.locator("tbody tr").last).to_contain_text(re.compile("Fighter.*cannot fire on it.*50%"))
    page.get_by_role("group", name="Attacker 2").get_by_label("Unit").select_option("mech")
    expect(results).to_contain_text("100% to destroy the Tank")

    army.get_by_label("Towers").fill("2")
    expect(damage).to_have_text("66-75%")
    army.get_by_label("CO", exact=True).select_option("max")
    expect(damage).to_have_text("77-86%")
    army.get_by_label("Power").select_option("scop")
    expect(damage).to_have_text("99-108%")

    first.get_by_label("Health").fill("11")
    expect(results.get_by_role("alert")).to_contain_text("must be a number from 0.1 to 10")
