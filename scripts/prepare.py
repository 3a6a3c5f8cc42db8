"""Sets a checkout up: `prepare.py run` for serving, `prepare.py test` for the checks too.

It uses only the standard library, in syntax that an old Python can read far enough to say that it is too old.
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CLIENT = ROOT / "client"
VENV = ROOT / ".venv"
VENV_PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
SERVICES = ROOT / ".tools" / "services"
OLDEST_PYTHON = (3, 11)
OLDEST_NODE = (20, 19)


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    if not succeeds(*command, cwd=cwd):
        sys.exit(f"Set-up failed at: {' '.join(map(str, command))}")


def succeeds(*command: str | Path, cwd: Path = ROOT, quietly: bool = False) -> bool:
    program = shutil.which(str(command[0]))
    output = subprocess.DEVNULL if quietly else None
    return (
        program is not None
        and subprocess.call([program, *command[1:]], cwd=cwd, stdout=output, stderr=output) == 0
    )


def missing_tools() -> list[str]:
    missing = []
    if sys.version_info[:2] < OLDEST_PYTHON:
        missing.append(
            f"Python 3.11 or newer, and this is {sys.version.split()[0]} (try: make PYTHON=python3.12)"
        )
    node = shutil.which("node")
    version = subprocess.check_output([node, "--version"], text=True).strip() if node else "none"
    if tuple(map(int, re.findall(r"\d+", version)[:2])) < OLDEST_NODE:
        missing.append(f"Node 20.19 or newer to build its browser code, and found {version}")
    elif not shutil.which("npm"):
        missing.append("npm, which comes with Node, and found none")
    return missing


def check_tools() -> None:
    missing = missing_tools()
    if missing:
        sys.exit("\n".join(f"Playhall needs {tool}." for tool in missing))


def fingerprint(*files: Path) -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


def is_current(stamp: Path, mark: str) -> bool:
    return stamp.is_file() and stamp.read_text(encoding="utf-8") == mark


def install_python_packages(for_tests: bool) -> None:
    mark = f"{ROOT} {fingerprint(ROOT / 'pyproject.toml', ROOT / 'constraints.txt')}"
    stamp = VENV / ("installed-test" if for_tests else "installed-run")
    if is_current(stamp, mark):
        return
    print("Installing the Python packages into .venv ...", flush=True)
    if not succeeds(VENV_PYTHON, "-m", "pip", "--version", quietly=True):
        run(sys.executable, "-m", "venv", "--clear", VENV)
    target = ".[dev]" if for_tests else "."
    run(
        VENV_PYTHON,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--constraint",
        "constraints.txt",
        "--editable",
        target,
    )
    stamp.write_text(mark, encoding="utf-8")


def install_node_packages(folder: Path) -> None:
    mark, stamp = fingerprint(folder / "package-lock.json"), folder / "node_modules" / ".installed"
    if not is_current(stamp, mark):
        print(f"Installing the Node packages in {folder.name} ...", flush=True)
        run("npm", "ci", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error", cwd=folder)
        stamp.write_text(mark, encoding="utf-8")


def build_client() -> None:
    check_tools()
    install_node_packages(CLIENT)
    print("Building the browser code ...", flush=True)
    run("node", "build.mjs", cwd=CLIENT)


def apt_install(package: str) -> bool:
    """Only as root: set-up never asks for a password."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    return (
        is_root and succeeds("apt-get", "update", "-qq") and succeeds("apt-get", "install", "-qqy", package)
    )


def install_browser() -> None:
    def starts() -> bool:
        return succeeds(VENV_PYTHON, "-m", "tests.harness.browser", quietly=True)

    if starts():
        return
    print("Installing a browser for the tests ...", flush=True)
    if not (apt_install("chromium") and starts()):
        succeeds(VENV_PYTHON, "-m", "playwright", "install", "chromium")
        if not starts():
            sys.exit("No browser starts. Install Chromium, or name one in PLAYHALL_TEST_BROWSER.")


def install_services() -> None:
    """MongoDB, Valkey and nginx, which the tests of several nodes start on loopback."""
    path = os.pathsep.join([str(SERVICES / "bin"), os.environ.get("PATH", "")])

    def absent() -> list[str]:
        programs = {
            "mongodb": ["mongod"],
            "valkey-server": ["valkey-server", "redis-server"],
            "nginx": ["nginx"],
        }
        return [
            package
            for package, names in programs.items()
            if not any(shutil.which(n, path=path) for n in names)
        ]

    conda = next(filter(shutil.which, ("micromamba", "mamba", "conda")), None)
    if absent() and conda:
        print(f"Installing {', '.join(absent())} from conda-forge into .tools ...", flush=True)
        verb = "install" if (SERVICES / "conda-meta").is_dir() else "create"
        succeeds(conda, verb, "-qy", "-p", SERVICES, "--override-channels", "-c", "conda-forge", *absent())
    for package, in_debian in (("valkey-server", "redis-server"), ("nginx", "nginx-light")):
        if package in absent():
            apt_install(in_debian)
    if absent():
        print(
            f"Tests that need {', '.join(absent())} will be skipped. With micromamba, set-up installs them."
        )


def main(purpose: str) -> None:
    check_tools()
    for_tests = purpose == "test"
    with ThreadPoolExecutor(1) as beside:
        python = beside.submit(install_python_packages, for_tests)
        build_client()
        if for_tests:
            install_services()
        python.result()
    if for_tests:
        install_browser()


if __name__ == "__main__":
    main(sys.argv[1])
