"""Each figure beside a peer's: `pytest tests/speed.py`.

`KNIGHTPATH_MAPS=FOLDER` uses that folder's `.map` files in place of generated maps.
"""

import os
import random
from collections.abc import Callable
from pathlib import Path

import chess
import numpy
import pytest
import scipy.sparse
from naive import leaps
from pytest_benchmark.fixture import BenchmarkFixture

import knightpath

FOLDER = os.environ.get("KNIGHTPATH_MAPS")
MAPS = sorted(path.name for path in Path(FOLDER).glob("*.map")) if FOLDER else [10, 25, 40]


@pytest.mark.parametrize(
    "distance", [knightpath.distance, chess.square_knight_distance], ids=["ours", "python-chess"]
)
def test_4096_distances(benchmark: BenchmarkFixture, distance: Callable[[int, int], int]) -> None:
    rng = random.Random(1)
    pairs = [(rng.randrange(64), rng.randrange(64)) for _ in range(4096)]
    benchmark.group = "4,096 distances on 8x8"
    answers = benchmark(lambda: [distance(start, target) for start, target in pairs])
    assert answers == [chess.square_knight_distance(*pair) for pair in pairs]


def walls_of(name: str | int) -> numpy.ndarray:
    if isinstance(name, int):
        return numpy.random.default_rng(1).random((512, 512)) < name / 100
    rows = (Path(FOLDER) / name).read_text().split()[7:]
    return numpy.array([[cell not in ".GS" for cell in row] for row in rows])


def graph_of(walls: numpy.ndarray) -> scipy.sparse.csr_array:
    """The knight's moves among the free squares, which are numbered row by row."""
    y, x = numpy.nonzero(~walls)
    numbers = numpy.full(numpy.add(walls.shape, 4), -1, numpy.int32)
    numbers[y + 2, x + 2] = numpy.arange(len(x))
    landings = numpy.stack([numbers[y + 2 + dy, x + 2 + dx] for dx, dy in leaps(1, 2)], axis=1)
    starts = numpy.nonzero(landings >= 0)[0].astype(numpy.int32)
    moves = (numpy.ones(len(starts)), (starts, landings[landings >= 0]))
    return scipy.sparse.csr_array(moves, shape=(len(x), len(x)))


@pytest.mark.parametrize("side", ["ours", "scipy"])
@pytest.mark.parametrize("name", MAPS)
def test_8_fields(benchmark: BenchmarkFixture, name: str | int, side: str) -> None:
    walls = walls_of(name)
    board, graph, free = knightpath.Board.from_map(walls), graph_of(walls), numpy.argwhere(~walls)
    starts = random.Random(1).sample(range(len(free)), 8)
    squares = {start: (int(free[start][1]), int(free[start][0])) for start in starts}
    fields = {
        "ours": lambda start: numpy.asarray(board.field(squares[start])),
        "scipy": lambda start: scipy.sparse.csgraph.dijkstra(graph, indices=start, unweighted=True),
    }
    expected = numpy.nan_to_num(fields["scipy"](starts[0]), posinf=-1)
    assert (fields["ours"](starts[0])[~walls] == expected).all()
    benchmark.group = f"8 fields on the map {name}"
    benchmark(lambda: [fields[side](start).size for start in starts])


BOARDS = {
    "8x8": lambda: knightpath.Board(),
    "8x8 with obstacles": lambda: knightpath.Board(blocked=0x0042_0018_0081_2400),
    "an empty board of side 10^9": lambda: knightpath.Board(10**9),
    "a prepared map": lambda: knightpath.Board.from_map(walls_of(25)[:200, :200]).prepare(),
}


@pytest.mark.parametrize("name", BOARDS)
def test_a_million_pairs(benchmark: BenchmarkFixture, name: str) -> None:
    """`cargo bench --bench arrays` has the library's time for the same work."""
    board = BOARDS[name]()
    rng = numpy.random.default_rng(1)
    pairs = rng.integers(board.size[0], size=(10**6, 4))
    if board.is_prepared:
        free = numpy.argwhere(~walls_of(25)[:200, :200])[:, ::-1]
        pairs = rng.choice(free, (10**6, 2)).reshape(-1, 4)
    benchmark.group = "A million pairs"
    answers = benchmark(board.distances, pairs)
    for pair, moves in zip(pairs[:1000], answers, strict=False):
        assert board.distance(pair[:2], pair[2:]) == (None if moves < 0 else moves)
