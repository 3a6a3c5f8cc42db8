"""The code in the two guides, run as a reader would."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"
PROGRAMS = {"python": [sys.executable], "playhall": [sys.executable, "-m", "playhall"]}


def follow(guide, folder, url=""):
    """Saves each block that the text gives a name, runs every other, and returns what they printed."""
    text = (DOCS / guide).read_text(encoding="utf-8").replace("http://127.0.0.1:8000", url)
    printed = []
    for name, language, code in re.findall(r"(?:`(\w+\.py)`:\n\n)?```(python|sh)\n(.*?)```", text, re.DOTALL):
        if language == "python":
            (folder / (name or "block.py")).write_text(code, encoding="utf-8")
            code = "" if name else "python block.py"
        for program, *arguments in map(shlex.split, code.splitlines()):
            ran = subprocess.run(
                [*PROGRAMS[program], *arguments], cwd=folder, capture_output=True, encoding="utf-8"
            )
            assert ran.returncode == 0, ran.stderr
            printed.append(ran.stdout)
    return printed


def test_the_guide_to_bots(serve, tmp_path):
    played, by_client, tournament, _training = follow("bots.md", tmp_path, serve(games=["wars"]).url)
    assert "The match ended by day_limit" in played
    assert by_client.split()[1] == "day_limit"
    assert "raider.py" in tournament
    assert "forfeited" not in tournament
    (tmp_path / "short.yaml").write_text(
        "teams: 2\nteam-size: 1\nminutes: 1\nsudden-death-minutes: 0\n", encoding="utf-8"
    )
    command = [
        *PROGRAMS["playhall"],
        "tournament",
        "vip",
        "spinner.py",
        "easy",
        "--matches",
        "1",
        "--settings",
        "short.yaml",
    ]
    assert "forfeited" not in subprocess.check_output(command, cwd=tmp_path, encoding="utf-8")


def test_the_guide_to_games(tmp_path):
    turn, tick, checked = follow("writing-a-game.md", tmp_path)
    assert ("gem-dig" in turn, "chests" in tick, checked) == (True, True, "")
    assert (tmp_path / "gem-dig" / "src" / "gem_dig" / "static" / "game.js").is_file()
