"""Importing, start-up and the winning move in Chromium, with nothing stored and with ten years."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Page

from benchmarks.saves import years
from benchmarks.web.bench import Bench, prepared
from web import chromium

RUNS = 9
# The page takes a key, and paints its frame, before dispatchEvent returns.
WIN = """async () => {
  const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
  const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key, code: "" }));
  const stored = (kind) => Object.keys(localStorage).filter((key) => key.includes(kind));
  location.hash = "mastermind";
  await pause(1000);
  const [match] = stored(":match/");
  for (const key of /"start":"(\\d+)"/.exec(localStorage[match])[1]) press(key), await pause(300);
  const start = performance.now();
  press("Enter");
  const taken = performance.now() - start;
  if (!stored(`:result/${match.split("/")[1]}`).length) throw new Error("No result was stored.");
  await pause(2000);
  press("Escape");
  await pause(300);
  return taken;
}"""
LOCAL_SIZE = "Object.entries(localStorage).flat().join('').length"


def processor() -> float:
    """Give the milliseconds that every process of the browsers has used, on all cores."""
    used = 0.0
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            times = child.cpu_times()
            used += times.user + times.system + times.children_user + times.children_system
    return 1000 * used


@contextmanager
def profile(bench: Bench) -> Iterator[Page]:
    """Open the game in a new profile on disk, and let it install itself."""
    with (
        TemporaryDirectory() as folder,
        chromium.with_profile(
            bench.playwright, Path(folder), locale="en-US", **chromium.DESKTOP
        ) as context,
    ):
        page = context.new_page()
        page.goto(bench.address)
        chromium.complete(page)
        page.wait_for_timeout(2000)
        yield page


def bring_in(page: Page, name: str, data: bytes) -> None:
    """Import a file, and print how long it took until the report."""
    page.keyboard.press("Escape")  # closes the report of any part before
    page.evaluate("location.hash = 'open'")
    with page.expect_file_chooser() as asked:
        page.get_by_role("button", name="Choose a file").dispatch_event("click")
    with TemporaryDirectory() as folder:
        (file := Path(folder) / "export.txt").write_bytes(data)
        chooser, start, used = asked.value, time.perf_counter(), processor()
        chooser.set_files(file)
        said = page.get_by_role("dialog").get_by_text("Results added").text_content(timeout=200_000)
    clock, used = time.perf_counter() - start, (processor() - used) / 1000
    print(f"Importing {name}: {clock:.1f} s (processor {used:.1f} s). {said}", flush=True)


def visit(page: Page, address: str, samples: defaultdict[str, list[float]]) -> None:
    """Come back to the game, win a match, and add the times."""
    used = processor()
    page.goto(address)
    samples["A later visit, to playable"].append(chromium.playable(page))
    samples["A later visit, to playable (processor)"].append(processor() - used)
    samples["The winning move, mastermind"].append(page.evaluate(WIN))
    page.goto("about:blank")


def main() -> None:
    """Take turns between two profiles, so that the machine's mood falls on both."""
    with_nothing, with_years = (
        defaultdict[str, list[float]](list),
        defaultdict[str, list[float]](list),
    )
    with prepared() as bench:
        (five_years,) = years.export(5)
        for name, data in ("format 1", years.export_1(5)), ("format 3", five_years):
            with profile(bench) as page:
                bring_in(page, f"five years, {name}", data)
        with profile(bench) as empty, profile(bench) as full:
            for number, part in enumerate(years.export(10), 1):
                bring_in(full, f"ten years, part {number}", part)
            print(f"localStorage then holds {full.evaluate(LOCAL_SIZE)} characters.")
            for page in empty, full:
                page.goto("about:blank")
            for _ in range(RUNS):
                visit(empty, bench.address, with_nothing)
                visit(full, bench.address, with_years)
        title = f"Chromium {bench.browser.version}, median of {RUNS}"
    print(f"| {title} | Nothing stored | Ten years | Ratio |\n|---|---|---|---|")
    years.compare(with_nothing, with_years)
