"""Arrays and nested lists as plain memory. NumPy is imported only for one of its own arrays."""

from collections.abc import Iterable
from typing import Any


def is_array(value: object) -> bool:
    return hasattr(value, "__array__")


def cells_of(grid: Iterable[Iterable[object]]) -> tuple[int, bytes]:
    """The width of a grid of numbers, and a byte for each cell that is 0 where the cell is."""
    refusal = "expected a map: text, or rows of one length whose numbers are 0 where it is free"
    if is_array(grid):
        import numpy

        array = numpy.asarray(grid)
        if array.ndim != 2 or array.dtype.kind not in "biuf":
            raise ValueError(refusal)
        return array.shape[1], (array != 0).tobytes()
    try:
        grid = list(grid)
        if any(isinstance(row, bytes | bytearray) for row in grid):
            raise ValueError("a map's rows are bytes: decode them")
        # `abs` refuses text, each character of which would count as an obstacle.
        rows = [bytes(bool(abs(cell)) for cell in row) for row in grid]  # type: ignore[arg-type]
    except TypeError as error:
        raise ValueError(refusal) from error
    if len({len(row) for row in rows}) != 1:
        raise ValueError(refusal)
    return len(rows[0]), b"".join(rows)


def numbers_of(pairs: object) -> tuple[Any, Any]:
    """An array of pairs as 64-bit integers, and an array for their answers."""
    import numpy

    array = numpy.asarray(pairs)
    if array.shape[1:] not in [(2,), (4,), (2, 2)] or array.dtype.kind not in "iu":
        raise ValueError("expected an array of integers with the shape (n, 2), (n, 4) or (n, 2, 2)")
    if array.dtype == numpy.uint64 and array.max(initial=0) > numpy.iinfo(numpy.int64).max:
        raise ValueError("a number in the array has more than 63 bits")
    numbers = numpy.require(array, numpy.int64, ["C_CONTIGUOUS", "ALIGNED"])
    return numbers.reshape(-1), numpy.empty(len(array), numpy.int64)
