"""Plain breadth-first search: the source of the expected values."""

import random
from collections import deque
from dataclasses import dataclass

import knightpath

Pair = tuple[int, int]


def leaps(a: int, b: int) -> list[Pair]:
    return sorted({(i * x, j * y) for x, y in [(a, b), (b, a)] for i in (1, -1) for j in (1, -1)})


ONE_WAY = [(3, 1), (-1, 2), (-1, -2), (0, -1)]
PIECES = [("knight", leaps(1, 2)), ("horse", leaps(1, 2)), ("2,3", leaps(2, 3)), (ONE_WAY, ONE_WAY)]


@dataclass
class Naive:
    width: int
    height: int
    blocked: set[Pair]
    piece: str | list[Pair]
    steps: list[Pair]

    @classmethod
    def drawn(cls, rng: random.Random) -> "Naive":
        width, height = rng.choice([(8, 8), (rng.randint(3, 14), rng.randint(3, 14)), (70, 66)])
        share = rng.choice([0, 0.15, 0.4])
        blocked = {(x, y) for x in range(width) for y in range(height) if rng.random() < share}
        return cls(width, height, blocked, *rng.choice([PIECES[0], *PIECES]))

    def board(self) -> knightpath.Board:
        return knightpath.Board(self.width, self.height, blocked=self.blocked, piece=self.piece)

    def square(self, rng: random.Random) -> Pair:
        return rng.randrange(self.width), rng.randrange(self.height)

    def moves(self, at: Pair, start: Pair) -> list[Pair]:
        def is_free(x: int, y: int) -> bool:
            is_inside = 0 <= x < self.width and 0 <= y < self.height
            return is_inside and ((x, y) == start or (x, y) not in self.blocked)

        x, y = at
        return [
            (x + dx, y + dy)
            for dx, dy in self.steps
            if is_free(x + dx, y + dy)
            and (self.piece != "horse" or is_free(x + int(dx / 2), y + int(dy / 2)))
        ]

    def search(self, start: Pair) -> tuple[dict[Pair, int], dict[Pair, int]]:
        """The distance to each square that can be reached, and the number of shortest routes."""
        distances, counts, queue = {start: 0}, {start: 1}, deque([start])
        while queue:
            at = queue.popleft()
            for landing in self.moves(at, start):
                if landing not in distances:
                    distances[landing] = distances[at] + 1
                    queue.append(landing)
                if distances[landing] == distances[at] + 1:
                    counts[landing] = counts.get(landing, 0) + counts[at]
        return distances, counts

    def is_walk(self, squares: list[Pair]) -> bool:
        return all(
            b in self.moves(a, squares[0]) for a, b in zip(squares, squares[1:], strict=False)
        )
