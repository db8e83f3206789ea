"""A plain search from both ends, over faros and cuts of 44 to 51.

deck_path.py "FROM" "TO" DEPTH     prints the length of a shortest path, or "none"
"""

import sys
from operator import itemgetter

SIZE = 52


def shortest(start: bytes, goal: bytes, depth: int) -> int | None:
    forward = [[at // 2 + 26 * ((at + side) % 2) for at in range(SIZE)] for side in (0, 1)]
    forward += [[(at + cut) % SIZE for at in range(SIZE)] for cut in range(44, 52)]
    backward = [[move.index(at) for at in range(SIZE)] for move in forward]
    moves = [[itemgetter(*move) for move in menu] for menu in (forward, backward)]
    seen, layers = [{start}, {goal}], [{start}, {goal}]
    for length in range(1, depth + 1):
        end = int(len(layers[1]) < len(layers[0]))
        layers[end] = {bytes(move(order)) for order in layers[end] for move in moves[end]}
        if not layers[end].isdisjoint(seen[1 - end]):
            return length
        layers[end] -= seen[end]
        seen[end] |= layers[end]
    return None


if __name__ == "__main__":
    first, second = sys.argv[1].split(), sys.argv[2].split()
    orders = [bytes(map(first.index, cards)) for cards in (first, second)]
    print(shortest(orders[0], orders[1], int(sys.argv[3])) or "none")
