"""The kinds of value that the package takes."""

from collections.abc import Iterable, Sequence
from typing import Literal, SupportsIndex, TypeAlias, TypeVar

Square: TypeAlias = str | SupportsIndex | Iterable[SupportsIndex]
"""A name, the number y * width + x, or a pair (x, y)."""

Form = TypeVar("Form", str, int, tuple[int, int], Square)
"""The form of a question's first square, and so of its answer's.

Squares without names are pairs, whatever this says. So on a map, typed code asks from `marked`.
"""

Blocked: TypeAlias = int | Iterable[Square]
"""Squares or, on the chessboard, a bitboard."""

Piece: TypeAlias = str | Iterable[Sequence[int]]
"""A name, legs such as "2,3", leapers joined by "+", or the moves as pairs (dx, dy)."""

View: TypeAlias = Literal["white", "black"]
Layout: TypeAlias = Literal["full", "offsets", "pairs", "goal", "labels", "search"]
