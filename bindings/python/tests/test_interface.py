"""Forms of squares, maps, positions, pictures, errors and threads."""

import copy
import doctest
import itertools
import math
import os
import pickle
import random
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree

import chess
import numpy
import pytest

import knightpath
from knightpath import Board, LimitError

FEN = "7N/8/8/3q4/8/8/8/8"


def test_the_manual() -> None:
    page = Path(__file__).parents[3] / "docs" / "python.md"
    examples = doctest.DocTestParser().get_doctest(
        page.read_text().replace("```", ""), {}, page.name, str(page), 0
    )
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted > 10 and not result.failed


def test_python_chess_agrees() -> None:
    for start, target in itertools.product(chess.SQUARES, repeat=2):
        assert knightpath.distance(start, target) == chess.square_knight_distance(start, target)
    occupied = chess.Board().occupied
    for blocked in [occupied, chess.SquareSet(occupied)]:
        assert knightpath.distance(chess.B1, chess.D5, blocked=blocked) == 2
        assert knightpath.distance(chess.B1, chess.D2, blocked=blocked) is None


def test_answers_have_the_form_of_the_first_square() -> None:
    assert knightpath.route("A1", 27) == ["a1", "c2", "d4"]
    assert knightpath.route(numpy.int8(0), "d4") == [0, 10, 27]
    for start in [(0, 0), [0, 0], numpy.zeros(2, int), "0,0"]:
        assert knightpath.route(start, "d4") == [(0, 0), (2, 1), (3, 3)]
    side = 10**18
    assert Board(side).next_move(side * side - 1, 0) == side * side - 1 - 2 * side - 1
    assert Board.plane().route("a1", "b2") == ["a1", (2, -1), "b2"]


def test_numbers_of_any_size() -> None:
    far = (10**18, 3)
    assert Board.plane(blocked=[(2, 1)]).distance((0, 0), far) == 500_000_000_000_000_001
    assert next(
        itertools.islice(Board.plane().lazy_route((0, 0), (2 * 10**9, 10**9)), 2, None)
    ) == (4, 2)
    # On two rows, a piece that steps right or up has one route for each place of its step up.
    assert Board.plane(piece=[(1, 0), (0, 1)]).count((0, 0), (500, 1)) == 501
    assert Board(200, piece="0,1").count((0, 0), (199, 199)) == math.comb(398, 199)


def test_every_form_of_a_map(tmp_path: Path) -> None:
    rows = ["S..#", ".#..", "...E"]
    cells = [[int(cell == "#") for cell in row] for row in rows]
    (tmp_path / "map.txt").write_bytes(("\ufeff" + "\r\n".join(rows)).encode())
    forms = ["\n".join(rows), rows, tmp_path / "map.txt", cells, numpy.array(cells, bool)]
    forms += [numpy.array(cells, float).T.copy().T, 256 * numpy.array(cells)]
    for form in forms:
        assert Board.from_map(form).field((0, 0)).rows() == [
            [0, 3, 2, None],
            [3, None, 1, 2],
            [2, 1, 4, 3],
        ]
    marked = Board.from_map("A~x\nx~B", walls="x", marks="AB")
    assert marked.route("A", "B") == [(0, 0), (2, 1)] and marked.marked("B") == [(2, 1)]


def test_positions() -> None:
    assert knightpath.route("N", "c8", fen=FEN, safe=True) == ["h8", "g6", "e7", "c8"]
    board = Board(fen=FEN)
    assert board.distance("h8", "d5") == board.field("N")["q"] == 3 and "d5" in board.reach("N")[3]
    assert board.distances(numpy.array([[chess.H8, chess.D5]])).tolist() == [3]
    hunt = Board(fen="8/8/3p4/2p5/8/8/8/N7", safe=True)
    assert hunt.tour(["a1", *hunt.marked("p")], open=True).stops == ["a1", "d6", "c5"]


