"""The `playhall` command in a process of its own."""

import os
import re
import subprocess
import sys
import tempfile

from tests.harness.clients import User

COMMAND = (sys.executable, "-m", "playhall")


def playhall(*arguments, **options):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, encoding="utf-8", **options)


class ServerProcess:
    def __init__(self, data, *flags, port=0, command=COMMAND, env=None, **options):
        self._errors = tempfile.TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115
        self.process = subprocess.Popen(
            [*command, "serve", "--data", str(data), "--port", str(port), *flags],
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
            env=os.environ | (env or {}),
            **options,
        )
        link = re.search(r"http://[\d.]+:(\d+)", self.process.stdout.readline())
        assert link, self.log()
        self.url, self.port = link[0], int(link[1])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.process.stdout.close()
        self._errors.close()

    def user(self, name):
        return User.register(self.url, name)

    def guest(self):
        return User.guest(self.url)

    def log(self):
        self._errors.seek(0)
        return self._errors.read()

    def kill(self):
        self.process.kill()
        self.process.wait()
