"""What the benchmarks share: building, timing, finding peers and printing tables."""

import functools
import importlib.util
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

BENCHES = Path(__file__).resolve().parent
PEERS = BENCHES / "peers"
CASES = BENCHES.parent / "tests/tricks/language/reach.cases"
BINARY_VARIABLE = "SLEIGHTLESS_BINARY"

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Run:
    """One run of a command. Times are in seconds, and CPU time is summed over every thread."""

    wall: float
    cpu: float
    megabytes: float
    status: int
    output: str


@functools.cache
def _built(*words: str) -> Path:
    command = ["cargo", *words, "--release", "--locked", "--message-format=json-render-diagnostics"]
    built = subprocess.run(
        command, cwd=BENCHES.parent, stdout=subprocess.PIPE, text=True, check=True
    )
    messages = (json.loads(line) for line in built.stdout.splitlines())
    return Path(next(message["executable"] for message in messages if message.get("executable")))


def build() -> Path:
    """The release binary, built if need be. SLEIGHTLESS_BINARY names another to use instead."""
    given = os.environ.get(BINARY_VARIABLE)
    return Path(given).resolve() if given else _built("build")


def from_inside(test: str, **settings: str) -> list[dict]:
    """The objects that a test of src/api/generated/benches.rs prints."""
    command = [_built("test", "--lib", "--no-run"), test, "--ignored", "--nocapture"]
    printed = subprocess.check_output(command, env={**settings, **os.environ}, text=True)
    return [json.loads(line) for line in printed.splitlines() if line[:1] == "{"]


def audited(source: str, rounds: int) -> dict[str, float]:
    """The least seconds of a `proof` and of its `audit`, on one thread, and the audit's `runs`."""
    settings = {"SLEIGHTLESS_SOURCE": source, "RAYON_NUM_THREADS": "1"}
    laps = [from_inside("time_the_audit", **settings)[0] for _ in range(rounds)]
    return {key: min(lap[key] for lap in laps) for key in laps[0]}


def proofs() -> Iterator[tuple[str, str]]:
    """The name and text of each built-in trick but the longest, and of each test of reach."""
    for trick in json.loads(run(sleightless("list", "--json")).output)["tricks"]:
        if (name := trick["name"]) != "kruskal":
            yield name, json.loads(run(sleightless("show", name, "--json")).output)["source"]
    for case in CASES.read_text(encoding="utf-8").split("--- ")[1:]:
        name, _, source = case.partition("\n")
        yield name, source


def sleightless(*arguments: object) -> Command:
    return [build(), *map(str, arguments)]


def run(command: Command, *, keep_output: bool = True, folder: Path | None = None) -> Run:
    """Times one run. Peak memory never reads below that of this script, from which it starts."""
    with tempfile.TemporaryFile() as output:
        sink = output if keep_output else subprocess.DEVNULL
        started = time.perf_counter()
        child = subprocess.Popen(command, stdout=sink, stderr=subprocess.DEVNULL, cwd=folder)
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - started
        child.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        text = output.read().decode()
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Run(wall, usage.ru_utime + usage.ru_stime, peak_bytes / 1e6, child.returncode, text)


def race(*commands: Command, rounds: int = 3) -> list[Run]:
    """Runs the commands in turn, round after round, so that a busy spell slows them all alike.

    Gives each one's least wall and CPU time and its greatest memory.
    """
    laps = [[run(command) for command in commands] for _ in range(rounds)]
    return [
        Run(
            wall=min(lap.wall for lap in runs),
            cpu=min(lap.cpu for lap in runs),
            megabytes=max(lap.megabytes for lap in runs),
            status=runs[-1].status,
            output=runs[-1].output,
        )
        for runs in zip(*laps, strict=True)
    ]


def _have(found: bool, name: str, remedy: str) -> bool:
    if not found:
        print(f"\nSkipped, for want of {name}: {remedy}")
    return found


def have_program(name: str, remedy: str) -> bool:
    """Whether a peer's program is installed. If not, says how to get it."""
    return _have(shutil.which(name) is not None, name, remedy)


def have_module(name: str) -> bool:
    """Whether a peer's Python package is installed. If not, says how to get it."""
    return _have(importlib.util.find_spec(name) is not None, name, f"pip install {name}")


def agree(ours: object, theirs: object) -> None:
    """A quick wrong answer is no result."""
    if ours != theirs:
        sys.exit(f"the answers differ: {ours!r} and {theirs!r}")


def seconds(duration: float) -> str:
    return f"{duration * 1000:.3g} ms" if duration < 0.9995 else f"{duration:.3g} s"


def table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints a Markdown table."""
    lines = [list(heading), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    print()
    for line in lines:
        cells = (cell.ljust(width) for cell, width in zip(line, widths, strict=True))
        print(f"| {' | '.join(cells)} |", flush=True)


def report(targets: Sequence[tuple[str, str, bool]]) -> int:
    """Prints each target, what was seen and whether it is met. Returns the exit status."""
    rows = [(target, seen, "yes" if met else "NO") for target, seen, met in targets]
    table(["Target", "Seen", "Met"], rows)
    return 0 if all(met for _, _, met in targets) else 1


def machine() -> str:
    load = os.getloadavg()[0]
    return f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores, load {load:.1f}"
