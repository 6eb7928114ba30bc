"""Loanwords that UniDic spells out of smaller words: サブスク, Tシャツ."""

from collections import Counter

import numpy as np

from assocviewer.base.arrays import Flags, Ints, distinct
from assocviewer.base.messages import Message
from assocviewer.text.draft import HOLE, Draft, Step, numbered
from assocviewer.text.lexicon import Entry, Trait, WordClass, picked
from assocviewer.text.tokenizers.mecab.affixes import forming_suffixes
from assocviewer.text.tokenizers.mecab.joining import (
    AFFIX,
    BOUND_USES,
    KANA_BYTES,
    NOUN,
    SPLIT,
    STEMS,
    STRAY_SHARE,
    Shapes,
    is_in,
    join_as_elsewhere,
    stretches,
)

SHORTEST_LOANWORD = 3
"""UniDic can spell almost any new loanword out of its words of one or two kana."""


def join_loanwords(draft: Draft) -> None:
    lexicon, shapes = draft.lexicon, Shapes(draft.lexicon)
    if not shapes.is_japanese.any():
        return
    is_piece = shapes.is_katakana & lexicon.of_class(*STEMS, AFFIX, WordClass.ADVERB)
    follows_letter = is_piece | forming_suffixes(lexicon, shapes) & ~lexicon.having(
        Trait.ADJECTIVAL
    )
    found = draft.where(shapes.is_katakana | shapes.is_letter)
    letters = found[draft.has(shapes.is_letter, found)]
    letters = letters[draft.has(follows_letter, draft.after(letters)) & draft.gap_is(letters, "")]
    pieces = found[draft.has(is_piece, found)]
    _join_katakana(draft, pieces, shapes.sizes)
    _take_in_symbols(draft, pieces[draft.entries[pieces] != HOLE])
    join_as_elsewhere(draft, found[draft.has(shapes.is_katakana, found)])
    _join_letters(draft, letters)


def _join_katakana(draft: Draft, pieces: Ints, sizes: Ints) -> None:
    """A short piece is a fragment if it stands alone no more often than beside that neighbour."""
    rows = draft.entries[pieces]
    links = np.flatnonzero(np.diff(pieces) == 1)
    links = links[draft.gap_is(pieces[links], "")]
    alone = np.bincount(np.delete(rows, np.append(links, links + 1)), minlength=len(sizes))
    left, right = rows[links], rows[links + 1]
    pairs, pair, counts = np.unique(
        left.astype(np.int64) * len(sizes) + right, return_inverse=True, return_counts=True
    )
    # Foreign names are the other thing that UniDic spells new words with.
    is_short = sizes - draft.lexicon.having(Trait.PERSON) < SHORTEST_LOANWORD
    opens, closes = (is_short[side] & (alone[side] <= counts[pair]) for side in (left, right))

    # Short pieces make a word together: サブ + スク.
    places, joins = pieces[links], (opens | closes) & is_short[left] & is_short[right]
    # A piece that ends several words and is never seen otherwise joins them: テーマ + パーク.
    ending = np.bincount(right, minlength=len(sizes))
    is_bound = (ending >= BOUND_USES) & (ending == draft.counts)
    joins |= (is_bound & (np.bincount(pairs % len(sizes), minlength=len(sizes)) > 1))[right]
    # So do two that hardly ever stand alone: タイム + アウト.
    joins |= _are_tied(draft, places, alone)
    # Any other short piece joins the next, or the last.
    joins |= opens & ~is_in(places - 1, places[joins])
    joins |= closes & ~is_in(places + 1, places[joins])
    first, last = stretches(places[joins])
    draft.join(first, last + 1, _loanword)


