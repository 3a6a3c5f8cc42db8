"""What reaches a browser, read by the browser's own reader."""

import pytest

from playhall.kit import OMNISCIENT, Entrant
from tests.games.vip.party import Party, match_of
from tests.world.twin import run_typescript


def read(*frames):
    return run_typescript("world/reading.ts", [frame.hex() for frame in frames])


def test_a_quiet_bodyguard_behind_a_wall_is_withheld_and_arrives_current_when_they_fire():
    party = Party(4).begin()
    vip, (guard,) = party.vip(1), party.guards(1)
    for seat, at in ((0, (-10, 0, 0)), (2, (-30, 0, 4)), (vip, (-30, 0, 2)), (guard, (-30, 0, 0))):
        party.stand(seat, at)
    stream = party.match.stream(0)
    frames = [party.wait(1) and stream.frame()]
    assert [enemy["seat"] for enemy in party.match.view(0)["enemies"]] == []
    party.stand(guard, (-33, 0, -3))
    frames += [party.fire(guard, vip) and stream.frame(), party.match.stream(OMNISCIENT).frame()]
    hidden, loud, replay = (snapshot["tables"]["players"] for snapshot in read(*frames))
    assert set(map(int, hidden)) == {0, 2, vip}
    assert loud == replay
    assert [loud[str(guard)][key] for key in ("x", "z", "shots")] == [-33, -3, 1]


def test_a_late_joiners_first_frame_is_whole_and_current():
    party = Party(4).begin()
    party.kill(0, party.vip(1)).wait(6)
    seat = party.match.join(Entrant("Late"))
    [snapshot] = read(party.match.stream(seat).frame())
    view, game = party.match.view(seat), snapshot["common"]["game"]
    assert (game["teams"], game["players"], snapshot["mine"]) == (view["teams"], view["players"], view["me"])
    assert (game["teams"][0]["score"], game["players"][str(seat)]["name"], snapshot["events"]) == (
        1,
        "Late",
        [],
    )
    for vip in view["vips"]:
        row = snapshot["tables"]["players"][str(vip["seat"])]
        assert [row[axis] for axis in "xyz"] == pytest.approx(vip["at"], abs=0.01)


def test_a_stream_agrees_with_the_view_through_kills_joins_and_leavings():
    match = match_of(teams=3, team_size=2, health={"full": 20}, timing={"start-s": 0})
    stream, frames, views = match.stream(0), [], []
    for tick in range(1500):
        match.step({})
        if tick == 500:
            seat = match.join(Entrant("Ann", friend=1))
        elif tick == 700:
            match.leave(seat)
        if tick % 10 == 0:
            frames.append(stream.frame())
            views.append(match.view(0))
    assert sum(player["deaths"] for player in views[-1]["players"].values()) > 3
    for snapshot, view in zip(read(*frames), views, strict=True):
        game = snapshot["common"]["game"]
        assert (game["teams"], game["players"], snapshot["mine"]) == (
            view["teams"],
            view["players"],
            view["me"],
        )
