"""df and df2 of every string that matters, from a suffix tree that is grown a level at a time.

A string that fewer than three passages repeat can be no word, and neither can any string that
starts with it. So each level sorts only the suffixes that are still alive.
"""

from dataclasses import dataclass

import numpy as np

from assocviewer.arrays import Ints
from assocviewer.pairs.blocks import (
    BLOCK,
    Step,
    blocks,
    bounds_of,
    group_positions,
    no_step,
    runs,
    stable_order,
)
from assocviewer.pairs.characters import BREAK, Characters
from assocviewer.text.corpus import count_each

MIN_DF2 = 3
LONGEST = 20
ROOT = 0


@dataclass(frozen=True, eq=False)
class Substrings:
    """One node for each string. `ROOT` is the empty one."""

    parents: Ints
    """The string without its last character."""
    lengths: Ints
    samples: Ints
    """Where the string first occurs."""
    df: Ints
    df2: Ints
    longest: Ints
    """For each character of the corpus, the longest string that starts there."""


def count_substrings(characters: Characters, step: Step) -> Substrings:
    ids, width = characters.ids, len(characters.alphabet)
    counts = count_each(ids, width)
    by_character, bounds = group_positions(ids, counts, step), bounds_of(counts)[BREAK + 1 :]
    longest, columns, size = np.zeros(len(ids), np.int32), [np.zeros((5, 1), np.int32)], 1
    for part in blocks(bounds, step):
        at = by_character[bounds[part.start] : bounds[part.stop]]
        passages = np.empty_like(at)
        for start in range(0, len(at), BLOCK):
            asked = at[start : start + BLOCK]
            passages[start : start + BLOCK] = characters.passage_bounds.searchsorted(asked, "right")
        pending = [(at, passages, 1)]
        while pending:
            step(bounds[part.start] / len(ids))
            at, passages, length = pending.pop()
            following = ids[at + (length - 1)]
            order = stable_order(longest[at].astype(np.int64) * width + following)
            order = order[following[order] != BREAK]
            step(bounds[part.start] / len(ids))
            at, passages = at[order], passages[order]
            starts, sizes = runs(longest[at].astype(np.int64) * width + following[order])
            df, df2 = _document_frequencies(passages, starts)
            alive = df2 >= MIN_DF2
            samples = at[starts[alive]]
            nodes = longest[samples], np.full(len(samples), length), samples, df[alive], df2[alive]
            columns.append(np.stack(nodes).astype(np.int32))
            at, passages = (column[np.repeat(alive, sizes)] for column in (at, passages))
            longest[at] = np.repeat(np.arange(size, size + len(samples)), sizes[alive])
            size += len(samples)
            if length < LONGEST:
                edges = bounds_of(sizes[alive])
                for strings in blocks(edges, no_step):
                    members = slice(edges[strings.start], edges[strings.stop])
                    pending.append((at[members], passages[members], length + 1))
    parents, lengths, samples, df, df2 = np.concatenate(columns, axis=1)
    return Substrings(parents, lengths, samples, df, df2, longest)


def _document_frequencies(passages: Ints, starts: Ints) -> tuple[Ints, Ints]:
    """Each string's occurrences begin at one of `starts` and are in text order."""
    is_first = np.diff(passages, prepend=-1) != 0
    is_first[starts] = True
    is_second = np.append(False, is_first[:-1] & ~is_first[1:])[: len(passages)]
    df, df2 = (np.add.reduceat(flags, starts, dtype=np.int32) for flags in (is_first, is_second))
    return df, df2
