"""Cut text into the pieces with the highest total score (Takeda and Umemura)."""

import unicodedata

import numpy as np

from assocviewer.arrays import Flags, Floats, Ints
from assocviewer.pairs.blocks import places, runs, stable_order
from assocviewer.pairs.characters import BREAK
from assocviewer.pairs.substrings import ROOT, Substrings

PROHIBITIVE = -50.0
LONGEST_RUN = 200
"""Text without a break is cut after this many characters."""
PRECISION = 2**16
OTHER, ALPHABETIC, KATAKANA, HIRAGANA, KANJI = range(5)


def piece_scores(strings: Substrings, passages: int) -> Floats:
    """ln(df2/df), how readily a passage that uses a string uses it again."""
    scores = np.log(np.maximum(strings.df2, 1) / np.maximum(strings.df, 1))
    scores[strings.df > passages / 2] = np.log(0.5)
    # Whole multiples of a power of two add up exactly, so ties fall alike on every machine.
    return np.round(scores * PRECISION) / PRECISION


def script(character: str) -> int:
    if not character.isalnum():
        return OTHER
    name = unicodedata.name(character, "")
    if name.startswith("KATAKANA"):
        return KATAKANA
    if name.startswith("HIRAGANA"):
        return HIRAGANA
    return KANJI if name.startswith(("CJK", "IDEOGRAPHIC")) else ALPHABETIC


def word_edges(scripts: Ints) -> Flags:
    """Whether a word may start at each character, or end before it."""
    inside = (scripts[1:] == scripts[:-1]) & np.isin(scripts[1:], (ALPHABETIC, KATAKANA))
    return np.concatenate([[True], ~inside, [True]])


def segment(
    ids: Ints, longest: Ints, edges: Flags, strings: Substrings, scores: Floats
) -> tuple[Ints, Ints]:
    """The start and the node of each chosen piece that is a known string.

    Viterbi runs backwards through all the runs between breaks at once. The text ends in a break.
    """
    at = np.flatnonzero(ids != BREAK)
    remaining = places((at - np.arange(len(at)))[::-1])[::-1] % LONGEST_RUN + 1
    is_run_start = np.append(True, remaining[:-1] == 1)[: len(at)]
    room = np.zeros(len(ids), np.int64)
    room[at] = remaining
    totals, chosen = np.zeros(len(ids) + 1), np.zeros(len(ids), np.int32)
    order = stable_order(remaining)
    for start, size in zip(*runs(remaining[order]), strict=True):
        here = at[order[start : start + size]]
        totals[here] = totals[here + 1] + PROHIBITIVE
        here = here[edges[here]]
        nodes = longest[here]
        while (alive := nodes != ROOT).any():
            here, nodes = here[alive], nodes[alive]
            lengths = strings.lengths[nodes]
            offered = scores[nodes] + totals[here + lengths]
            wins = (offered > totals[here]) & edges[here + lengths] & (lengths <= room[here])
            totals[here[wins]], chosen[here[wins]] = offered[wins], nodes[wins]
            nodes = strings.parents[nodes]

    is_start, here = np.zeros(len(ids), bool), at[is_run_start]
    while len(here):
        is_start[here] = True
        lengths = np.maximum(strings.lengths[chosen[here]], 1)
        here = (here + lengths)[lengths < room[here]]
    starts = np.flatnonzero(is_start & (chosen != ROOT))
    return starts, chosen[starts]
