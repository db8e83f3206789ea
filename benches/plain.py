"""The prover beside plain enumeration, on generated tricks."""

import sys
import tempfile
from pathlib import Path

from measure import from_inside, race, report, seconds, sleightless

GRACE = 0.1


def main() -> int:
    worst, compared = (0.0, 0.0, 0.0), 0
    with tempfile.TemporaryDirectory() as folder:
        trick = Path(folder) / "generated.trick"
        for written in from_inside("print_tricks", SLEIGHTLESS_PROGRAMS="600"):
            trick.write_text(written["source"])
            proof = sleightless("prove", trick, "--json", "--timeout", "2")
            (ours,) = race(proof, rounds=1)
            compared += 1
            # Within the grace, no plain time could make it too slow.
            if ours.cpu > GRACE:
                (plain,) = race([*proof, "--no-reduce"], rounds=1)
                worst = max(worst, ((ours.cpu - GRACE) / plain.cpu, ours.cpu, plain.cpu))
    seen = f"{worst[0]:.2f} times at worst of {compared}: {seconds(worst[1])}, {seconds(worst[2])}"
    return report([("three times plain enumeration, and 0.1 s", seen, worst[0] <= 3)])


if __name__ == "__main__":
    sys.exit(main())
