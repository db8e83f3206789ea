"""The prover beside Spin and Storm, and every built-in proof."""

import json
import subprocess
import sys
import tempfile
from fractions import Fraction
from pathlib import Path

from measure import (
    PEERS,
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

# Spin is stopped here, which is long before it could finish a whole deck.
SPIN_MEGABYTES = 4000

# What each model is, its flags, and our own statement of the same trick.
MODELS = [
    ("Hummer's ten, as stated", "cato.pml", ["-DN=10", "-DDISTINCT"], "hummer-ten"),
    ("Hummer's ten, reduced by hand", "cato.pml", ["-DN=10"], "hummer-ten"),
    ("Gilbreath, as stated", "gilbreath.pml", ["-DN=52", "-DDISTINCT"], "gilbreath"),
    ("Gilbreath, reduced by hand", "gilbreath.pml", ["-DN=52", "-DSTREAM"], "gilbreath"),
    ("Gergonne", "gergonne.pml", [], "gergonne"),
]

VARIANTS = [
    ["hummer-ten", "--set", "size=14"],
    ["gilbreath", "--set", "dealt=false", "--set", "group=4"],
    ["four-aces", "--set", "least=1"],
]


def prove(*trick: str, rounds: int = 3) -> Run:
    return race(sleightless("prove", *trick, "--json"), rounds=rounds)[0]


def spin(model: str, flags: list[str]) -> tuple[Run, Run]:
    """Compiles a model's verifier, and runs it."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / model).write_bytes((PEERS / model).read_bytes())
        subprocess.run(["spin", *flags, "-a", model], cwd=folder, check=True, capture_output=True)
        compiler = ["gcc", "-O2", "-DSAFETY", f"-DMEMLIM={SPIN_MEGABYTES}", "pan.c", "-o", "pan"]
        compiled = run(compiler, folder=folder)
        room = ["-w24", "-m8000000"] if "-DDISTINCT" in flags else ["-w18", "-m100000"]
        return compiled, run([folder / "pan", *room], folder=folder)


def beside_spin() -> list[Target]:
    rows, targets = [], []
    for title, model, flags, trick in MODELS:
        ours, (compiled, theirs) = prove(trick), spin(model, flags)
        agree(json.loads(ours.output)["verdict"], "holds")
        agree("errors: 0" in theirs.output, True)
        finished = "Search not completed" not in theirs.output
        search = seconds(theirs.wall) if finished else f"unfinished after {seconds(theirs.wall)}"
        ratio = theirs.wall / ours.wall
        faster = f"{ratio:,.0f}" if ratio >= 10 else f"{ratio:.1f}"
        memory = f"{theirs.megabytes:,.0f} MB"
        row = [title, seconds(ours.wall), seconds(compiled.wall), search, memory]
        rows.append([*row, faster if finished else f"over {faster}"])
        if "-DDISTINCT" in flags and trick == "hummer-ten":
            targets.append(("hummer-ten 100 times faster than Spin", faster, ratio >= 100))
    heading = ["Trick", "Sleightless", "Spin compiles", "Spin searches", "Spin's memory"]
    table([*heading, "Times faster than the search"], rows)
    return targets


def beside_script(script: list[object], trick: object, name: str, wanted: float) -> list[Target]:
    """The script prints its chance and its own CPU time, so starting is left out on both sides."""
    ours, idle, theirs = race(
        sleightless("prove", trick, "--json"),
        sleightless("check", trick, "--json"),
        [sys.executable, *map(str, script)],
    )
    chance, cpu = theirs.output.split()
    agree(json.loads(ours.output)["chance"], chance)
    ratio = float(cpu) / max(ours.cpu - idle.cpu, 0.001)
    row = [name, seconds(ours.cpu - idle.cpu), seconds(float(cpu)), f"{ratio:.1f}"]
    heading = ["Peer", "Our CPU", "Its CPU", "Times faster", "With starting"]
    table(heading, [[*row, f"{theirs.cpu / ours.cpu:.1f}"]])
    return [(f"{wanted:g} times {name}'s speed", f"{ratio:.1f}", ratio >= wanted)]


def library() -> list[Target]:
    names = [
        trick["name"] for trick in json.loads(run(sleightless("list", "--json")).output)["tricks"]
    ]
    slow = {"five-card": 5.5, "humble-nishiyama": 5.5}
    jobs = [[name] for name in names if name != "kruskal"] + VARIANTS
    proofs = {" ".join(job): prove(*job, rounds=1 if job[0] in slow else 3) for job in jobs}
    table(
        ["Proof", "Tables", "Wall", "CPU", "Memory"],
        (
            [
                job,
                f"{json.loads(proof.output)['stats']['tables']:,}",
                seconds(proof.wall),
                seconds(proof.cpu),
                f"{proof.megabytes:.0f} MB",
            ]
            for job, proof in proofs.items()
        ),
    )
    allowed = {"little-fibs": 0.05, "hummer-123": 0.05, "last-card": 0.05, "gilbreath": 0.2, **slow}
    targets = [
        (f"{job} in {seconds(most)}", seconds(proofs[job].wall), proofs[job].wall <= most)
        for job, most in allowed.items()
    ]
    others = max(proof.wall for job, proof in proofs.items() if job not in allowed)
    # With no answers, a performance does the search that its first question needs, and ends.
    silent = ["sh", "-c", '"$@" < /dev/null', "sh"]
    asking = max(run([*silent, *sleightless("perform", name)]).wall for name in names)
    return [
        *targets,
        ("every other proof in 1 s", seconds(others), others < 1),
        ("every first question in 1 s", seconds(asking), asking < 1),
    ]


def kruskal() -> list[Target]:
    proof = prove("kruskal", rounds=1)
    agree(f"{float(Fraction(json.loads(proof.output)['chance'])):.10f}", "0.8535051052")
    return [
        ("kruskal's exact chance in 2 minutes", seconds(proof.wall), proof.wall <= 120),
        ("and in 2 GB", f"{proof.megabytes:,.0f} MB", proof.megabytes <= 2000),
    ]


def main() -> int:
    targets = library() + kruskal()
    if have_program("spin", "apt install spin") and have_program("gcc", "apt install gcc"):
        targets += beside_spin()
    if have_module("stormpy"):
        script = [PEERS / "storm_chance.py", PEERS / "nishiyama.pm"]
        targets += beside_script(script, "humble-nishiyama", "Storm", 15)
    return report(targets)


if __name__ == "__main__":
    sys.exit(main())
