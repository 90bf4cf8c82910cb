"""Times `muster build` beside headless Chromium printing the same cards, and the PDF/X export.

It takes about five minutes on two cores. `--large` adds the 2,000-card build.
"""

import argparse
import compileall
import os
import platform
import shutil
import statistics
import sys
import tempfile
from collections.abc import Callable
from itertools import count, cycle, islice
from pathlib import Path

from timing import MUSTER, Run, timed

import generator
from generator.bestiary.bestiary import DEFAULT_BESTIARY

FACTIONS = ("City Watch", "Red Horde", "Barrow Host", "Greenwood League")
CHROMIUM_FLAGS = (
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--no-pdf-header-footer",
)  # fmt: skip
# The most of Chromium's time, by the number of cards: alone, and with the reference sheets.
TARGETS = {1: (0.9, 1.1), 20: (1.0, 1.4), 200: (0.8, 1.2)}
PRESS_CARDS, PRESS_CPU_SECONDS = 91, 25
LARGE_CARDS, LARGE_MEGABYTES = 2000, 400


def army_text(units: int, edit: int = 0) -> str:
    """Swarm units of different built-in bases. `edit` changes one unit's HP."""
    bases = [
        creature.name
        for creature in DEFAULT_BESTIARY.creatures
        if creature.size not in ("Huge", "Gargantuan") and "swarm" not in (creature.type or "")
    ]
    start = bases.index("Guard")
    lines = [f"factions: [{', '.join(FACTIONS)}]", "units:"]
    for index, base in enumerate(islice(cycle(bases), start, start + units)):
        faction = FACTIONS[index * len(FACTIONS) // units]
        edited = f", set: {{hp: {100 + edit}}}" if edit and index == units // 2 else ""
        lines.append(f"  - {{name: {base} {index + 1}, base: {base}, faction: {faction}{edited}}}")
    return "\n".join(lines) + "\n"


class Bench:
    def __init__(self, folder: Path, chromium: str, repeats: int) -> None:
        self.folder = folder
        self.chromium = chromium
        self.repeats = repeats
        self._numbers = count(1)

    def fresh(self, name: str) -> Path:
        return self.folder / f"{name}-{next(self._numbers)}"

    def army(self, units: int, edit: int = 0) -> str:
        path = self.folder / "army.yaml"
        path.write_text(army_text(units, edit), encoding="utf-8")
        return str(path)

    def build(self, units: int, cache: Path, *flags: str, edit: int = 0, to: str = "out") -> Run:
        output = str(self.folder / to)
        return timed([MUSTER, "build", self.army(units, edit), "-o", output, *flags], cache)

    def print_in_chromium(self) -> Run:
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        return timed(
            [
                self.chromium,
                *CHROMIUM_FLAGS,
                *as_root,
                f"--user-data-dir={self.fresh('profile')}",
                f"--print-to-pdf={self.folder / 'chromium.pdf'}",
                (self.folder / "web" / "cards.html").resolve(strict=True).as_uri(),
            ]
        )

    def cold(self, units: int, *flags: str) -> Run:
        return self.build(units, self.fresh("cache"), *flags)

    def medians(self, units: int, more: dict[str, Callable[[], Run]]) -> dict[str, float]:
        """The jobs take turns with Chromium, so that all meet the same load on the machine."""
        # In a folder of its own, since a build without --html removes the page.
        self.build(units, self.folder / "warm", "--html", to="web")
        jobs: dict[str, Callable[[], Run]] = {
            "chromium": self.print_in_chromium,
            **more,
            "alone": lambda: self.cold(units, "--make", "cards"),
            "whole": lambda: self.cold(units),
        }
        rounds = [{name: job().seconds for name, job in jobs.items()} for _ in range(self.repeats)]
        return {name: statistics.median(times[name] for times in rounds) for name in jobs}

    def against_chromium(self) -> None:
        warm = self.folder / "warm"
        more: dict[int, dict[str, Callable[[], Run]]] = {
            1: {"show": lambda: timed([MUSTER, "show", self.army(1)])},
            200: {
                "edited": lambda: self.build(200, warm, edit=next(self._numbers)),
                "unchanged": lambda: self.build(200, warm),
                "dusk": lambda: self.cold(200, "--theme", "dusk"),
            },
        }
        print("| Cards | Chromium | Cards alone | With the reference sheets |\n|---|---|---|---|")
        times = {}
        for units, (alone, whole) in TARGETS.items():
            taken = times[units] = self.medians(units, more.get(units, {}))
            cells = ratio(taken, "alone", alone), ratio(taken, "whole", whole)
            row(str(units), f"{taken['chromium']:.2f} s", *cells)
        print("\n| Job | Result |\n|---|---|")
        row("`show`, one unit", ratio(times[1], "show", 0.3))
        row("200 cards, none changed", ratio(times[200], "unchanged", 0.1))
        row("200 cards, one edited", ratio(times[200], "edited", 0.2))
        row("200 cards in `dusk`, over `banner`", ratio(times[200], "dusk", 1.2, over="whole"))
        size = (self.folder / "out" / "cards.pdf").stat().st_size
        row("`cards.pdf` of 200 cards", f"{size / 1e6:.2f} MB")

    def for_the_press(self) -> None:
        for theme in ("banner", "dusk"):
            flags = ("--to", "dtc", "--theme", theme, "-o", str(self.fresh("press")))
            run = timed([MUSTER, "export", self.army(PRESS_CARDS), *flags], self.fresh("cache"))
            took = f"{run.cpu_seconds:.0f} s of CPU {aim(run.cpu_seconds, PRESS_CPU_SECONDS)}"
            row(f"PDF/X, {PRESS_CARDS} cards in `{theme}`", took)

    def scaling(self) -> None:
        small, large = self.cold(200), self.cold(LARGE_CARDS)
        row(
            f"{LARGE_CARDS:,} cards",
            f"{large.seconds:.0f} s, {large.seconds / small.seconds:.1f} times 200 cards; "
            f"largest process {large.megabytes:.0f} MB {aim(large.megabytes, LARGE_MEGABYTES)}",
        )


def ratio(times: dict[str, float], job: str, target: float, over: str = "chromium") -> str:
    share = times[job] / times[over]
    return f"{times[job]:.2f} s, {share:.2f} {aim(share, target)}"


def aim(figure: float, target: float) -> str:
    return f"(target {target}{', missed' if figure > target else ''})"


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3, help="runs to take the median of")
    parser.add_argument("--large", action="store_true", help="also 2,000 cards")
    arguments = parser.parse_args()
    browsers = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    chromium = next(filter(None, browsers), None) or sys.exit("Chromium is not on the PATH.")
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    # An install does this, but a checkout may have been told to keep no bytecode.
    compileall.compile_dir(Path(generator.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        bench = Bench(Path(folder), chromium, arguments.repeats)
        bench.against_chromium()
        bench.for_the_press()
        if arguments.large:
            bench.scaling()


if __name__ == "__main__":
    main()