def _are_tied(draft: Draft, first: Ints, alone: Ints) -> Flags:
    """Going by spelling, as the tagger gives one piece several rows. `alone` counts by row."""
    sides = draft.entries[[first, first + 1]]
    rows = distinct(np.append(sides, np.flatnonzero(alone)))
    _, form_of = numbered(picked(draft.lexicon.forms, rows))
    strays, uses = (np.bincount(form_of, counts[rows]) for counts in (alone, draft.counts))
    forms = form_of[rows.searchsorted(sides)].astype(np.int64)
    is_tied = np.logical_and(*(strays <= STRAY_SHARE * uses)[forms])
    # A repeated phrase proves nothing, so each pair counts once between the same two words.
    _, pair = np.unique(forms[:, is_tied], axis=1, return_inverse=True)
    around = draft.entries[[draft.before(first[is_tied]), draft.after(first[is_tied] + 1)]]
    is_tied[is_tied] = np.bincount(np.unique([pair, *around], axis=1)[0])[pair] >= BOUND_USES
    return is_tied


def _loanword(parts: list[Entry]) -> Entry:
    form = "".join([part.form for part in parts])
    return Entry(form, form, NOUN, reading=form)


def _take_in_symbols(draft: Draft, pieces: Ints) -> None:
    """UniDic takes the パ of タイパ for a symbol, which would leave the word タイ."""
    text, starts, stops = draft.tokens.text, draft.starts[pieces].astype(int), draft.stops(pieces)
    before, after = draft.before(pieces), draft.after(pieces)
    lows = np.where(before < 0, 0, draft.stops(before))
    highs = np.where(after < len(draft.starts), draft.starts.take(after, mode="clip"), len(text))
    is_grown = np.zeros(len(pieces), bool)
    for edges, limits, step in ((starts, lows, -KANA_BYTES), (stops, highs, KANA_BYTES)):
        going = np.flatnonzero(edges != limits)
        while len(going):
            codes = _codes_at(text, edges[going] + min(step, 0))
            is_letter = (codes >= ord("ァ")) & (codes <= ord("ヶ"))
            is_grown[going[is_letter & (codes != ord("ッ"))]] = True  # ッ or ー alone is a drawl.
            going = going[is_letter | (codes == ord("ー"))]
            edges[going] += step
            going = going[edges[going] != limits[going]]

    # Two pieces that have taken in the same symbols are one word: プロフ + ァ + イラ.
    pieces, starts, stops = pieces[is_grown], starts[is_grown], stops[is_grown]
    first = np.flatnonzero(starts >= np.append(0, stops)[:-1])
    last = np.append(first, len(pieces))[1:] - 1
    forms = map(draft.tokens.text_between, starts[first].tolist(), stops[last].tolist())
    wanted = {run: form for run, form in enumerate(forms) if not draft.is_undone(form)}
    words, which = numbered(wanted.values())
    entries = [Entry(w, w, NOUN, reading=w, traits=Trait.JOINED, step=draft.step) for w in words]
    first, last = first[list(wanted)], last[list(wanted)]
    draft.put(pieces[first], pieces[last], draft.add(entries)[which], starts[first], stops[last])


def _codes_at(text: Ints, places: Ints) -> Ints:
    """The kana that begins at each byte. Any other character gives a code that is no kana."""
    lead, second, third = (
        text.take(places + n, mode="clip").astype(int) for n in range(KANA_BYTES)
    )
    return (lead == 0xE3) * (0x3000 | (second & 0x3F) << 6 | third & 0x3F)


def _join_letters(draft: Draft, letters: Ints) -> None:
    """Tシャツ and X線, with the letter in its commonest case."""
    forms, nouns, capitals = draft.lexicon.forms, draft.after(letters), Counter[str]()
    for letter, noun in zip(letters.tolist(), nouns.tolist(), strict=True):
        is_capital = draft.tokens.text_between(*draft.tokens.span(letter)).isupper()
        capitals[forms[draft.entries[letter]] + forms[draft.entries[noun]]] += is_capital or -1

    def describe(parts: list[Entry]) -> Entry:
        form = parts[0].form + parts[1].form
        return Entry(form, form.capitalize() if capitals[form] >= 0 else form, NOUN)

    draft.join(letters, nouns, describe)


LOANWORDS = Step(
    "loanwords",
    Message("Keep new loanwords whole: サブスク, Tシャツ"),
    Message("Japanese loanwords that the dictionary broke into fragments were joined again."),
    SPLIT,
    join_loanwords,
)
