"""Words that their own punctuation cuts apart: 1,234, U.S., COVID-19, R&D and C++."""

import re
from collections import Counter
from itertools import chain, repeat

import numpy as np

from assocviewer.base.arrays import Flags, Ints, ranges, runs
from assocviewer.text.draft import Draft
from assocviewer.text.folding import fold
from assocviewer.text.lexicon import Entry, Trait, WordClass, picked, word_set
from assocviewer.text.tokenizers.english.dictionary import (
    base_form,
    is_ordinary,
    usual_tags,
)
from assocviewer.text.tokenizers.english.readings import (
    ADJECTIVE,
    ADVERB,
    CLASS_OF,
    FUNCTION,
    FUNCTION_WORDS,
    GERUND,
    NOUN,
    NUMBER,
    PAST,
    readings_of,
)
from assocviewer.text.tokenizers.english.written import (
    SPACE,
    STOP,
    Piece,
    alphabetic,
    among,
    as_written,
    scan,
)

MARKS = {
    "-": ("-", "‐", "‑", "－"),
    ".": (".", "．"),
    ",": (",", "，"),
    ":": (":", "："),
    "/": ("/", "／"),
    "&": ("&", "＆"),
    "_": ("_", "＿"),
    "'": ("´", "`"),
}
"""What may stand inside a word, with the ways to write it."""
SIGNS = {"++": ("c", "g", "notepad"), "＋＋": ("c",), "#": ("c", "f"), "＃": ("c", "f")}
PREFIXES = word_set(
    """
    anti bi co counter de ex extra hyper inter intra macro micro mid mini multi neo non post pre pro
    pseudo quasi re self semi sub trans tri ultra un vice
    """
)
TAILS = word_set("in out up down off on over back term time law")
"""These end a word that the lexicon has with its hyphen: follow-up, long-term, mother-in-law."""
UNLISTED = word_set("check-in check-out sign-in sign-up log-in opt-in opt-out pop-up plug-in")
BEGINS_MARK = among(bytes(way.encode()[0] for way in chain(SIGNS, *MARKS.values())))
ENDS_WORD = among(b" \n\"'-.,)_")
DOMAINS = word_set("com org net edu gov io js py txt html conf log")
CLITICS = word_set("t s re ve ll d m")
INITIALS = re.compile(r"(?:[a-z]\.)+[a-z]|ph\.d")
MAY_CLOSE = re.compile(r"(?=.{6})(?!re-[^e])(e|[a-z]{2,})(-[a-z]+)+")
JOINED = int(Trait.ALPHABETIC | Trait.JOINED)
LONGEST_WORD = 8
"""In parts. A longer run is an address or a row of figures."""


def join_symbols(draft: Draft) -> None:
    is_alphabetic = alphabetic(draft.lexicon)
    if not is_alphabetic.any():
        return
    text = draft.tokens.text

    def look(piece: Piece) -> tuple[Ints, Ints]:
        """The tokens that a mark follows, with more after it."""
        stops = piece.starts + piece.lengths
        following = text.take(stops)
        places = np.flatnonzero(following != SPACE)
        following, second = following[places], text.take(stops[places] + 1, mode="clip")
        places = places[BEGINS_MARK[following] & (~ENDS_WORD[second] | (following == ord("#")))]
        return places, places

    ends, _ = scan(draft, look)
    ends = ends[draft.has(is_alphabetic, ends)]
    first, last = _bound_runs(draft, ends[draft.has(is_alphabetic, ends + 1)])
    stops = draft.stops(last)
    # Initials such as U.S. take in their last full stop.
    is_initial = (
        (draft.lengths[last] == 1) & (text[stops - 2] == STOP) & (text[stops - 1] > ord("9"))
    )
    stops += is_initial & (text[stops] == STOP)

    signed, sign_stops = _with_signs(
        draft, ends[~np.isin(ends, ranges(first, last + 1), kind="table")]
    )
    first, last = np.append(first, signed), np.append(last, signed)
    stops = np.append(stops, sign_stops)
    written = as_written(draft, draft.starts[first].astype(np.int64), stops)
    form_of = {each: fold(each) for each in dict.fromkeys(written)}
    entries = [_entry_for(form, draft.step) for form in dict.fromkeys(form_of.values())]
    if entries := [entry for entry in entries if not draft.is_undone(entry.word)]:
        row_of = {entry.form: row for entry, row in zip(entries, draft.add(entries), strict=True)}
        rows = np.fromiter(map(row_of.get, map(form_of.__getitem__, written), repeat(-1)), int)
        draft.put(first[rows >= 0], last[rows >= 0], rows[rows >= 0], stops=stops[rows >= 0])
        _merge_hyphenated(draft, [entry.word for entry in entries])


def _bound_runs(draft: Draft, ends: Ints) -> tuple[Ints, Ints]:
    """The first and last token of each run whose marks are inside a word."""
    forms, size = draft.lexicon.forms, len(draft.lexicon)
    stops, starts = draft.stops(ends), draft.starts.take(ends + 1)
    is_tight = (starts - stops == 1) | (draft.tokens.text.take(stops) >= 128)
    ends, stops, starts = ends[is_tight], stops[is_tight], starts[is_tight]
    marks, names = np.full(len(ends), -1), list(MARKS)
    for number, ways in enumerate(MARKS.values()):
        marks[draft.tokens.holds(stops, starts, ways)] = number
    ends, marks = ends[marks >= 0], marks[marks >= 0]
    keys = (draft.entries[ends].astype(np.int64) * size + draft.entries[ends + 1]) * len(names)
    distinct, which = np.unique(keys + marks, return_inverse=True)
    columns = (column.tolist() for column in np.unravel_index(distinct, (size, size, len(names))))
    verdicts = [_binds(forms[a], names[m], forms[b]) for a, b, m in zip(*columns, strict=True)]
    ends = ends[np.array(verdicts, bool)[which] | _in_date(draft, ends, marks)]
    starts, sizes = runs(ends - np.arange(len(ends)))
    first, sizes = ends[starts[sizes < LONGEST_WORD]], sizes[sizes < LONGEST_WORD]
    return first, first + sizes


