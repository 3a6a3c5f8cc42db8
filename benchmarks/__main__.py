"""python -m benchmarks NAME [--json]"""

import argparse
import contextlib
import importlib
import json
import pkgutil
import sys

import benchmarks


def main() -> None:
    modules = pkgutil.iter_modules(benchmarks.__path__)
    names = [
        module.name.replace("_", "-") for module in modules if not (module.ispkg or module.name[0] == "_")
    ]
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("name", choices=names)
    parser.add_argument("--json", action="store_true", help="print one JSON document")
    arguments = parser.parse_args()
    with contextlib.redirect_stdout(sys.stderr):
        figures = importlib.import_module(f"benchmarks.{arguments.name.replace('-', '_')}").run()
    if arguments.json:
        print(json.dumps(figures))
    else:
        for name, value in figures.items():
            print(f"{name}: {value}")


if __name__ == "__main__":
    main()
