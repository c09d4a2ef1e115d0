"""Names and helpers for numpy arrays. A comment beside an array gives its shape: `(cells, states)`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

BoolArray = NDArray[np.bool_]
IntArray = NDArray[np.integer[Any]]  # of any width: numpy's default has 32 bits in a browser, so name a dtype
FloatArray = NDArray[np.floating[Any]]
ComplexArray = NDArray[np.complexfloating[Any, Any]]  # points of the plane, as x + iy

CACHED_ENTRIES = 16_384  # an array of this size stays in the processor's cache


def as_bytes(rows: IntArray) -> NDArray[np.void]:
    """Each row of numbers from 0 up as one value. With the high bytes first, they sort as the rows do."""
    big_endian = np.ascontiguousarray(rows, dtype=rows.dtype.newbyteorder(">"))
    return big_endian.view(f"V{big_endian.shape[1] * big_endian.itemsize}").ravel()
