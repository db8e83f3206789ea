"""The site's size, and the library as WebAssembly, in Node, beside the native program.

Starting is left out on both sides. For the program, that is the time to prove `expect true`. For
WebAssembly it is the same, and compiling: V8 compiles each function when it is first called, and
again once it is hot. So the proof is made once, and then timed in new instances of the module. What
the first cost besides is shown too.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import (
    BENCHES,
    Run,
    agree,
    have_program,
    proofs,
    race,
    report,
    run,
    seconds,
    sleightless,
    table,
)

ROOT = BENCHES.parent
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
MODULE = TARGET / "wasm32-unknown-unknown/wasm/sleightless_wasm.wasm"

# A quicker proof is lost in the noise.
LEAST_SECONDS = 0.1

# Every order of the deck leaves another secret, so this fills whatever memory it is allowed.
GREEDY = """piles deck = new_deck
spectator { shuffle deck; tell total = sum(value(deck[n]) * 7 ^ n for n in 1..8) }
reveal [deck[n] for n in 1..8]"""


def in_wasm(source: str, rounds: int) -> Run:
    request = json.dumps({"trick": {"source": source}})
    return run(["node", BENCHES / "webpage.js", MODULE, request, str(rounds)])


def natively(source: str, rounds: int) -> Run:
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".trick") as file:
        file.write(source)
        file.flush()
        return race(sleightless("prove", file.name, "--json"), rounds=rounds)[0]


def slowest_ratio() -> float:
    idle = natively("expect true", 10).cpu
    rows, ratios = [], []
    for name, source in proofs():
        once = natively(source, 1).cpu
        if once - idle < LEAST_SECONDS:
            continue
        rounds = 1 if once > 1 else 3
        ours, firsts, laters = [], [], []
        # The two take turns, so that a busy spell slows both.
        for _ in range(3):
            native = natively(source, rounds)
            wasm = json.loads(in_wasm(source, 1 + rounds).output)
            for field in ("verdict", "chance", "summary"):
                agree(json.loads(native.output)[field], wasm["report"][field])
            ours.append(native.cpu - idle)
            firsts.append(wasm["cpu"][0])
            laters.extend(wasm["cpu"][1:])
        times = [min(ours), min(laters), min(firsts)]
        ratios.append(min(laters) / min(ours))
        rows.append([name, *map(seconds, times), f"{ratios[-1]:.2f}"])
    table(["Proof", "Native CPU", "WebAssembly's", "With compiling", "Ratio"], rows)
    return max(ratios)


def megabytes(path: Path) -> float:
    return path.stat().st_size / 1e6


def main() -> int:
    if not have_program("node", "install Node.js 20 or later"):
        return 0
    subprocess.run([ROOT / "scripts/site"], stdout=sys.stderr, check=True)
    # A worker has one thread, and more would only add to the program's CPU time.
    os.environ["RAYON_NUM_THREADS"] = "1"
    ratio = slowest_ratio()
    packed = megabytes(next(ROOT.glob("dist/assets/engine-*")))
    whole = megabytes(ROOT / "dist/sleightless.html")
    greedy = in_wasm(GREEDY, 1)
    agree(json.loads(greedy.output)["report"]["chance"], None)
    targets = [
        ("the compressed library in 1.6 MB", f"{packed:.2f} MB", packed <= 1.6),
        ("the one file in 4.5 MB", f"{whole:.2f} MB", whole <= 4.5),
        ("proofs in twice the native CPU time", f"{ratio:.2f} times", ratio <= 2),
        ("giving up within 500 MB", f"{greedy.megabytes:.0f} MB", greedy.megabytes <= 500),
    ]
    if have_program("chromium", "apt install chromium"):
        only = "--test-name-pattern=before the library arrives"
        first = run(["node", "--test", only, "tests/site/offline.test.js"], folder=ROOT).status == 0
        targets.append(("the gallery before the library", "drawn" if first else "blank", first))
    return report(targets)


if __name__ == "__main__":
    sys.exit(main())
