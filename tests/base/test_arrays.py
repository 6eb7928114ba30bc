import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from assocviewer.base.arrays import Growing


@given(st.lists(st.lists(st.integers(0, 255), max_size=30), max_size=10))
def test_a_growing_array_is_its_pieces_joined(pieces):
    growing, expected = Growing(np.uint8), []
    for piece in pieces:
        growing.extend(piece)
        expected += piece
        assert len(growing) == len(expected)
        assert growing.array.tolist() == expected
    assert growing.array.dtype == np.uint8
