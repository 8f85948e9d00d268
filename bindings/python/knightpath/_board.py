"""Any board, and its questions."""

from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self, overload

from . import _arrays, _native
from ._answers import Field, Route, Tour
from ._types import Blocked, Form, Layout, Piece, Square

if TYPE_CHECKING:
    from numpy import int64, integer
    from numpy.typing import NDArray


class Board:
    """A rectangle or the plane, with its obstacles and its piece. Keep it for many questions.

    An obstacle on a start is ignored, and a blocked target has no route. Each question's `within`
    treats anything farther than so many moves as having none. Threads may share a board.
    """

    __slots__ = ("_native",)

    def __init__(
        self,
        width: int = 8,
        height: int | None = None,
        *,
        blocked: Blocked = (),
        piece: Piece = "knight",
        fen: str | None = None,
        safe: bool = False,
    ) -> None:
        """A board with sides of up to 10^18. It is square unless it has a `height`.

        With a `fen`, the knight on a question's start is lifted, the other pieces block, and the
        last move may capture. A `safe` knight keeps off the squares that the other side attacks.
        """
        size = (width, width if height is None else height)
        self._native = _native.Board(size, blocked, piece, fen, bool(safe))

    @classmethod
    def _of(cls, native: _native.Board) -> Self:
        board = cls.__new__(cls)
        board._native = native
        return board

    @classmethod
    def plane(cls, *, blocked: Iterable[Square] = (), piece: Piece = "knight") -> Self:
        """The board without edges, for coordinates within ±10^18."""
        return cls._of(_native.Board(None, blocked, piece, None, False))

    @classmethod
    def from_map(
        cls,
        map: str | PathLike[str] | Iterable[Iterable[object]],
        *,
        piece: Piece = "knight",
        free: str | None = None,
        walls: str | None = None,
        marks: str | None = None,
    ) -> Self:
        """A map, whose square (0, 0) is the first cell of the first row.

        It is text, a `Path` to a file of text, a list of rows of text, or an array or nested
        lists with 0 where it is free. In text, `free` and `walls` say what the cells mean, and
        each of the `marks` is a free cell that stands for its square; by default those of "SKEGH".
        """
        if isinstance(map, PathLike):
            map = Path(map).read_text(encoding="utf-8")
        elif isinstance(map, list | tuple) and all(isinstance(row, str) for row in map):
            map = "\n".join(map)
        if isinstance(map, str):
            return cls._of(_native.Board.from_text(map, piece, free, walls, marks))
        if (free, walls, marks) != (None, None, None):
            raise ValueError("free, walls and marks are for a map of text")
        return cls._of(_native.Board.from_cells(*_arrays.cells_of(map), piece))

    @property
    def size(self) -> tuple[int, int] | None:
        """The width and the height, or None for the plane."""
        return self._native.size()

    @property
    def piece(self) -> str:
        """The piece that moves. It can be set."""
        return self._native.piece()

    @piece.setter
    def piece(self, piece: Piece) -> None:
        self._native.set_piece(piece)

    def block(self, *squares: Square) -> None:
        """Puts obstacles on the squares."""
        self._native.set_blocked(squares, True)

    def free(self, *squares: Square) -> None:
        """Takes any obstacles off the squares."""
        self._native.set_blocked(squares, False)

    def is_blocked(self, square: Square) -> bool:
        """Whether the square holds an obstacle. The pieces of a FEN are none."""
        return self._native.is_blocked(square)

    def marked(self, mark: str) -> list[Any]:
        """The squares with this mark of a map, or this piece of a FEN."""
        return self._native.marked(mark)

    def prepare(self, *, threads: int = 1) -> Self:
        """Builds a table that answers distances and next moves without a search, until an edit.

        It takes up to 2^18 free squares. An empty board and a position need none, and get none.
        """
        self._native.prepare(threads)
        return self

    @property
    def is_prepared(self) -> bool:
        """Whether a table from `prepare` answers."""
        return self._native.is_prepared()

    def distance(self, start: Square, target: Square, *, within: int | None = None) -> int | None:
        """The fewest moves."""
        return self._native.distance(start, target, within)

    @overload
    def distances(
        self, pairs: "NDArray[integer[Any]]", *, within: int | None = None
    ) -> "NDArray[int64]": ...
    @overload
    def distances(
        self, pairs: Iterable[Sequence[Square]], *, within: int | None = None
    ) -> list[int | None]: ...
    def distances(
        self, pairs: Iterable[Any], *, within: int | None = None
    ) -> "NDArray[int64] | list[int | None]":
        """The distance of each pair of a start and a target.

        An array has the shape (n, 2) for the squares' numbers, and (n, 4) or (n, 2, 2) for their
        coordinates. Its answer is an array, with -1 where there is no route.
        """
        if not _arrays.is_array(pairs):
            try:
                return [self._native.distance(start, target, within) for start, target in pairs]
            except TypeError as error:
                raise ValueError("expected pairs of a start and a target") from error
        numbers, answers = _arrays.numbers_of(pairs)
        self._native.distances(numbers, answers, within)
        return answers  # type: ignore[no-any-return]

    def next_move(self, start: Form, target: Square, *, within: int | None = None) -> Form | None:
        """Where to move first. It is also None if the piece is on its target."""
        return self._native.next_move(start, target, within)

    def route(
        self, start: Form, target: Square, *, within: int | None = None
    ) -> Route[Form] | None:
        """One shortest route."""
        squares = self._native.route(start, target, within)
        return None if squares is None else Route(squares, self._native, (start, target))

    def lazy_route(
        self, start: Form, target: Square, *, within: int | None = None
    ) -> Iterator[Form] | None:
        """The same route a square at a time, so that it can have any length."""
        return self._native.lazy_route(start, target, within)

    def routes(
        self, start: Form, target: Square, *, within: int | None = None, limit: int | None = None
    ) -> list[Route[Form]]:
        """Every shortest route, or the first `limit` of them."""
        found = self._native.routes(start, target, within, limit)
        return [Route(squares, self._native, (start, target)) for squares in found]

    def count(self, start: Square, target: Square, *, within: int | None = None) -> int:
        """The number of shortest routes."""
        return self._native.count(start, target, within)

    def reach(self, start: Form, *, within: int | None = None) -> list[list[Form]]:
        """The squares at each distance, from the start's own on."""
        return self._native.reach(start, within)

    def nearest(
        self, start: Form, targets: Iterable[Square], *, within: int | None = None
    ) -> Route[Form] | None:
        """A route to the nearest target. A tie goes to the one listed first."""
        squares = self._native.nearest(start, targets, within)
        return None if squares is None else Route(squares, self._native, (start, squares[-1]))

    def field(self, *squares: Square, toward: bool = False, within: int | None = None) -> Field:
        """The distance from the nearest of the squares to every other or, `toward` them, back."""
        return Field(self._native.field(squares, bool(toward), within), self._native)

    def tour(
        self,
        stops: Iterable[Form],
        *,
        open: bool = False,
        in_order: bool = False,
        approx: bool = False,
        all_squares: bool = False,
        within: int | None = None,
    ) -> Tour[Form] | None:
        """The shortest walk from the first stop through the others, and back unless it is `open`.

        `in_order` keeps the order of the stops. `approx` settles for a good tour of up to 2,000.
        With `all_squares` there is one stop, and the walk visits every free square.
        """
        kinds = [bool(open), bool(in_order), bool(approx), bool(all_squares)]
        found = self._native.tour(stops, kinds, within)
        if found is None:
            return None
        tour = Tour(found[0], self._native, found[1][:1] if all_squares else found[1])
        _, tour.stops, tour.stretches, tour.lower_bound = found
        return tour

    def copy(self) -> Self:
        """A board of its own, for edits or for another thread."""
        return self._of(self._native.copy())

    __copy__ = copy

    def __deepcopy__(self, _: object) -> Self:
        return self.copy()

    def __repr__(self) -> str:
        outline = "the plane" if self.size is None else "{}x{}".format(*self.size)
        return f"<Board of {outline} for the piece {self.piece}>"


def source(
    language: Literal["rust", "c"],
    *boards: Board,
    to: Iterable[Square] = (),
    name: str = "knight",
    layout: Layout | None = None,
    max_bytes: int | None = None,
) -> str:
    """A lookup table for the boards as source code, as `knight table` writes it.

    With goals in `to`, it holds only the way to the nearest.
    """
    if not all(isinstance(board, Board) for board in boards):
        raise ValueError("expected a language, and then boards")
    goals = list(to) if isinstance(to, Iterator) else to
    levels = [(board._native, goals) for board in boards]
    return _native.source(levels, language, name, layout, max_bytes)
