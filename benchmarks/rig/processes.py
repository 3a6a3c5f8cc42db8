"""Servers and load generators in processes of their own, on loopback."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil

from scripts.prepare import install_node_packages

ROOT = Path(__file__).resolve().parents[2]
PEERS = ROOT / "benchmarks" / "peers"
ENTRY_POINTS = """[playhall.games]
crowd = benchmarks.rig.crowd:GAME
tiles = benchmarks.rig.tiles:GAME
"""


class Child:
    """A process that says things one line at a time."""

    def __init__(self, *command: object, env: dict[str, str] | None = None, cwd: Path = ROOT) -> None:
        self.process = subprocess.Popen(
            [str(word) for word in command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=os.environ | (env or {}),
            cwd=cwd,
        )
        self._usage = psutil.Process(self.process.pid)

    def __enter__(self) -> "Child":
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def line(self) -> str:
        assert self.process.stdout
        if not (line := self.process.stdout.readline()):
            raise RuntimeError(f"{self.process.args!r} stopped")
        return line

    def ask(self, **request: object) -> Any:
        """A load generator answers each line of JSON with one of its own."""
        assert self.process.stdin
        print(json.dumps(request), file=self.process.stdin, flush=True)
        return json.loads(self.line())

    def cpu_s(self) -> float:
        """User and system time, in all threads."""
        times = self._usage.cpu_times()
        return times.user + times.system

    def memory_mb(self) -> float:
        return float(self._usage.memory_info().rss) / 2**20

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        for pipe in (self.process.stdin, self.process.stdout):
            if pipe:
                pipe.close()


class Server(Child):
    def __init__(self, *command: object, env: dict[str, str] | None = None, cwd: Path = ROOT) -> None:
        super().__init__(*command, env=env, cwd=cwd)
        while not (link := re.search(r"http://127\.0\.0\.1:(\d+)", self.line())):
            pass
        self.url, self.port = link[0], int(link[1])

    def __enter__(self) -> "Server":
        return self


def playhall(folder: Path, *flags: object, port: int = 0) -> Server:
    """`playhall serve`, with the benchmarks' two games installed as any package would install its own."""
    package = folder / "playhall_benchmarks-0.dist-info"
    package.mkdir(parents=True, exist_ok=True)
    (package / "METADATA").write_text(
        "Metadata-Version: 2.1\nName: playhall-benchmarks\nVersion: 0\n", encoding="utf-8"
    )
    (package / "entry_points.txt").write_text(ENTRY_POINTS, encoding="utf-8")
    command = (sys.executable, "-m", "playhall", "serve", "--data", folder / "data", "--port", port)
    return Server(*command, "--rate-scale", 1000, *flags, env={"PYTHONPATH": str(folder)})


def peer(script: str) -> Server:
    install_node_packages(PEERS)
    return Server(shutil.which("node"), script, env={"NODE_ENV": "production"}, cwd=PEERS)


@contextmanager
def load(script: str, **setup: object) -> Iterator[Child]:
    """A generator that has connected. It ends when its input closes."""
    install_node_packages(PEERS)
    with Child(shutil.which("node"), script, cwd=PEERS) as generator:
        generator.ask(**setup)
        yield generator


def wait_until_idle(server: Child) -> None:
    """A new server compiles its games' kernels in other processes, which would take a core from the test."""
    quiet_s = 0
    while quiet_s < 7:
        try:
            server.process.wait(1)
        except subprocess.TimeoutExpired:
            quiet_s = 0 if len(psutil.Process(server.process.pid).children()) > 1 else quiet_s + 1
        else:
            raise RuntimeError("The server stopped")
