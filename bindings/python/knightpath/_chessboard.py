"""One question on the chessboard. Each takes the options of `Board`, and is its method."""

from collections.abc import Iterable
from typing import TypedDict, Unpack

from ._answers import Field, Route, Tour
from ._board import Board
from ._types import Blocked, Form, Piece, Square


class Options(TypedDict, total=False):
    blocked: Blocked
    piece: Piece
    fen: str | None
    safe: bool


def next_move(
    start: Form, target: Square, *, within: int | None = None, **board: Unpack[Options]
) -> Form | None:
    """Where to move first."""
    return Board(**board).next_move(start, target, within=within)


def route(
    start: Form, target: Square, *, within: int | None = None, **board: Unpack[Options]
) -> Route[Form] | None:
    """One shortest route."""
    return Board(**board).route(start, target, within=within)


def routes(
    start: Form,
    target: Square,
    *,
    within: int | None = None,
    limit: int | None = None,
    **board: Unpack[Options],
) -> list[Route[Form]]:
    """Every shortest route, or the first `limit` of them."""
    return Board(**board).routes(start, target, within=within, limit=limit)


def count(
    start: Square, target: Square, *, within: int | None = None, **board: Unpack[Options]
) -> int:
    """The number of shortest routes."""
    return Board(**board).count(start, target, within=within)


def reach(start: Form, *, within: int | None = None, **board: Unpack[Options]) -> list[list[Form]]:
    """The squares at each distance."""
    return Board(**board).reach(start, within=within)


def nearest(
    start: Form, targets: Iterable[Square], *, within: int | None = None, **board: Unpack[Options]
) -> Route[Form] | None:
    """A route to the nearest target."""
    return Board(**board).nearest(start, targets, within=within)


def field(
    *squares: Square, toward: bool = False, within: int | None = None, **board: Unpack[Options]
) -> Field:
    """The distance from the nearest of the squares to every other or, `toward` them, back."""
    return Board(**board).field(*squares, toward=toward, within=within)


def tour(
    stops: Iterable[Form],
    *,
    open: bool = False,
    in_order: bool = False,
    approx: bool = False,
    all_squares: bool = False,
    within: int | None = None,
    **board: Unpack[Options],
) -> Tour[Form] | None:
    """The shortest walk from the first stop through the others."""
    return Board(**board).tour(
        stops, open=open, in_order=in_order, approx=approx, all_squares=all_squares, within=within
    )
