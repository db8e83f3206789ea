"""What the audit costs, on the built-in tricks and the tests of reach."""

import statistics
import sys

from measure import audited, proofs, report, seconds, table


def share(times: dict[str, float]) -> float:
    """How much of its allowance the audit took."""
    return times["audit"] / (times["proof"] / 10 + 0.005)


def main() -> int:
    times = {name: audited(source, rounds=3) for name, source in proofs()}
    dearest = sorted(times, key=lambda name: -share(times[name]))[:5]
    briefest = sorted(times, key=lambda name: times[name]["runs"])[:5]
    table(
        ["Trick", "Proof", "Audit", "Runs"],
        (
            [name, seconds(it["proof"]), seconds(it["audit"]), it["runs"]]
            for name, it in times.items()
            if name in dearest + briefest
        ),
    )
    runs = [it["runs"] for it in times.values()]
    usual, full = statistics.median(runs), sum(count >= 200 for count in runs)
    most = share(times[dearest[0]])
    return report(
        [
            ("a tenth of the proof's time, and 5 ms", f"{most:.0%} of that", most <= 1),
            ("200 runs, as a rule", f"in {full} of {len(runs)} proofs", usual >= 200),
        ]
    )


if __name__ == "__main__":
    sys.exit(main())
