"""Time and memory at the usual size of each input, and at ten and a hundred times that size."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from urllib.parse import urlsplit

from measure import Command, Run, agree, race, report, seconds, sleightless, table

SCALES = (1, 10, 100)
# Ten times the input may cost ten times as much, and some more for caches and noise.
ALLOWED = 20
CARDS = [rank + suit for suit in "CHSD" for rank in "A23456789TJQK"]

Lines = Callable[[int], Iterator[str]]


def long_trick(scale: int) -> Iterator[str]:
    yield "piles deck = new_deck\nspectator { choose n in 1..10; tell said = n }"
    for step in range(25 * scale):
        yield f"let depth{step} = (said + {step}) mod 52\ncut depth{step} of deck"
    yield "reveal n by said\nexpect size(set(deck)) == 52"


def big_deck(scale: int) -> Iterator[str]:
    yield f"piles deck = 1..{52 * scale}, left, right\nspectator {{ choose n in 1..10 }}"
    yield "spectator { cut n of deck }\ndeal all from deck to left, right"
    yield "gather([left, right], deck)\nout_faro(deck)\ndown_under(deck)\nexpect value(deck[1]) > 0"


def card_list(scale: int) -> Iterator[str]:
    yield from (CARDS * scale)[1:]


def practice_log(scale: int) -> Iterator[str]:
    for turn in range(1000 * scale):
        answer = {"case": f"total {turn % 15}", "right": turn % 7 > 0, "ms": 900 + turn % 4000}
        at = f"2026-{turn % 12 + 1:02}-{turn % 28 + 1:02}T12:00:00Z"
        yield json.dumps({"version": 1, "at": at, "drill": "little-fibs", **answer})


# What grows, its lines, the name of its file, and the command, where {scale} stands for the scale.
JOBS: list[tuple[str, Lines, str, str]] = [
    ("Trick file, 50 lines: `check`", long_trick, "a.trick", "check {file}"),
    ("Trick file, 50 lines: `prove`", long_trick, "a.trick", "prove {file}"),
    ("Trick file, 50 lines: `run`", long_trick, "a.trick", "run {file} --seed 1"),
    ("Deck, 52 cards: `prove`", big_deck, "a.trick", "prove {file}"),
    ("Deck, 52 cards: `deck show`", card_list, "a.txt", "deck show {file} --moves out-faro"),
    ("Deck, 52 cards: `tally missing`", card_list, "a.txt", "tally missing {file} --decks {scale}"),
    ("Practice log, 1,000 rounds: `stats`", practice_log, "practice.jsonl", "stats"),
]


def on_file(lines: Lines, name: str, words: str, scale: int) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SLEIGHTLESS_DATA"] = folder
        file = Path(folder, name)
        with file.open("w") as output:
            output.writelines(line + "\n" for line in lines(scale))
        command: Command = sleightless(*(w.format(file=file, scale=scale) for w in words.split()))
        (done,) = race(command)
    if done.status > 1:
        sys.exit(f"`{words}` exits with {done.status} at {scale} times the usual size")
    return done


def in_class(rooms: int, pupils: int) -> Run:
    """What the server spends on ten rounds."""
    # Imported late, because a child's peak memory never reads below this script's.
    import asyncio

    import classroom

    classroom.ROOMS, classroom.PUPILS = rooms, pupils
    command = sleightless("serve", "--port", 0)
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    assert server.stdout
    try:
        address = server.stdout.readline().strip()
        load = asyncio.run(classroom.play(urlsplit(address).port or 0))
    finally:
        server.terminate()
        *_, usage = os.wait4(server.pid, 0)
        server.returncode = 0
    cpu, peak = usage.ru_utime + usage.ru_stime, usage.ru_maxrss
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    agree(load.recorded, rooms * pupils * classroom.ROUNDS)
    return Run(wall=0, cpu=cpu, megabytes=megabytes, status=0, output="")


def main() -> int:
    rows = {job: [on_file(*how, scale) for scale in SCALES] for job, *how in JOBS}
    rows["Server, 1 room of 30"] = [in_class(rooms, 30) for rooms in SCALES[:2]]
    rows["Server, 10 pupils in a room"] = [in_class(1, 10 * scale) for scale in SCALES[:2]]

    def cells(runs: list[Run]) -> list[str]:
        spent = [f"{seconds(run.cpu)}, {run.megabytes:.0f} MB" for run in runs]
        return spent + ["past the limit"] * (len(SCALES) - len(runs))

    table(
        ["CPU time and memory", "Usual", "10 times", "100 times"],
        [[job, *cells(runs)] for job, runs in rows.items()],
    )
    time = max(runs[1].cpu / runs[0].cpu for runs in rows.values())
    memory = max(runs[1].megabytes / runs[0].megabytes for runs in rows.values())
    return report(
        [
            (
                f"At 10 times the size, under {ALLOWED} times the time",
                f"{time:.1f}",
                time < ALLOWED,
            ),
            ("And under 10 times the memory", f"{memory:.1f}", memory < 10),
        ]
    )


if __name__ == "__main__":
    sys.exit(main())
