"""`make run` on a machine that lacks something."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it builds a PATH of links and shell scripts")


@pytest.mark.parametrize(
    ("python", "node", "complaint"),
    [
        (False, "v22.1.0", "needs Python 3.11 or newer"),
        (True, None, "needs Node 20.19 or newer to build its browser code, and found none"),
        (True, "v20.9.0", "needs Node 20.19 or newer to build its browser code, and found v20.9.0"),
        (True, "v22.1.0", "needs npm"),
    ],
)
def test_make_run_says_plainly_what_is_missing(tmp_path, python, node, complaint):
    (tmp_path / "grep").symlink_to(shutil.which("grep"))
    if python:
        (tmp_path / "python3").symlink_to(Path(sys.executable).resolve())
    if node:
        (tmp_path / "node").write_text(f"#!/bin/sh\necho {node}\n", encoding="utf-8")
        (tmp_path / "node").chmod(0o755)
    command = [shutil.which("make"), "run"]
    ran = subprocess.run(command, cwd=ROOT, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert (ran.returncode, complaint in ran.stderr) == (2, True), ran.stderr
