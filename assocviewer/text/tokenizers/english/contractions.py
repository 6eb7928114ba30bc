"""Contractions, which hold two words, and negated adjectives, which are one."""

from collections.abc import Iterable

import numpy as np

from assocviewer.base.arrays import Flags, Ints
from assocviewer.text.draft import Draft
from assocviewer.text.lexicon import Entry, Trait, WordClass, picked, word_set
from assocviewer.text.tokenizers.english.readings import FUNCTION_WORDS
from assocviewer.text.tokenizers.english.written import alphabetic, forms_of, where

ENDINGS = {"n't": "not", "'ll": "will", "'re": "be", "'ve": "have", "'d": "would", "'m": "be"}
UNMARKED = {
    "cannot": ("can", "not"),
    "im": ("i", "be"),
    "ive": ("i", "have"),
    "youre": ("you", "be"),
    **{form: (form[:4], "be") for form in word_set("thats whats theyre")},
    **{f"{verb}nt": (verb, "not") for verb in word_set("do does did is was are could would have")},
}
"""Contractions without an apostrophe, as people type them in a hurry."""
IRREGULAR = {"ca": "can", "wo": "will", "sha": "shall", "ai": "be"}
BEFORE_IS = word_set("it he she that there here what who where how when why")
"""After any other word, 's is taken for a possessive."""
FULL_WIDTH_BYTES = 3
NEGATIONS = word_set("not isn't aren't wasn't weren't ain't")
MODALS = word_set("do does did will would shall should can could may might must")
"""What follows these and "not" is a verb."""
DEGREES = word_set("very so too that quite really exactly overly particularly")


def contraction(form: str) -> tuple[Entry, Entry] | None:
    """The two words in don't, they're, it's and cannot."""
    head, mark, rest = form.rpartition("'")
    if form in UNMARKED:
        head, second = UNMARKED[form]
        ending = form.removeprefix(head)
    elif form.endswith("n't"):
        head, ending, second = form[:-3], "n't", "not"
    elif rest == "s" and (head in BEFORE_IS or head == "let"):
        ending, second = "'s", "us" if head == "let" else "be"
    elif (ending := mark + rest) in ENDINGS:
        second = ENDINGS[ending]
    else:
        return None
    first = IRREGULAR.get(head) or FUNCTION_WORDS.get(head)
    if first is None and head not in ("let", "need", "dare"):
        return None
    return (
        Entry(head, first or head, WordClass.ENGLISH_FUNCTION if first else WordClass.VERB),
        Entry(ending, second, WordClass.ENGLISH_FUNCTION),
    )


def split_contractions(draft: Draft) -> None:
    lexicon, forms = draft.lexicon, forms_of(draft)
    found = [form for form in forms.first if "'" in form]
    is_marked = forms.having(
        form
        for form in [*found, *UNMARKED]
        if (parts := contraction(form))
        if not any(map(draft.is_undone, (form, parts[0].word, parts[1].word)))
    )
    for row in np.flatnonzero(is_marked & forms.having(UNMARKED)).tolist():
        is_marked[row] = lexicon.words[row].islower()  # IM is no contraction.
    positions = where(draft, is_marked)
    cuts, heads = _cut(draft, positions, draft.entries[positions])
    draft.split(positions, cuts, heads, heads + 1)


def _cut(draft: Draft, positions: Ints, rows: Ints) -> tuple[Ints, Ints]:
    """For tokens that begin with these contractions: where to cut, and the first word's new row.

    The second word's row follows it.
    """
    used, which = np.unique(rows, return_inverse=True)
    row_of_i = forms_of(draft).first.get("i")
    shown = {"i": "I" if row_of_i is None else draft.lexicon.words[row_of_i]}
    entries = [
        part._replace(word=shown.get(part.word, part.word), step=draft.step)
        for form in picked(draft.lexicon.forms, used)
        for part in contraction(form) or ()
    ]
    letters = np.array([len(entry.form) for entry in entries[::2]], np.int64)[which]
    starts = draft.starts[positions].astype(np.int64)
    cuts = starts + letters * np.where(draft.tokens.text[starts] < 128, 1, FULL_WIDTH_BYTES)
    return np.minimum(cuts, draft.stops(positions) - 1), draft.add(entries)[::2][which]


def join_negations(draft: Draft) -> None:
    """Not good, isn't very good and not at all good are all "not good"."""
    lexicon, forms = draft.lexicon, forms_of(draft)

    def is_among(words: Iterable[str], positions: Ints) -> Flags:
        return draft.has(forms.having(words), positions)

    nots = where(draft, forms.having(NEGATIONS))
    nots = nots[draft.gap_is(nots, " ") & ~is_among(MODALS, draft.before(nots))]
    nexts = draft.after(nots)
    is_at_all = is_among(["at"], nexts) & is_among(["all"], nexts + 1) & draft.gap_is(nexts, " ")
    degrees = nexts + is_at_all
    is_graded = (is_at_all | is_among(DEGREES, nexts)) & draft.gap_is(degrees, " ")
    last = np.where(is_graded, draft.after(degrees), nexts)
    is_denied = draft.has(lexicon.of_class(WordClass.ADJECTIVE) & alphabetic(lexicon), last)
    nots, last = nots[is_denied], last[is_denied]
    if not len(nots):
        return
    rows, is_contracted = draft.entries[nots], ~is_among(["not"], nots)
    draft.join(nots, last, _denied)
    # The verb of "isn't good" stays a word of its own.
    is_contracted &= draft.entries[nots] != rows
    nots, rows = nots[is_contracted], rows[is_contracted]
    draft.split(nots, *_cut(draft, nots, rows), draft.entries[nots])


def _denied(parts: list[Entry]) -> Entry | None:
    adjective = parts[-1]
    # "Not better" does not say "not good", and "not long ago" denies nothing.
    if adjective.form != adjective.word or adjective.word == "long":
        return None
    form = " ".join(["not", *(part.form for part in parts[1:])])
    return Entry(form, f"not {adjective.word}", WordClass.ADJECTIVE, traits=Trait.JOINED)
