"""Gather the candidate pairs from every source, and measure each."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from assocviewer.base.arrays import Flags, Floats, Ints, best, distinct, freeze, highest
from assocviewer.base.messages import Message
from assocviewer.base.progress import Progress
from assocviewer.base.threads import in_threads
from assocviewer.pairs import DIFFERENT
from assocviewer.pairs.abbreviations import prefix_pairs
from assocviewer.pairs.blocks import held_at, places, slices, stable_order, stage
from assocviewer.pairs.contrast import find_patterns, opposite_pairs
from assocviewer.pairs.kanji import describe_kanji
from assocviewer.pairs.paper import (
    Surroundings,
    aic_same_distribution,
    aic_types,
    find_links,
    find_surroundings,
    neighbour_table,
)
from assocviewer.pairs.profiles import build_profiles
from assocviewer.pairs.ranking import signal_rows
from assocviewer.pairs.running_text import read_running_text
from assocviewer.pairs.signals import Comparison, Knowledge
from assocviewer.pairs.spelling import WordType, describe_spellings, word_types
from assocviewer.pairs.stream import GAP, Stream
from assocviewer.pairs.tables import pair_words, sum_shared, times_in
from assocviewer.pairs.vocabulary import NO_ENTRY, gather_vocabulary, sample_uses
from assocviewer.text.lexicon import Trait
from assocviewer.text.rules import Rules

CLOSEST, ANSWERS = 8, 100
SEARCHED, SEARCHED_IF_COMMON, COMMONEST = 40, 200, 1500
"""A common word's strongest features are rare ones, which even its synonyms seldom share, so
common English words get a deeper search. In Japanese it finds no more than kanji do."""
LOWEST_LEVEL = 0.01
LEAST_LIKENESS = 0.4
"""Different words that are less alike are listed only if the paper or brackets propose them."""


@dataclass(frozen=True, eq=False)
class Candidates:
    """The arrays have an item for each pair."""

    known: Knowledge
    surroundings: Surroundings
    keys: Ints
    """Ascending `pair_keys`."""
    in_paper: Flags
    """The candidates of the paper's stage 2, which are all that its three rankings consider."""
    kinds: Ints
    signals: Floats
    """(signals, pairs): what `combined` weighs, and `learning.rerank` weighs again."""
    aic_types: Floats
    aic_frequency: Floats

    def __post_init__(self) -> None:
        freeze(self)

    def answers_to(self, cue: int) -> Comparison:
        """The cue beside each word that might be its synonym."""
        known = self.known
        profiles, vocabulary = known.profiles, known.vocabulary
        cosines = profiles.cosines_with_all(cue)
        # Words that are near to everything would crowd the others out.
        nearness = cosines[:, :-1].mean(axis=0) / np.sqrt(known.levels[profiles.words])
        is_found = known.kanji.sharing_with(cue) & (vocabulary.entries != NO_ENTRY)
        is_found[profiles.words[best(nearness, ANSWERS)]] = True
        is_found &= cosines.sum(axis=0)[profiles.rows] > 0
        is_found &= vocabulary.is_content | ~vocabulary.is_content[cue]
        is_found[self.words[:, (self.words == cue).any(axis=0)]] = True
        is_found[cue] = False
        words = np.flatnonzero(is_found)
        pairs = np.stack([np.full(len(words), cue), words])
        return Comparison(known, pairs, cosines[:, profiles.rows[words]])

    @cached_property
    def signal_ranges(self) -> Floats:
        return np.array([row.astype(np.float32).max(initial=1) for row in self.signals], float)

    @cached_property
    def words(self) -> Ints:
        """(2, pairs), the commoner word first."""
        words = pair_words(self.keys).astype(np.int32)
        first, second = self.known.vocabulary.frequency[words]
        return np.where(second > first, words[::-1], words)


