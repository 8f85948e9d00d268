"""How does a knight get from here to there? This package answers exactly.

A square is a name such as "e4", a pair (x, y) that counts from 0, or the number y * width + x,
as python-chess has it. An answer's squares have the form of the question's first.

The functions here are for the chessboard, and `Board` is for any other. None means that there is
no route. Bad input is a `ValueError`, and a question that is too much work is a `LimitError`.
"""

from ._answers import Field, Route, Tour
from ._board import Board, source
from ._chessboard import count, field, nearest, next_move, reach, route, routes, tour
from ._native import LimitError, distance
from ._types import Square

__all__ = [
    "Board",
    "Field",
    "LimitError",
    "Route",
    "Square",
    "Tour",
    "count",
    "distance",
    "field",
    "nearest",
    "next_move",
    "reach",
    "route",
    "routes",
    "source",
    "tour",
]
