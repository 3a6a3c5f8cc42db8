"""Real MongoDB, Valkey and nginx processes on loopback."""

import os
import shutil
import socket
import subprocess
from pathlib import Path

import pytest

from tests.harness.clients import until

TOOLS = Path(__file__).resolve().parents[2] / ".tools" / "services" / "bin"


def program(*names):
    path = os.pathsep.join([str(TOOLS), os.environ.get("PATH", "")])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Service:
    def __init__(self, port, *command):
        self.port, self._command = port, [str(word) for word in command]
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        self._process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL)
        until(self._listening)

    def stop(self):
        self._process.terminate()
        self._process.wait()

    def kill(self):
        self._process.kill()
        self._process.wait()

    def _listening(self):
        assert self._process.poll() is None, f"{self._command[0]} stopped"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Valkey(Service):
    def __init__(self):
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}"
        super().__init__(
            port,
            program("valkey-server", "redis-server"),
            "--bind",
            "127.0.0.1",
            "--port",
            port,
            "--save",
            "",
        )


class Mongod(Service):
    def __init__(self, folder, *flags):
        port = free_port()
        folder.mkdir(parents=True)
        self.address = f"127.0.0.1:{port}"
        small = [
            "--wiredTigerCacheSizeGB",
            "0.25",
            "--nounixsocket",
            "--setParameter",
            "diagnosticDataCollectionEnabled=false",
        ]
        super().__init__(
            port,
            program("mongod"),
            "--bind_ip",
            "127.0.0.1",
            "--port",
            port,
            "--dbpath",
            folder,
            *small,
            *flags,
        )

    def stop(self):
        """A member of a set takes many seconds to stop politely."""
        self.kill()

    def command(self, *arguments, **options):
        """With a new client each time: the one that ran replSetInitiate cannot be used again."""
        from pymongo import MongoClient

        with MongoClient(self.address, directConnection=True) as client:
            return client.admin.command(*arguments, **options)


class ReplicaSet:
    def __init__(self, folder, size=1):
        self.members = []
        self._databases = 0
        try:
            for number in range(size):
                self.members.append(Mongod(folder / str(number), "--replSet", "hall"))
            hosts = [{"_id": number, "host": member.address} for number, member in enumerate(self.members)]
            settings = {"electionTimeoutMillis": 3000, "heartbeatIntervalMillis": 500}
            self.members[0].command(
                "replSetInitiate", {"_id": "hall", "members": hosts, "settings": settings}
            )
            until(self.primary)
        except BaseException:
            self.__exit__()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for member in self.members:
            member.stop()

    def primary(self):
        return next((member for member in self.members if member.command("hello")["isWritablePrimary"]), None)

    def new_url(self):
        """That of an empty database."""
        self._databases += 1
        hosts = ",".join(member.address for member in self.members)
        return f"mongodb://{hosts}/test{self._databases}?replicaSet=hall"
