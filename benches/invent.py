"""Filling holes, beside a plain Python search for the same lists of moves."""

import json
import sys
from collections.abc import Iterator

from measure import Command, agree, race, report, run, seconds, sleightless, table

# Each card, top first: whether it is the noted one, and whether it is face up.
Packet = tuple[tuple[bool, bool], ...]
START: Packet = ((False, False),) * 3 + ((True, False),)


def cut(packet: Packet, depth: int) -> Packet:
    return packet[depth:] + packet[:depth]


def turn(packet: Packet, depth: int) -> Packet:
    return tuple((noted, not up) for noted, up in reversed(packet[:depth])) + packet[depth:]


def stands_out(packet: Packet) -> bool:
    facing = next(up for noted, up in packet if noted)
    return sum(up == facing for _, up in packet) == 1


def plain_search(packets: set[Packet], length: int) -> Iterator[tuple[int, ...]]:
    """Every list for odd-one-out, tried one by one over the packets that could be in hand."""
    if length == 0:
        if all(map(stands_out, packets)):
            yield ()
        return
    menu = [(turn, [1]), (turn, [2]), (cut, [1]), (cut, [2]), (cut, [0, 1, 2, 3])]
    for choice, (move, depths) in enumerate(menu):
        after = {move(packet, depth) for packet in packets for depth in depths}
        yield from ((choice, *rest) for rest in plain_search(after, length - 1))


def odd_one_out(length: int, *more: str) -> Command:
    return sleightless("invent", "odd-one-out", "--set", f"length={length}", *more)


def main() -> int:
    ours, peer = race(odd_one_out(8, "--all"), [sys.executable, __file__, "--peer"], rounds=1)
    agree(len(ours.output.splitlines()), int(peer.output))
    searches = {
        "down-under-stack": sleightless("invent", "down-under-stack"),
        "spelling-suit": sleightless("invent", "spelling-suit"),
        "colour-cycle": sleightless("invent", "colour-cycle"),
        "odd-one-out, 12 moves, --count": odd_one_out(12, "--count", "--json"),
    }
    runs = dict(zip(searches, race(*searches.values()), strict=True))
    count = json.loads(runs["odd-one-out, 12 moves, --count"].output)["count"]
    listing = run(odd_one_out(12, "--all"), keep_output=False)
    others = {
        "odd-one-out, 12 moves, --all": listing,
        "odd-one-out, 8 moves, --all": ours,
        "the same in plain Python": peer,
        "colour-cycle, --count": run(sleightless("invent", "colour-cycle", "--count")),
    }
    rows = [
        (name, seconds(one.wall), seconds(one.cpu), f"{one.megabytes:.0f}")
        for name, one in (runs | others).items()
    ]
    table(["Search", "Wall", "CPU", "MB"], rows)
    rate, ratio = count / listing.cpu, peer.cpu / ours.cpu
    return report(
        [
            *(
                (f"{name} in under 1 s", seconds(one.cpu), one.cpu < 1 and one.status == 0)
                for name, one in runs.items()
            ),
            ("300,000 solutions listed a second", f"{rate:,.0f}", rate >= 300_000),
            ("Listing 20 times as fast as plain Python", f"{ratio:.0f} times", ratio >= 20),
        ]
    )


if __name__ == "__main__":
    if "--peer" in sys.argv:
        print(sum(1 for _ in plain_search({START}, 8)))
    else:
        sys.exit(main())
