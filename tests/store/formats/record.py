"""Makes the fixture of today's stored formats: `python -m tests.store.formats.record NUMBER`.

NUMBER.backup is a server after an evening of all five games, and NUMBER.json what its API then answered.
Once released, a pair is never made again: a change of format gets the next number.
"""

import json
import sys
import tempfile
from pathlib import Path

from tests.games.wars.site import zips
from tests.harness.process import playhall
from tests.harness.server import LiveServer
from tests.site.surfer import Surfer

HERE = Path(__file__).parent
SETTINGS_FILES = {
    "arena.yaml": "health: {full: 5}\nwaves: {first-rest-s: 0}\n",
    "fishing.yaml": "game: {default-duration: 0.5, countdown-seconds: 1, min-players: 1}\n",
}
ROOMS = {
    "vip": {"teams": 2, "team-size": 2, "target": 1, "minutes": 1, "sudden-death-minutes": 0},
    "arena": {},
    "fishing": {},
    "toad": {},
}
MOST_TICKS = 2400


def command(*arguments):
    ran = playhall(*arguments)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


def take_turns(match, players, actions):
    for _ in range(actions):
        mover = next(one for one in players if (seen := one.match(match))["seat"] in seen["to_move"])
        legal = {action["type"]: action for action in mover.get(f"/matches/{match}/legal")}
        mover.act(
            match, next(legal[kind] for kind in ("capture", "build", "move", "end_turn") if kind in legal)
        )


def play_wars(ann, bob, folder, data):
    ann.post("/queues/wars")
    rated = bob.post("/queues/wars")["match"]
    take_turns(rated, (ann, bob), 20)
    bob.act(rated, {"type": "resign"})

    running = ann.create("wars", {"fog": True}, clock={"initial_s": 86400, "increment_s": 60})
    bob.join(running)
    take_turns(running, (ann, bob), 9)
    ann.socket(running).ask("say", text="Good luck")

    (folder / "map.txt").write_text(zips.MAP, encoding="utf-8")
    (folder / "replay.zip").write_bytes(zips.replay_zip(*zips.texts()))
    command("wars", "map", "import", folder / "map.txt", "--name", "Small field", "--data", data)
    flags = ("--map", folder / "map.txt", "--data", data, "--json")
    imported = json.loads(command("wars", "replay", "import", folder / "replay.zip", *flags))["id"]
    return {"rated": rated, "running": running, "imported": imported, "open": bob.create("wars")}


def play_room(server, player, game):
    match = player.create(game, ROOMS[game])
    server.pause(match)
    socket, room = player.socket(match), server.room(match)
    if game == "fishing":
        socket.ask("say", text="/fpb join")
    while not room.over and room.tick < MOST_TICKS:
        server.step(match, 60)
    if not room.over:
        player.post(f"/matches/{match}/leave")
    socket.close()
    server.settle()
    return match


def record(number, folder):
    data = folder / "data"
    data.mkdir()
    for name, text in SETTINGS_FILES.items():
        (data / name).write_text(text, encoding="utf-8")
    with LiveServer(data) as server:
        ann, bob = server.user("ann"), server.user("bob")
        command("admin", "promote", "ann", "--data", data)
        reset = command("admin", "reset-link", "bob", "--data", data)
        ann.post("/bots", username="clank")
        ann.post("/reports", player=bob.get("/me")["id"], reason="Too slow")
        party = Surfer(server, ann).submit("/party")
        matches = play_wars(ann, bob, folder, data) | {game: play_room(server, ann, game) for game in ROOMS}
        ann.post("/queues/wars")

        paths = ["/me", "/bots", "/leaderboards/wars", "/leaderboards/arena"]
        paths += [f"/matches/{match}" for match in matches.values()]
        paths += [f"/matches/{matches[name]}/replay" for name in ("rated", "imported", *ROOMS)]
        paths += [f"/matches/{matches[name]}/replay/steps?count=50" for name in ("rated", "imported")]
        answers = {path: ann.http.get(path).raise_for_status().json() for path in paths}
        del answers[f"/matches/{matches['running']}"]["clocks"]
        expected = {
            "at": server.clock.now(),
            "tokens": {"ann": ann.token, "bob": bob.token},
            "matches": matches,
            "pages": {
                "/games/wars/maps": "Small field",
                "/admin": "Too slow",
                party: "ann",
                "/reset/" + reset.partition("/reset/")[2].split()[0]: "password",
            },
            "answers": answers,
        }
    command("backup", HERE / f"{number}.backup", "--data", data)
    (HERE / f"{number}.json").write_text(json.dumps(expected, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        record(int(sys.argv[1]), Path(scratch))