def _binds(first: str, mark: str, second: str) -> bool:
    """Whether the mark between two tokens is inside a word."""
    in_number = first[-1].isdigit() and second[0].isdigit()
    match mark:
        case "-" if not first[0].isdigit():
            return _hyphen_binds(first, second)
        case "." if not in_number:
            is_initial = len(second) == 1 and (len(first) == 1 or first == "ph")
            is_file = len(first) > 1 and second.isalpha()
            is_file &= not _is_known(first if len(second) == 1 else second)
            return (is_initial and (first + second).isalpha()) or is_file or second in DOMAINS
        case ",":
            is_group = second[:3].isdigit() and len(second) >= 3 and not second[3:4].isdigit()
            return first.isdigit() and len(first) <= 3 and is_group
        case "." | ":":
            return in_number
        case "&":
            return len(first) <= 3 and len(second.removesuffix("'s")) <= 2
        case "/" if (first + second).isalpha():
            # I/O, TCP/IP and PL/Python, but not and/or.
            return len(first + second) == 2 or (
                2 <= len(first) <= 3 and not is_ordinary(first) and first not in usual_tags()
            )
        case "'":
            return second in CLITICS
    return mark == "_"


def _hyphen_binds(first: str, second: str) -> bool:
    if first in PREFIXES or is_ordinary(whole := f"{first}-{second}"):
        return True
    if second[0].isdigit():
        return not is_ordinary(first)
    if len(first) == 1 and first not in "ai" and first != second[0]:
        return True
    if second in TAILS or first == "well":
        tags = usual_tags()
        if whole in tags or f"{whole}-law" in tags or whole in UNLISTED:
            return True
    is_closed = len(first + second) > 4 and is_ordinary(first + second)
    return is_closed or not (_is_known(first) or _is_known(second))


def _is_known(form: str) -> bool:
    form = form.removesuffix("'s")
    return is_ordinary(form) or usual_tags().get(form.capitalize()) is not None or len(form) == 1


def _in_date(draft: Draft, ends: Ints, marks: Ints) -> Flags:
    """Three numbers with the same mark twice, as in 2026-04-01. Two are a range or a fraction."""
    is_number = draft.lexicon.of_class(WordClass.NUMERAL)
    is_link = draft.has(is_number, ends) & draft.has(is_number, ends + 1)
    is_link &= np.isin(marks, [list(MARKS).index(mark) for mark in "-/"])
    twice = is_link[:-1] & is_link[1:] & (np.diff(ends) == 1) & (np.diff(marks) == 0)
    is_link[:] = False
    is_link[:-1] |= twice
    is_link[1:] |= twice
    return is_link


def _with_signs(draft: Draft, ends: Ints) -> tuple[Ints, Ints]:
    """The letters of C++ and C#, and the byte after their signs."""
    tokens, stops = draft.tokens, draft.stops(ends)
    is_near = np.isin(tokens.text[stops], list(b"+#\xef"), kind="table")
    ends, stops = ends[is_near], stops[is_near]
    sizes = np.zeros(len(ends), np.int64)
    for sign, names in SIGNS.items():
        size = len(sign.encode())
        is_signed = tokens.holds(stops, np.minimum(stops + size, len(tokens.text)), [sign])
        signed = np.flatnonzero(is_signed)
        forms = picked(draft.lexicon.forms, draft.entries[ends[signed]])
        sizes[signed[[form in names for form in forms]]] = size
    return ends[sizes > 0], (stops + sizes)[sizes > 0]


def _entry_for(form: str, step: str) -> Entry:
    word, reading = form + "." * bool(INITIALS.fullmatch(form)), NOUN
    head, hyphen, last = form.rpartition("-")
    if form[0].isdigit():
        reading = NUMBER
    elif word in FUNCTION_WORDS:
        reading = FUNCTION
    elif is_ordinary(form) or form.replace("'", "").isalpha():
        reading, word = next(iter(readings_of(form).items()))
    elif hyphen:
        # It inflects as its last part does, in co-authors, but non-reserved is an adjective.
        reading, base = next(iter(readings_of(last).items()))
        if reading in (PAST, GERUND) or usual_tags().get(form) == "JJ":
            reading = ADJECTIVE
        elif reading > ADVERB:
            reading = NOUN
        elif not base_form(form.replace("-", ""), "adv"):  # Up-stairs is no plural.
            word = head + hyphen + base
    return Entry(form, word, CLASS_OF[reading], traits=JOINED, step=step)


def _merge_hyphenated(draft: Draft, words: list[str]) -> None:
    """To-day and today count as the commoner of the two. Re-sign is not resign, nor co-op coop."""
    lexicon = draft.lexicon
    twins = {word.replace("-", ""): word for word in sorted(words) if MAY_CLOSE.fullmatch(word)}
    rows, wanted = np.flatnonzero(alphabetic(lexicon)), {*twins, *twins.values()}
    uses, row_of = Counter[str](), {}
    for row in rows[[word in wanted for word in picked(lexicon.words, rows)]].tolist():
        uses[lexicon.words[row]] += draft.counts.item(row)
        row_of[lexicon.words[row]] = row
    pairs = [
        [row_of[word] for word in sorted([twins[closed], closed], key=uses.__getitem__)]
        for closed in twins.keys() & +uses
    ]
    draft.count_as(*np.array(pairs, np.int64).reshape(-1, 2).T)
