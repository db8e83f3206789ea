"""The search for a path between two stacks, beside a plain search from both ends in Python."""

import json
import sys

from measure import PEERS, Command, agree, race, report, run, seconds, sleightless, table

TEN_MOVES = "out-faro,in-faro,cut:44..51"
TWELVE_AWAY = "out,cut:45,in,in,cut:50,out,cut:47,in,out,cut:44,out,in"

Target = tuple[str, str, bool]


def cards(*stack: str) -> str:
    return " ".join(json.loads(run(sleightless("deck", "show", *stack, "--json")).output)["cards"])


def path(goal: str, *more: object) -> Command:
    return sleightless("deck", "path", "new-deck", goal, "--moves", TEN_MOVES, *more, "--json")


def against_python() -> list[Target]:
    start, far = cards("new-deck"), cards("si-stebbins")
    jobs = [
        ("No path, depth 10", far, 10),
        ("A path, depth 12", cards("new-deck", "--moves", TWELVE_AWAY), 12),
        ("No path, depth 14", far, 14),
    ]
    rows, walls = [], []
    for job, goal, depth in jobs:
        peer: Command = [sys.executable, PEERS / "deck_path.py", start, goal, str(depth)]
        ours, theirs = race(path(goal, "--depth", depth), peer)
        moves = json.loads(ours.output)["moves"]
        agree(str(len(moves)) if moves else "none", theirs.output.strip())
        times = map(seconds, [ours.wall, ours.cpu, theirs.cpu])
        rows.append([job, *times, f"{ours.cpu / theirs.cpu:.2f}"])
        walls.append(ours.wall)
    table(["Ten kinds of move", "Wall", "CPU", "Python CPU", "CPU ratio"], rows)
    return [("Ten kinds of move to depth 10 in a second", seconds(walls[0]), walls[0] <= 1)]


def alone() -> list[Target]:
    budget = "Ten kinds of move, until 200 MB are spent"
    jobs = {
        "Ten kinds of move, no path, depth 16": path("si-stebbins", "--depth", 16),
        budget: path("si-stebbins", "--max-megabytes", 200),
        "One card in 10,000, by faros": sleightless("deck", "path", 7777, "top", "--size", 10_000),
        "Order of down-under, 10,000 cards": sleightless(
            "deck", "order", "down-under", "--size", 10_000
        ),
    }
    runs = {job: run(command) for job, command in jobs.items()}
    agree([done.status for done in runs.values()], [1, 3, 0, 0])
    table(
        ["Job", "Wall", "CPU", "Peak memory"],
        [
            [job, seconds(done.wall), seconds(done.cpu), f"{done.megabytes:.0f} MB"]
            for job, done in runs.items()
        ],
    )
    peak = runs[budget].megabytes
    return [("Within a budget of 200 MB", f"{peak:.0f} MB", peak <= 200)]


def main() -> int:
    return report(against_python() + alone())


if __name__ == "__main__":
    sys.exit(main())
