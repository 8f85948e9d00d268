"""Answers that can draw themselves. They draw the board as it is at that time."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, Generic, TypeVar

from . import _native
from ._types import Square, View

T = TypeVar("T", bound=Square)


def _is_flipped(view: View) -> bool:
    if view not in ("white", "black"):
        raise ValueError(f"expected the view 'white' or 'black', not {view!r}")
    return view == "black"


class Route(list[T], Generic[T]):
    """The squares of a route, both ends included. It is a list."""

    __slots__ = ("_asked", "_board")

    def __init__(self, squares: Iterable[T], board: _native.Board, asked: Sequence[Square]) -> None:
        self.extend(squares)
        self._board = board
        self._asked = asked

    @property
    def moves(self) -> int:
        """The number of moves."""
        return len(self) - 1

    def svg(self, *, view: View = "white", puzzle: bool = False) -> str:
        """A picture of the route or, as a `puzzle`, of only its question."""
        return self._board.draw_walk(self._asked, None if puzzle else self, _is_flipped(view))

    def _repr_svg_(self) -> str | None:
        with suppress(_native.LimitError):
            return self.svg()
        return None

    def __reduce__(self) -> tuple[type[list[T]], tuple[list[T]]]:
        """A copy or a pickle is a plain list, without the board."""
        return list, (list(self),)


class Tour(Route[T]):
    """Every square of a tour."""

    __slots__ = ("lower_bound", "stops", "stretches")

    stops: list[T]
    """The stops in the order of the walk. A closed tour has the first again at the end."""
    stretches: list[int]
    """The moves from each stop to the next."""
    lower_bound: int
    """No tour has fewer moves. It is less than `moves` only for an approximate one."""


class Field:
    """The distance of each square. `numpy.asarray` gives it by [y, x], with -1 for none."""

    __slots__ = ("_board", "_field")

    def __init__(self, field: _native.Field, board: _native.Board) -> None:
        self._field = field
        self._board = board

    def __getitem__(self, square: Square) -> int | None:
        """The distance of a square, or None if it is blocked or has no route."""
        return self._field.get(square)

    # Without this, Python would iterate by asking for the squares 0, 1, 2 and on.
    __iter__ = None

    @property
    def size(self) -> tuple[int, int]:
        """The board's width and height. On a huge one, only what `within` moves can span."""
        return self._field.size()

    @property
    def corner(self) -> tuple[int, int]:
        """The lowest square. It is (0, 0) unless the board is huge."""
        return self._field.corner()

    def rows(self) -> list[list[int | None]]:
        """The distances as lists, from the corner's row on."""
        width, height = self.size
        cells = memoryview(self._field.cells()).cast("i")
        rows = (cells[y * width : (y + 1) * width] for y in range(height))
        return [[None if moves < 0 else moves for moves in row] for row in rows]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:  # noqa: ANN401
        import numpy

        cells = numpy.frombuffer(self._field.cells(), numpy.int32).reshape(self.size[::-1])
        return numpy.asarray(cells, dtype)

    def svg(self, *, view: View = "white") -> str:
        """A heat map."""
        return self._board.draw_field(self._field, _is_flipped(view))

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        return f"<Field of {self.size[0]}x{self.size[1]} squares from {self.corner}>"
