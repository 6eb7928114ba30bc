"""Names and acronyms: those of several words, those that are spelt like an ordinary word, and the
capitals that each word is shown with.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

import numpy as np

from assocviewer.base.arrays import Flags, Ints, runs
from assocviewer.text.draft import Draft, first_equal
from assocviewer.text.lexicon import Entry, Trait, WordClass, picked, word_set
from assocviewer.text.tokenizers.english.capitals import ACRONYMS, Capitals, find_capitals
from assocviewer.text.tokenizers.english.dictionary import (
    base_form,
    base_forms,
    usual_tags,
)
from assocviewer.text.tokenizers.english.readings import FUNCTION_WORDS, TITLES
from assocviewer.text.tokenizers.english.written import (
    Groups,
    alphabetic,
    forms_of,
)

# These stand before a name without being part of it.
RANKS = TITLES | word_set(
    """
    miss sir madam madame monsieur lady lord dame master mister aunt uncle cousin father mother
    grandfather grandmother brother sister king queen prince princess duke earl count captain
    colonel major general admiral sergeant lieutenant doctor nurse professor prof president senator
    representative governor mayor premier ambassador secretary judge justice bishop pope rev
    reverend chairman minister dear old poor
    """
)
OPENERS = word_set("new united north south east west latin great san santa los las")
"""A capitalised name after one of these makes another name: South America."""
TIMES = word_set(
    """
    monday tuesday wednesday thursday friday saturday sunday january february march april may june
    july august september october november december
    """
)
NEVER_JOINED = FUNCTION_WORDS.keys() | TIMES | word_set("inc ltd corp co plc")
# The dictionary lists these with and without a capital, but they mean the same.
EITHER_CASE = RANKS | word_set(
    "congress parliament commonwealth earth moon day little north south east west god paradise"
)
FOLLOWERS = ("ism", "ist", "ican", "crat", "ern")
CLEARLY = 9
"""An ordinary word is shown with capitals if it has them this many times as often as not."""
LONGEST_ACRONYM = 4
"""A longer ordinary word in capitals is only being stressed."""
ALWAYS_SHOWN = {word: word.capitalize() for word in ("i", *TITLES)}


NOWHERE, IN_MID_SENTENCE, IN_RUNNING_TEXT, EVERYWHERE = range(4)
Uses = Callable[[str], int]
"""How often a form is written in lower case."""


class Apart(NamedTuple):
    """A name that is spelt like another word, and where its capitals are taken to mean it."""

    word: str
    reach: int


def keep_names(draft: Draft) -> None:
    lexicon, forms = draft.lexicon, forms_of(draft)
    if not forms.first:
        return
    capitals = find_capitals(draft)
    lower = draft.counts - np.bincount(capitals.rows, capitals.by_way(slice(None)), len(lexicon))
    lower_forms = np.append(np.bincount(forms.of_row, lower), 0)

    def lower_uses(form: str) -> int:
        return int(lower_forms[forms.first.get(form, -1)])

    is_left = ~_join_names(draft, capitals, lower_uses)
    is_left &= ~_set_apart(draft, capitals, is_left, lower_uses)
    words = Groups().extend(lexicon.words, alphabetic(lexicon))
    shown = _usual_spellings(draft, capitals, is_left, words.of_row, lower)
    _respell(draft, capitals, words, ALWAYS_SHOWN | shown)


def _join_names(draft: Draft, capitals: Capitals, lower_uses: Uses) -> Flags:
    """Join capitalised words that mostly come together. Flags the tokens that were joined."""
    positions, ways, ordinary = capitals.positions, capitals.ways, base_forms()
    stems = list(map(str.lower, capitals.spellings))
    stem_of = first_equal(stems, {})[capitals.spelt]
    is_part = [len(stem) > 1 and stem not in NEVER_JOINED and "'" not in stem for stem in stems]
    closes = np.array(is_part, bool)[capitals.spelt]
    is_possessive = ["'" in form for form in picked(draft.lexicon.forms, capitals.rows)]
    links = np.flatnonzero(np.diff(positions) == 1)
    links = links[(closes & ~np.array(is_possessive, bool))[ways[links]] & closes[ways[links + 1]]]
    links = links[draft.gap_is(positions[links], " ")]

    keys = stem_of[ways[links]] * len(stems) + stem_of[ways[links + 1]]
    pairs, which = np.unique(keys, return_inverse=True)
    together = np.bincount(which, capitals.is_running[links], len(pairs))
    in_mid = np.bincount(which, capitals.is_telling[links], len(pairs))
    uses = np.bincount(stem_of, capitals.by_way(capitals.is_running)).tolist()

    def is_name(first: int, second: int, joint: float, told: float) -> bool:
        a, b = stems[first], stems[second]
        is_common, both_common = a in ordinary, a in ordinary and b in ordinary
        if a in OPENERS and joint > 2 * (a == "great") and (a == "united" or not both_common):
            return True
        # Sherlock is nearly always followed by Holmes, but Holmes must keep all his uses.
        if 2 * joint <= uses[first] or not (2 * joint > uses[second] or (is_common and joint > 2)):
            return False
        if a in RANKS or (is_common and a.endswith("ing") and base_form(a, "verb")):
            return False
        if not told and (is_common or usual_tags().get(a, "NNP") != "NNP"):
            return False
        return not both_common or joint > max(1, min(lower_uses(a), lower_uses(b)))

    firsts, seconds = np.divmod(pairs, max(len(stems), 1))
    verdicts = map(is_name, firsts.tolist(), seconds.tolist(), together.tolist(), in_mid.tolist())
    links = links[np.fromiter(verdicts, bool, len(pairs))[which]]
    starts, sizes = runs(links - np.arange(len(links)))
    order = np.argsort(capitals.by_spelling(capitals.is_running), kind="stable")
    usual = dict(zip(picked(stems, order), picked(capitals.spellings, order), strict=True))

    def describe(parts: list[Entry]) -> Entry:
        written = [part.form for part in parts]
        name = " ".join(usual.get(form.removesuffix("'s"), form) for form in written)
        return _name(" ".join(written), name)

    before = draft.entries[positions]
    draft.join(positions[links[starts]], positions[links[starts] + sizes], describe)
    return draft.entries[positions] != before


def _set_apart(draft: Draft, capitals: Capitals, is_left: Flags, lower_uses: Uses) -> Flags:
    """Make words of their own of Gates and US, beside gate and us. Flags their tokens."""
    found = _names_apart(draft, capitals, is_left, lower_uses)
    names = {each: name for each, name in found.items() if not draft.is_undone(each)}
    reaches = [names[each].reach if each in names else NOWHERE for each in capitals.spellings]
    reach = np.array(reaches, np.uint8)[capitals.spelt]
    named = np.flatnonzero(reach)
    forms = picked(draft.lexicon.forms, capitals.rows[named])
    words = [names[each].word for each in picked(capitals.spellings, capitals.spelt[named])]
    rows = np.zeros(len(reach), np.int32)
    rows[named] = draft.add(
        [_name(form, word, draft.step) for form, word in zip(forms, words, strict=True)]
    )
    needed = np.uint8(EVERYWHERE) - capitals.is_running - capitals.is_telling
    is_apart = is_left & (reach[capitals.ways] >= needed)
    draft.assign(capitals.positions[is_apart], rows[capitals.ways[is_apart]])
    return is_apart


def _name(form: str, word: str, step: str = "") -> Entry:
    return Entry(form, word, WordClass.PROPER_NOUN, traits=Trait.ALPHABETIC, step=step)


def _names_apart(
    draft: Draft, capitals: Capitals, is_left: Flags, lower_uses: Uses
) -> dict[str, Apart]:
    """By spelling."""
    words, row_of, ordinary = draft.lexicon.words, forms_of(draft).first, base_forms()
    told = dict(
        zip(capitals.spellings, capitals.by_spelling(is_left & capitals.is_telling), strict=True)
    )
    titled = set(compress(told, capitals.by_spelling(is_left & capitals.is_titled)))
    names = {}
    for spelling, evidence in told.items():
        if spelling.upper() == spelling and spelling.lower() in ACRONYMS:
            names[spelling] = Apart(spelling, IN_RUNNING_TEXT)
        elif spelling[-1] == "s" and len(spelling) > 2 and spelling[-2].isupper():
            names[spelling] = Apart(spelling[:-1], EVERYWHERE)  # APIs and PhDs.
        elif evidence and (row := row_of.get(stem := spelling.lower())) is not None:
            if words[row] == stem and stem not in ordinary:
                continue
            is_mostly = evidence >= lower_uses(stem)
            base = words[row] if is_mostly else stem
            # Rails and Windows are no plurals where nobody speaks of a rail or a window.
            singular = lower_uses(base) + told.get(_like(spelling, base), 0)
            stands_alone = stem == f"{base}s" and evidence > CLEARLY * (singular + 1)
            if stands_alone or _is_another_word(spelling, base, spelling in titled, told):
                names[spelling] = Apart(spelling, EVERYWHERE if is_mostly else IN_MID_SENTENCE)
    for spelling, name in list(names.items()):
        loud = spelling.upper()
        is_free = loud not in names or told[loud] < told[spelling]
        if name.reach == EVERYWHERE and spelling.istitle() and loud in told and is_free:
            names[loud] = name  # CHINA in a headline is China.
    return names


def _is_another_word(spelling: str, base: str, is_titled: bool, told: dict[str, int]) -> bool:
    """`base` is what a form that mostly has capitals would be taken for an inflection of."""
    stem, tags = spelling.lower(), usual_tags()
    is_reduced, is_ordinary = base != stem, stem in base_forms()
    if spelling[-1].isupper():
        is_acronym = not is_ordinary or (len(stem) <= LONGEST_ACRONYM and told[spelling] > 1)
        return is_reduced and is_acronym and stem not in FUNCTION_WORDS
    if not is_ordinary:
        return is_reduced and not _is_plural(spelling, base, told)
    if stem in EITHER_CASE:
        return False
    if is_titled or stem in TIMES:
        return True
    if tags.get(spelling) != "NNP" or stem.endswith(FOLLOWERS):
        return False
    return is_reduced or base_form(spelling, "noun") == spelling


def _is_plural(spelling: str, base: str, told: dict[str, int]) -> bool:
    """Italians and the Hamleys are, but Morales and Notting are no inflections."""
    if not spelling.endswith(("s", "men")) or base_form(spelling, "noun") == spelling:
        return False
    tags, singular = usual_tags(), _like(spelling, base)
    if (
        spelling[0].islower()
        or 4 * told.get(singular, 0) >= told[spelling]
        or base.endswith(("an", "ist"))
    ):
        return True
    return singular in tags and (tags[singular] != "NNP" or tags.get(spelling) in ("NNS", "NNPS"))


def _respell(draft: Draft, capitals: Capitals, words: Groups, shown: dict[str, str]) -> None:
    """Give words their capitals, which also makes names of most."""
    lexicon = draft.lexicon
    rows = np.flatnonzero(words.having(shown))
    rows = rows[draft.is_allowed(rows, draft.step)]
    respelt, steps = lexicon.words.copy(), lexicon.steps.copy()
    for row in rows.tolist():
        respelt[row], steps[row] = shown[respelt[row]], steps[row] or draft.step

    # A lone letter is a label in English, but Japanese calls people Ｋ.
    outside = capitals.by_way(slice(None)) - 2 * capitals.by_way(capitals.is_in_japanese)
    is_label = np.bincount(capitals.rows, outside, len(lexicon)) >= 0
    may_be_name = ~lexicon.of_class(WordClass.ADJECTIVE, WordClass.NUMERAL)
    may_be_name &= ~(lexicon.of_class(WordClass.OTHER) & is_label)
    for row in rows[lexicon.classes[rows] == WordClass.ENGLISH_FUNCTION].tolist():
        may_be_name[row] = respelt[row].isupper() and lexicon.words[row] not in FUNCTION_WORDS
    classes = lexicon.classes.copy()
    classes[rows[may_be_name[rows]]] = WordClass.PROPER_NOUN
    draft.lexicon = replace(lexicon, words=respelt, classes=classes, steps=steps)


def _usual_spellings(
    draft: Draft, capitals: Capitals, is_left: Flags, word_of_row: Ints, lower: Ints
) -> dict[str, str]:
    """The commonest, for each word whose capitals outvote the `lower` uses of its rows."""
    lexicon, tags, ordinary = draft.lexicon, usual_tags(), base_forms()
    uses, running, telling = (
        capitals.by_way(is_left & flags)
        for flags in (True, capitals.is_running, capitals.is_telling)
    )
    groups, against = word_of_row[capitals.rows], np.bincount(word_of_row, lower)
    may_win = np.bincount(groups, uses + telling / 100, len(against)) > against
    ways = np.lexsort((capitals.spelt, uses, running, telling))[::-1]
    ways = ways[may_win[groups[ways]] & (uses[ways] > 0)]
    is_function = lexicon.of_class(WordClass.ENGLISH_FUNCTION)[capitals.rows]
    names = picked(lexicon.words, capitals.rows[ways])
    spellings = picked(capitals.spellings, capitals.spelt[ways])

    def vote(word: str, spelling: str, is_function: bool, *counts: int) -> float:
        used, running, told = counts
        is_common = word in FUNCTION_WORDS or (word in ordinary and len(word) > 2)
        if spelling.isupper():
            is_acronym = told > 1 and len(word) <= LONGEST_ACRONYM
            return is_acronym * told / CLEARLY if is_common else (used + running + told / 50) / 2
        if is_common or is_function:
            return told / CLEARLY
        as_name = tags.get(_like(spelling, word))
        # One that no list has is taken for a name, unless it inflects.
        is_new = word not in tags and (as_name is not None or len(word) == len(spelling))
        is_name = told > 0 or is_new or "NNP" in (as_name, tags.get(word))
        return used + told / 100 if is_name or not spelling.istitle() else 0

    counts = (column[ways].tolist() for column in (is_function, uses, running, telling))
    votes = list(map(vote, names, spellings, *counts))
    wins = np.bincount(groups[ways], votes, len(against)) > against
    _, commonest = np.unique(groups[ways], return_index=True)
    commonest = commonest[wins[groups[ways[commonest]]]].tolist()
    return {names[at]: _like(spellings[at], names[at]) for at in commonest}


def _like(spelling: str, word: str) -> str:
    """A base form with the capitals of one of its inflections."""
    if spelling[: len(word)].casefold() == word:
        return spelling[: len(word)]
    return word.upper() if spelling.isupper() else word.capitalize()
