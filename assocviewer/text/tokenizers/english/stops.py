"""Full stops whose meaning shows only once the words around them are known."""

from dataclasses import replace

import numpy as np

from assocviewer.base.arrays import Ints
from assocviewer.base.threads import in_threads
from assocviewer.text.draft import Draft
from assocviewer.text.lexicon import WordClass, picked, word_set
from assocviewer.text.tokenizers.english.written import SPACE, STOP, Piece, forms_of, scan

NEVER_LAST = word_set("fig figs eq eqs pp approx resp dept gov sen gen lt sgt hon vols")
SELDOM_LAST = word_set(
    """
    al etc no nos ch chap sec ed eds ibid op cit ca inc ltd co corp para ref
    jan feb mar apr aug sep sept oct nov dec
    """
)
"""These end a sentence only before a capital."""
OPENERS = word_set(
    """
    the this that these those there i he she it we they you my our their his her its but and then
    in if when what however it's i'm
    """
)
"""With a capital, these begin a sentence even after an initial."""
WIDE_STOP, BLOCK_BYTES = "．".encode(), 2**19


def mend_sentences(draft: Draft) -> None:
    _go_on_after_abbreviations(draft)
    _end_after_initials(draft)
    _end_at_wide_stops(draft)


def _go_on_after_abbreviations(draft: Draft) -> None:
    tokens = draft.tokens
    never, seldom = (
        {word for word in words if not draft.is_undone(word)} for words in (NEVER_LAST, SELDOM_LAST)
    )
    is_listed, is_never, is_no = map(forms_of(draft).having, (never | seldom, never, ["no"]))
    ends = np.flatnonzero(draft.has(is_listed, tokens.sentence_bounds[1:-1] - 1))
    last = tokens.sentence_bounds[ends + 1] - 1
    following = tokens.text[tokens.starts[last + 1]]
    # "No." is also a whole answer, so it needs a number.
    goes_on = draft.has(is_never, last) | (following - ord("0") < 10)
    goes_on |= (following - ord("a") < 26) & ~draft.has(is_no, last)
    ends = ends[(goes_on & draft.gap_is(last, ". ")) | draft.gap_is(last, ". (", ". [")]
    if len(ends):
        draft.tokens = replace(
            tokens,
            sentence_bounds=np.delete(tokens.sentence_bounds, ends + 1),
            sentence_starts=np.delete(tokens.sentence_starts, ends + 1),
            sentence_stops=np.delete(tokens.sentence_stops, ends),
        )


def _end_after_initials(draft: Draft) -> None:
    """As in "We left the U.S. It was late", and after a.m. and p.m."""
    tokens, text = draft.tokens, draft.tokens.text

    def look(piece: Piece) -> tuple[Ints, Ints]:
        places = np.flatnonzero(piece.lengths == 1)
        places = places[text.take(piece.starts[places] + 1) == STOP]
        return places, text.take(piece.starts[places])

    last, letters = scan(draft, look)
    last = last[((letters - ord("A") < 26) | (letters == ord("m"))) & draft.gap_is(last, ". ")]
    last = last[draft.has(forms_of(draft).having(OPENERS), last + 1)]
    last = last[text[tokens.starts[last + 1]] - ord("A") < 26]
    # Not the I of "H. I. Jones", nor the label in "Q. What is it?"
    is_label = tokens.sentence_bounds[tokens.sentence_of(last)] == last
    last = last[(text[draft.stops(last + 1)] == SPACE) & ~is_label]
    _end_before(draft, last + 1, draft.stops(last) + 1)


def _end_at_wide_stops(draft: Draft) -> None:
    """Folding makes ． a dot, which ends nothing before a letter or digit."""
    tokens, size = draft.tokens, len(WIDE_STOP)

    def find(start: int) -> Ints:
        block = tokens.text[start : start + BLOCK_BYTES + 1]
        return (
            start + 2 + np.flatnonzero((block[:-1] == WIDE_STOP[1]) & (block[1:] == WIDE_STOP[2]))
        )

    stops = np.concatenate([*in_threads(find, range(0, len(tokens.text) + 1, BLOCK_BYTES))])
    stops = stops[tokens.holds(stops - size, stops, ["．"])]
    following = tokens.starts.searchsorted(stops.astype(tokens.starts.dtype))
    following, first = np.unique(following, return_index=True)
    following, stops = following[following > 0], stops[first[following > 0]]
    # It stands inside ３．１４ and Ｕ．Ｓ．, and after the number of an item.
    forms = picked(draft.lexicon.forms, draft.entries[following - 1])
    is_short = np.array([len(form) == 1 and form.isascii() for form in forms], bool)
    is_short |= draft.has(draft.lexicon.of_class(WordClass.NUMERAL), following - 1)
    gaps = stops - draft.stops(following - 1)
    ends = gaps > np.where(is_short, size, 0)
    _end_before(draft, following[ends], stops[ends])


def _end_before(draft: Draft, positions: Ints, stops: Ints) -> None:
    """Let sentences begin with these tokens, and at these bytes, unless they do already."""
    tokens, bounds = draft.tokens, draft.tokens.sentence_bounds
    at = bounds.searchsorted(positions)
    if (is_new := bounds[at] != positions).any():
        at, stops = at[is_new], stops[is_new]
        draft.tokens = replace(
            tokens,
            sentence_bounds=np.insert(bounds, at, positions[is_new]),
            sentence_starts=np.insert(tokens.sentence_starts, at, stops),
            sentence_stops=np.insert(tokens.sentence_stops, at - 1, stops),
        )
