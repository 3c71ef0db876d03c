"""Runs in Pyodide, at build time: writes as bytecode the game and all that it imports.

/work/source holds everything, the whole standard library included; /work/library gets the result.
"""
# ruff: noqa: PTH  (whatever this imports would be shipped too)

import marshal
import os
import sys
from importlib.util import MAGIC_NUMBER

SOURCE, LIBRARY = "/work/source/", "/work/library/"


def write_bytecode(name: str) -> None:
    """Compile one file with no docstrings, to where the import system looks for lone bytecode."""
    with open(SOURCE + name, "rb") as file:
        code = compile(file.read(), name, "exec", dont_inherit=True, optimize=2)
    os.makedirs(os.path.dirname(LIBRARY + name), exist_ok=True)
    with open(LIBRARY + name + "c", "wb") as file:
        file.write(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))


def main() -> None:
    """Run the game's imports, and keep the files that they have loaded."""
    with open("/work/imports.py", "rb") as file:
        exec(compile(file.read(), "imports.py", "exec"), {})
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    for origin in {spec.origin or "" for spec in specs if spec}:
        folder, _, name = origin.partition("/lib/python3.13/")
        if name.endswith(".py") and not folder:
            write_bytecode(name)


main()