def find_candidates(stream: Stream, rules: Rules | None, progress: Progress) -> Candidates:
    """Without `rules`, no word is added to the stream's."""
    staged = stage(progress, Message("Finding shared surroundings"), passes=7)
    before, after = neighbour_table(stream, -1, staged), neighbour_table(stream, 1, staged)
    around, proposed = find_surroundings(stream, find_links(stream, before, after, staged), staged)
    known, keys, cosines = _survey(stream, rules, proposed, progress)

    staged = stage(progress, Message("Judging pairs"), passes=3)
    in_paper = times_in(proposed, keys) > 0

    def judge(part: slice) -> tuple[Ints, Ints, Floats]:
        pairs = Comparison(known, pair_words(keys[part]), cosines[:, part])
        is_kept = in_paper[part] | (pairs.kinds != DIFFERENT) | (pairs.bracketed > 0)
        # A term shares its uses with its own words, which makes them look alike.
        is_own_part = pairs.is_part & pairs.is_compound.any(axis=0)
        rows = np.flatnonzero(is_kept | (pairs.likeness > LEAST_LIKENESS) & ~is_own_part)
        return rows + part.start, pairs.kinds[rows], signal_rows(pairs)[:, rows]

    judged = list(in_threads(judge, slices(len(keys), staged, cost=16))) or [judge(slice(0, 0))]
    rows, kinds, signals = (np.concatenate(parts, axis=-1) for parts in zip(*judged, strict=True))

    first, second = in_stream(stream, keys[rows])
    shared = sum_shared(around.shared, first, second, None, staged)
    types = aic_types(shared, around.types[first], around.types[second], around.total)

    def by_side(table: csr_array) -> Floats:
        return aic_same_distribution(table, first, second, held_at(staged, 0))

    frequency = np.minimum(*in_threads(by_side, (before, after)))
    return Candidates(known, around, keys[rows], in_paper[rows], kinds, signals, types, frequency)


def in_stream(stream: Stream, keys: Ints) -> Ints:
    """(2, pairs): the words, with `GAP` for one that the stream lacks."""
    words = pair_words(keys)
    return np.where(words < len(stream.words), words, GAP)


def _survey(
    stream: Stream, rules: Rules | None, proposed: Ints, progress: Progress
) -> tuple[Knowledge, Ints, Floats]:
    """What is known of the words, the pairs that are worth judging, and their cosines."""
    staged = stage(progress, Message("Finding terms and abbreviations"), passes=12)
    lexicon, index = stream.tokens.lexicon, dict(stream.index)
    text = read_running_text(stream, index, staged)
    vocabulary, of_terms, acronyms = gather_vocabulary(stream, text, index, rules, staged)
    is_content = vocabulary.is_content

    staged = stage(progress, Message("Comparing spellings"), passes=9)
    spellings = describe_spellings(stream, vocabulary, staged)
    types = word_types(lexicon, vocabulary, staged)
    patterns = find_patterns(stream, staged)
    spelled = np.union1d(np.flatnonzero(is_content), np.flatnonzero(stream.pairable))
    variants = spellings.variant_pairs(spelled, staged)

    staged = stage(progress, Message("Finding words that are used alike"), passes=21)
    uses = sample_uses(stream, text, vocabulary, of_terms, staged)
    profiles = build_profiles(text, vocabulary, uses, staged)
    kanji = describe_kanji(lexicon, vocabulary, profiles.words, staged)
    sources = [proposed, variants, acronyms.keys, patterns.bracketed]
    sources.append(prefix_pairs(vocabulary.words, profiles.words, staged))
    sources.append(kanji.sharing_pairs(is_content & (vocabulary.entries != NO_ENTRY)))
    sources.append(profiles.nearest_pairs(vocabulary.is_allowed, SEARCHED, staged))
    counts = vocabulary.counts * (is_content & (types == WordType.LATIN))
    is_common = highest(counts, COMMONEST - 1)
    sources.append(profiles.nearest_pairs(is_common, SEARCHED_IF_COMMON, staged))
    keys = distinct(np.concatenate(sources))
    words = pair_words(keys)
    cosines = profiles.cosines(words[0], words[1], staged).astype(np.float32)
    known = Knowledge(
        vocabulary,
        profiles,
        spellings,
        kanji,
        patterns,
        acronyms,
        opposite_pairs(vocabulary, profiles.words, staged),
        types,
        np.append(lexicon.having(Trait.GUESSED), False)[vocabulary.entries],
        _levels(words, cosines.mean(axis=0), len(vocabulary)),
        float(np.average([*map(str.isascii, vocabulary.words)], weights=vocabulary.counts + 1)),
    )
    is_listed = times_in(distinct(np.append(proposed, variants)), keys) > 0
    is_listed |= is_content[words].all(axis=0)
    return known, keys[is_listed], cosines[:, is_listed]


def _levels(words: Ints, cosine: Floats, size: int) -> Floats:
    owners, cosine = words.ravel(), np.tile(cosine, 2)
    order = stable_order(owners << 20 | ((2 - cosine) * 2**18).astype(np.int64))
    order = order[places(owners[order]) < CLOSEST]
    return (np.bincount(owners[order], cosine[order], size) / CLOSEST).clip(LOWEST_LEVEL)