def test_large_tours() -> None:
    tour = Board(30).tour([(0, 0)], all_squares=True)
    assert tour.moves == len(set(tour)) == 900
    stops = random.Random(1).sample(range(2500), 300)
    near = Board(50).tour(stops, approx=True)
    assert set(near.stops) == set(stops) and near.lower_bound <= near.moves


def test_answers_draw_themselves() -> None:
    board = Board(fen=FEN, safe=True)
    answers = [board.route("h8", "c8"), board.field("h8"), knightpath.tour(["a1", "h8", "a8"])]
    for answer in [*answers, Board.plane().field((0, 0), within=3)]:
        assert ElementTree.fromstring(answer._repr_svg_()).tag.endswith("svg")
        assert answer.svg(view="black") != answer.svg()
    assert len(answers[0].svg(puzzle=True)) < len(answers[0].svg())
    assert Board.plane().route((0, 0), (400_000, 0))._repr_svg_() is None
    assert pickle.loads(pickle.dumps(answers[0])) == answers[0]


def test_generated_source_compiles_and_answers(tmp_path: Path) -> None:
    table = knightpath.source("c", Board(9, 10, blocked=["b1"], piece="horse"), name="horse")
    (tmp_path / "main.c").write_text(table + "int main(void) { return horse_distance(0, 11); }")
    subprocess.run(["cc", "main.c", "-o", "main"], cwd=tmp_path, check=True)
    assert subprocess.run([tmp_path / "main"]).returncode == 3
    pack = knightpath.source("rust", Board(5), Board(6), to=["a1"], layout="goal")
    assert "fn knight_next(level: usize, from: usize)" in pack
    assert "layout `search`" in knightpath.source("c", Board(20, blocked=[7]), max_bytes=200)


BAD_SQUARES = [
    "i1",
    "",
    "x",
    "a0",
    "\ud800",
    64,
    -1,
    10**40,
    1.0,
    True,
    None,
    (1,),
    (1, 2, 3),
    (8, 0),
]
BAD_SQUARES += [(0.5, 1), (10**30, 0), b"a1", {}, {0, 1}, object()]


@pytest.mark.parametrize("square", BAD_SQUARES, ids=ascii)
def test_a_bad_square_is_a_value_error(square: object) -> None:
    for ask in [knightpath.distance, knightpath.route, knightpath.field]:
        with pytest.raises(ValueError):
            ask("a1", square)


@pytest.mark.parametrize(
    "call",
    [
        lambda: Board(0),
        lambda: Board(10**18 + 1),
        lambda: Board("8"),
        lambda: Board(9, blocked=1),
        lambda: Board(blocked=-1),
        lambda: Board(blocked="a1"),
        lambda: Board(blocked=itertools.count()),
        lambda: Board(piece="rook"),
        lambda: Board(piece=[]),
        lambda: Board(piece=(2, 3)),
        lambda: Board(fen="8/8"),
        lambda: Board(9, fen=FEN),
        lambda: Board(fen=FEN, piece="camel"),
        lambda: Board(safe=True),
        lambda: Board(fen=FEN).distance("d5", "a1"),
        lambda: Board.plane().distance(0, 1),
        lambda: Board.plane().reach("a1"),
        lambda: Board.from_map("..\n."),
        lambda: Board.from_map([[0, 0], [0]]),
        lambda: Board.from_map([[".", "#"]]),
        lambda: Board.from_map(numpy.zeros((0, 3))),
        lambda: Board.from_map(7),
        lambda: Board.from_map([b"..", b".."]),
        lambda: Board().nearest((0, 0), (3, 3)),
        lambda: Board.from_map("..\n..").distance("a1", "b2"),
        lambda: Board().distance(0, 1, within=-1),
        lambda: Board().distances(numpy.array([[0, 64]])),
        lambda: Board().distances(numpy.array([[0.0, 1.0]])),
        lambda: Board.plane().distances(numpy.array([[0, 0, 2**64 - 1, 0]], "u8")),
        lambda: Board().distances([1, 2]),
        lambda: Board().field(),
        lambda: Board().tour([]),
        lambda: Board().tour([0, 1], all_squares=True),
        lambda: Board().prepare(threads=0),
        lambda: knightpath.source("c", Board(), name="a; b"),
        lambda: knightpath.source("go", Board()),
        lambda: knightpath.source("c"),
    ],
)
def test_bad_input_is_a_value_error(call: Callable[[], object]) -> None:
    with pytest.raises(ValueError):
        call()


