"""Plays, tests or builds Passatempo from a fresh clone, with only Python installed.

    python dev.py play [ARGUMENTS]     run main.py
    python dev.py test [PYTEST ARGS]   run every check, then the tests
    python dev.py web build|serve      build the web version, or serve it too

Each first installs what it needs into .venv.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
CHECKS = ("ruff check", "ruff format --check", "mypy", "lint-imports")
# Three workers on two cores, since a browser test mostly waits.
PYTEST = "pytest -n3 --dist=worksteal -rfEs"
BROWSERS = ("chromium", "firefox-esr")  # Debian's names
HAS_CHROMIUM = """
from playwright.sync_api import sync_playwright
from web.chromium import find
with sync_playwright() as playwright:
    raise SystemExit(not find(playwright))
"""


def run(*command: object, cwd: Path | None = ROOT) -> int:
    """Run a program and give its exit status."""
    return subprocess.call([str(word) for word in command], cwd=cwd)


def install(extra: str = "") -> None:
    """Install the project in .venv, unless that was done since pyproject.toml last changed."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed-{extra or 'game'}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv; this happens once.", file=sys.stderr, flush=True)
    if not shutil.which("pip", path=PROGRAMS) and run(sys.executable, "-m", "venv", VENV):
        sys.exit("Could not make .venv. On Debian and Ubuntu, install python3-venv first.")
    pip = PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"
    if run(*pip, "--editable", f".[{extra}]" if extra else "."):
        sys.exit("Could not install the dependencies: see pip's message above.")
    stamp.write_text(wanted)


def install_browsers() -> None:
    """Get the browsers, as far as that can be done unasked. Tests skip what is still missing."""
    absent = [name for name in BROWSERS if not shutil.which(name)]
    if absent and sys.platform == "linux" and shutil.which("apt-get") and os.geteuid() == 0:
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        run("apt-get", "-qq", "update")
        run("apt-get", "-qq", "install", "--no-install-recommends", *absent)
    if run(PYTHON, "-c", HAS_CHROMIUM) and run(PYTHON, "-m", "playwright", "install", "chromium"):
        print("No Chromium: install it, or set PASSATEMPO_CHROMIUM, to run the browser tests.")


def test(arguments: list[str]) -> int:
    """Run all the checks, even after one has failed, and name those that did."""
    install("test")
    install_browsers()
    commands = [check.split() for check in CHECKS]
    commands.append(PYTEST.split() + arguments)
    failed = []
    for program, *words in commands:
        print("$", program, *words, flush=True)
        if run(PROGRAMS / program, *words):
            failed.append(" ".join([program, *words]))
    if failed:
        print("Failed:", "; ".join(failed))
    return int(bool(failed))


def main() -> int | str:
    """Run the command. Give an exit status, or a message to fail with."""
    command, *arguments = sys.argv[1:] or [""]
    if sys.version_info < (3, 11):  # noqa: UP036  (whichever Python the user has runs this)
        return "Passatempo needs Python 3.11 or newer."
    if command == "play":
        install()
        return run(PYTHON, ROOT / "main.py", *arguments, cwd=None)
    if command == "web":
        install("web")
        return run(PYTHON, "-m", "web", *arguments)
    return test(arguments) if command == "test" else str(__doc__)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
