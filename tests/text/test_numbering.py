from hypothesis import given
from hypothesis import strategies as st

from assocviewer.text.numbering import number_pieces


def assert_like_a_dict(text):
    pieces = [piece for piece in text.split(" ") if piece]
    distinct, numbers = number_pieces(text, " ", 1000)
    assert distinct == list(dict.fromkeys(pieces))
    assert [distinct[number] for number in numbers] == pieces


@given(st.lists(st.text("ab猫", max_size=20)))
def test_pieces_that_differ_anywhere(pieces):
    assert_like_a_dict(" ".join(pieces * 2))


def test_more_distinct_pieces_than_the_table_has_slots():
    assert_like_a_dict(" ".join(f"piece-number-{n % 200_000}" for n in range(300_000)))