@pytest.mark.parametrize(
    "call",
    [
        lambda: Board.plane().route((0, 0), (10**15, 0)),
        lambda: Board(1000).routes((0, 0), (999, 998)),
        lambda: Board(10**6).field(0),
        lambda: Board(600, blocked=[5]).prepare(),
        lambda: Board(100).tour(range(201)),
        lambda: knightpath.source("c", Board(), max_bytes=1),
    ],
)
def test_a_limit_has_its_own_exception(call: Callable[[], object]) -> None:
    with pytest.raises(LimitError, match="limit"):
        call()


@pytest.mark.parametrize(
    "work",
    [
        lambda board: board.prepare(),
        lambda board: board.distances(
            numpy.random.default_rng(1).integers(250_000, size=(10**7, 2))
        ),
        lambda board: board.tour(random.Random(1).sample(range(250_000), 2000), approx=True),
    ],
)
def test_long_work_heeds_ctrl_c(work: Callable[[Board], object]) -> None:
    board = Board(500, blocked=[(2, 1)], piece="gnu")
    # The timer is another Python thread, so it fires only if the work lets go of the GIL.
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        work(board)
    board.block((1, 2))
    assert not board.is_prepared and board.distance((0, 0), (3, 1)) == 1


def test_a_board_answers_during_its_own_long_work() -> None:
    board, answers = Board(500, blocked=[(2, 1)]), []

    def ask_and_stop(*_: object) -> None:
        answers.append(board.distance((0, 0), (1, 2)))
        raise KeyboardInterrupt

    usual = signal.signal(signal.SIGALRM, ask_and_stop)
    signal.setitimer(signal.ITIMER_REAL, 0.1)
    with pytest.raises(KeyboardInterrupt):
        board.prepare()
    signal.signal(signal.SIGALRM, usual)
    assert answers == [1]


def test_a_copy_is_a_board_of_its_own() -> None:
    board = Board(20, blocked=[(2, 1)]).prepare()
    for other in [board.copy(), copy.copy(board), copy.deepcopy(board)]:
        other.block((1, 2))
        assert (board.distance(0, 41), other.distance(0, 41)) == (1, None) and board.is_prepared


def test_a_bounded_field_keeps_its_coordinates() -> None:
    cells = numpy.asarray(knightpath.field((4, 3), within=1))
    assert (cells.shape, cells[3, 4], cells[5, 5], (cells >= 0).sum()) == ((8, 8), 0, 1, 9)
    far = Board.plane().field((100, 50), within=1)
    assert (far.corner, far.size, far.rows()[2][2]) == ((98, 48), (5, 5), 0)


def test_threads_share_a_board() -> None:
    board, answers = Board(300, blocked=[(2, 1)]), []
    expected = board.distance((0, 0), (299, 299))

    def ask() -> None:
        answers.extend(board.field((0, 0))[299, 299] for _ in range(50))

    threads = [threading.Thread(target=ask) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert answers == [expected] * 200


def test_numpy_is_not_needed() -> None:
    program = """
import sys
sys.modules["numpy"] = None
from knightpath import Board
board = Board.from_map([[0, 0, 0], [0, 1, 0]])
print(board.field(0).rows(), board.distances([(0, 5)]))
"""
    output = subprocess.check_output([sys.executable, "-I", "-c", program], text=True)
    assert output == "[[0, None, None], [None, None, 1]] [1]\n"
