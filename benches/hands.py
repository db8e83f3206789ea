"""Questions about hands, beside Icepool.

Icepool does not check its answer, and the audit has an allowance of its own, in audit.py. So the goal
leaves the audit aside, and the table shows both ways.
"""

import json
import sys
import tempfile
from pathlib import Path

from measure import PEERS, agree, audited, have_module, race, report, seconds, sleightless, table

# Each question's name in peers/icepool_hands.py, its deal and its test.
QUESTIONS = [
    (
        "three of a kind in 13",
        "13 from deck to hand",
        "any(count(value(c) == v for c in hand) >= 3 for v in 1..13)",
    ),
    ("a full house", "5 from deck to hand", 'poker_hand(hand) == "full house"'),
    (
        "a run of five in 7",
        "7 from deck to hand",
        "any(all(any(value(c) == low + k for c in hand) for k in 0..4) for low in 1..9)",
    ),
    ("13 cards total 100", "13 from deck to hand", "sum(value(c) for c in hand) >= 100"),
    (
        "20 points at bridge",
        "13 from deck to hand",
        "sum(max(0, ace_high(c) - 10) for c in hand) >= 20",
    ),
    (
        "a run of seven in 13",
        "13 from deck to hand",
        "any(all(v in [value(c) for c in hand] for v in low..low + 6) for low in 1..7)",
    ),
    (
        "suits of 4, 4, 3 and 2",
        "13 from deck to hand",
        "sorted(count(suit(c) == s for c in hand) for s in suits) == [2, 3, 4, 4]",
    ),
    ("nine ranks in 13", "13 from deck to hand", "size(set(rank(c) for c in hand)) == 9"),
    (
        "one hand of 5 beats another's total",
        "10 from deck to hand, other",
        "sum(value(c) for c in hand) > sum(value(c) for c in other)",
    ),
    (
        "two hands of 7 share no rank",
        "14 from deck to hand, other",
        "not any(rank(c) == rank(d) for c in hand for d in other)",
    ),
]


def main() -> int:
    if not have_module("icepool"):
        return 0
    rows, targets = [], []
    with tempfile.TemporaryDirectory() as folder:
        trick = Path(folder) / "hands.trick"
        for name, deal, test in QUESTIONS:
            piles = "piles deck = new_deck, hand, other"
            trick.write_text(f"{piles}\nspectator {{ shuffle deck }}\ndeal {deal}\nexpect {test}\n")
            peer = [sys.executable, PEERS / "icepool_hands.py", name]
            ours, idle = race(
                sleightless("prove", trick, "--json"),
                sleightless("check", trick, "--json"),
                rounds=9,
            )
            answers = [race(peer, rounds=1)[0].output.split() for _ in range(3)]
            agree(json.loads(ours.output)["chance"], answers[0][0])
            own, theirs = ours.cpu - idle.cpu, min(float(cpu) for _, cpu in answers)
            audit = audited(trick.read_text(), rounds=3)["audit"]
            in_all, ratio = (theirs / max(cpu, 0.0001) for cpu in (own, own - audit))
            rows.append([name, seconds(own), seconds(theirs), f"{in_all:.2f}", f"{ratio:.2f}"])
            targets.append((f"{name}: faster than Icepool", f"{ratio:.2f}", ratio > 1))
    table(["Question", "Our CPU", "Icepool's", "Times faster", "The audit aside"], rows)
    return report(targets)


if __name__ == "__main__":
    sys.exit(main())
