"""The packet search, beside tuned C and OR-Tools CP-SAT."""

import json
import platform
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import (
    PEERS,
    Command,
    Run,
    agree,
    have_module,
    have_program,
    race,
    report,
    run,
    seconds,
    sleightless,
    table,
)

Target = tuple[str, str, bool]


def smallest(size: int, *more: object) -> Command:
    return sleightless("sums", "smallest", "--size", size, *more, "--json")


def search(size: int, top: int, *more: object) -> Command:
    return sleightless("sums", "search", "--size", size, "--max", top, *more, "--json")


def figure(peer: Run, name: str) -> int | None:
    found = re.search(rf"{name}=(\d+)", peer.output)
    return int(found[1]) if found else None


def against_c(folder: Path) -> list[Target]:
    pairs = folder / "pairs"
    flags = ["-mpopcnt"] if platform.machine() == "x86_64" else []
    subprocess.run(["cc", "-O2", *flags, PEERS / "pairs.c", "-o", pairs], check=True)
    rows, targets = [], []
    jobs: list[tuple[str, str, Command, Command, int, float | None]] = [
        ("Least top, 12 cards", "top", smallest(12), [pairs, "top", "12"], 5, None),
        ("Least top, 13 cards", "top", smallest(13), [pairs, "top", "13"], 3, 0.6),
        ("Least top, 14 cards", "top", smallest(14), [pairs, "top", "14"], 1, None),
        (
            "Count 9 cards to 52",
            "count",
            search(9, 52, "--count"),
            [pairs, "count", "9", "52"],
            15,
            1,
        ),
    ]
    for job, field, our_command, their_command, rounds, most in jobs:
        ours, theirs = race(our_command, their_command, rounds=rounds)
        agree(json.loads(ours.output)[field], figure(theirs, field))
        wall, cpu = ours.wall / theirs.wall, ours.cpu / theirs.cpu
        times = map(seconds, [ours.wall, ours.cpu, theirs.wall, theirs.cpu])
        rows.append([job, *times, f"{wall:.2f}", f"{cpu:.2f}"])
        if most:
            seen = f"{wall:.2f} wall, {cpu:.2f} CPU"
            targets.append((f"{job}: at most {most} of the C's time", seen, max(wall, cpu) <= most))
    table(["Job", "Wall", "CPU", "C wall", "C CPU", "Wall ratio", "CPU ratio"], rows)
    return targets


def against_cp_sat() -> list[Target]:
    theirs = run([sys.executable, PEERS / "cpsat_smallest.py", "tuned", "10"])
    (ours,) = race(smallest(10), rounds=15)
    agree(json.loads(ours.output)["top"], figure(theirs, "top"))
    # The solver's own clock, which leaves out starting Python and building the model.
    wall, cpu = map(float, re.findall(r"(?:wall|cpu)=([\d.]+)", theirs.output))
    times = map(seconds, [ours.wall, ours.cpu, wall, cpu])
    table(["Job", "Wall", "CPU", "CP-SAT wall", "CP-SAT CPU"], [["Least top, 10 cards", *times]])
    gains = (wall / ours.wall, cpu / ours.cpu)
    seen = "{:,.0f} times wall, {:,.0f} times CPU".format(*gains)
    return [("Least top, 10 cards: 300 times faster than CP-SAT", seen, min(gains) >= 300)]


def alone() -> list[Target]:
    jobs = {
        "Least top, 15 cards": smallest(15),
        "Least top, 9 cards, take 3": smallest(9, "--take", 3),
        "Least top, 8 cards, take any": smallest(8, "--take", "any"),
        "Least top, 20 cards, stopped after 2 s": smallest(20, "--timeout", 2),
        "List 8 cards to 52 (17,442,842 packets)": search(8, 52),
        "List 20 cards to 1,000, stopped after 2 s": search(20, 1000, "--timeout", 2),
    }
    runs = {job: run(command, keep_output=False) for job, command in jobs.items()}
    agree([done.status for done in runs.values()], [3 if "stopped" in job else 0 for job in jobs])
    table(
        ["Job", "Wall", "CPU", "Peak memory"],
        [
            [job, seconds(done.wall), seconds(done.cpu), f"{done.megabytes:.0f} MB"]
            for job, done in runs.items()
        ],
    )
    peak = max(done.megabytes for done in runs.values())
    return [("Under 50 MB throughout", f"{peak:.0f} MB", peak < 50)]


def main() -> int:
    targets = []
    if have_program("cc", "install gcc or clang"):
        with tempfile.TemporaryDirectory() as folder:
            targets += against_c(Path(folder))
    if have_module("ortools"):
        targets += against_cp_sat()
    return report(targets + alone())


if __name__ == "__main__":
    sys.exit(main())
