"""The kinds of value that the package takes."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias, TypeVar

Square: TypeAlias = str | int | Sequence[int]
"""A name, the number y * width + x, or a pair (x, y)."""

Form = TypeVar("Form", str, int, tuple[int, int])
"""The form of a question's first square, and so of its answer's."""

Blocked: TypeAlias = int | Iterable[Square]
"""Squares or, on the chessboard, a bitboard."""

Piece: TypeAlias = str | Iterable[Sequence[int]]
"""A name, legs such as "2,3", leapers joined by "+", or the moves as pairs (dx, dy)."""

View: TypeAlias = Literal["white", "black"]
Layout: TypeAlias = Literal["full", "offsets", "pairs", "goal", "labels", "search"]
