"""python -m benchmarks NAME [--json]"""

import argparse
import contextlib
import importlib.util
import json
import os
import pkgutil
import sys
from collections.abc import Iterator

import benchmarks
from scripts.prepare import install_python_packages


@contextlib.contextmanager
def output_to_standard_error() -> Iterator[None]:
    """That of child processes too, such as an installer's."""
    kept = os.dup(1)
    os.dup2(2, 1)
    try:
        yield
    finally:
        sys.stdout.flush()
        os.dup2(kept, 1)


def main() -> None:
    modules = pkgutil.iter_modules(benchmarks.__path__)
    names = [
        module.name.replace("_", "-") for module in modules if not (module.ispkg or module.name[0] == "_")
    ]
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("name", choices=names)
    parser.add_argument("--json", action="store_true", help="print one JSON document")
    arguments = parser.parse_args()
    with output_to_standard_error():
        if importlib.util.find_spec("psutil") is None:
            install_python_packages(for_tests=True)
            importlib.invalidate_caches()
        figures = importlib.import_module(f"benchmarks.{arguments.name.replace('-', '_')}").run()
    if arguments.json:
        print(json.dumps(figures))
    else:
        for name, value in figures.items():
            print(f"{name}: {value}")


if __name__ == "__main__":
    main()
