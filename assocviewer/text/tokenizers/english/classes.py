"""The class and base form of each English word, judged from the word on either side of it.

A form's commonest reading stands unless its neighbours speak against it: *the building* is a noun,
and *is building a* is *build*. The choice is worked out once for every kind of form and pair of
neighbours, so the tokens only look it up.
"""

from dataclasses import replace

import numpy as np

from assocviewer.base.arrays import Flags, Ints
from assocviewer.text.draft import Draft
from assocviewer.text.lexicon import Trait, WordClass
from assocviewer.text.tokenizers.english.readings import CLASS_OF, NOUN, readings_of
from assocviewer.text.tokenizers.english.written import NEWLINE, Piece, forms_of, scan

# How well each reading fits after, and before, each kind of neighbour. Every step doubles the odds.
# fmt: off
AFTER = {
    #                noun verb   -s past -ing  adj  adv function
    "nothing":     (   0,   0,   0,   0,   0,   0,   0,   0),
    "determiner":  (   2,  -6,  -6,  -3,  -2,   2,  -3,  -4),
    "adjective":   (   2,  -4,  -4,  -2,  -2,   0,  -2,   0),
    "plural":      (  -2,   2,  -4,   0,  -1,  -1,   0,   0),
    "preposition": (   1,  -6,  -6,  -3,   1,   1,  -2,  -2),
    "subject":     (  -5,   3,   3,   3,  -1,  -4,   1,  -3),
    "it":          (  -3,   2,   2,   2,   0,   0,   1,   1),
    "modal":       (  -5,   3,  -6,  -2,  -2,  -4,   2,  -3),
    "to":          (  -1,   3,  -6,  -3,  -1,  -2,  -2,  -2),
    "be":          (  -2,  -4,  -4,   2,   3,   3,   1,   2),
    "have":        (   0,  -4,  -4,   4,  -1,   0,   0,   0),
    "degree":      (  -3,  -4,  -4,  -1,  -2,   4,   3,   0),
}
BEFORE = {
    "nothing":     (   0,   0,   0,   0,   0,   0,   0,   0),
    "object":      (  -3,   2,   2,   2,   2,  -3,   0,   2),
    "of":          (   2,  -2,  -2,  -1,  -2,   0,  -2,  -2),
    "verb":        (   2,  -2,  -2,  -2,  -1,  -2,   0,  -2),
    "noun":        (   0,   0,   0,   0,   1,   2,  -2,   0),
}
# fmt: on
USUAL = 3.5
"""The lead that a form's commonest reading has."""
WORDS_BEFORE = {
    "determiner": "the a an my your his its our their every no whose thy another",
    "plural": "people",
    "preposition": "of in on at by for with from into about without through under during upon",
    "subject": "i we they he she who thou",
    "it": "it you which never also",
    "modal": "will would shall should can cannot could may might must don't doesn't didn't won't "
    "can't couldn't wouldn't shouldn't i'll we'll you'll they'll he'll she'll let's please",
    "to": "to",
    "be": "am is are was were be been being i'm you're we're they're it's he's she's that's "
    "isn't aren't wasn't weren't",
    "have": "have has had having i've we've you've they've haven't hasn't hadn't",
    "degree": "very so too quite rather extremely pretty fairly most",
}
WORDS_AFTER = {
    "object": "the a an me him them us my your his its our their",
    "of": "of",
    "verb": "is are was were has will can would should",
}
Kind = tuple[int, ...]
"""The readings that a form can have, the commonest first."""


def classify(draft: Draft) -> None:
    """Each row gets its commonest reading, and the tokens that differ get rows of their own."""
    lexicon = draft.lexicon
    is_english = lexicon.of_class(WordClass.ENGLISH_CONTENT, WordClass.ENGLISH_FUNCTION)
    rows = np.flatnonzero(is_english & ~lexicon.having(Trait.KEPT_WHOLE))
    if not len(rows):
        return
    forms, attested = lexicon.forms, forms_of(draft).first

    def revised(row: int, word: str) -> tuple[str, str]:
        """A word, and the step that is to answer for it."""
        plain = lexicon.words[row]
        if word == plain or draft.is_undone(word) or draft.is_undone(plain):
            return plain, ""
        return word, draft.step

    words, steps, classes = lexicon.words.copy(), lexicon.steps.copy(), lexicon.classes.copy()
    kinds: dict[Kind, int] = {(NOUN,): 0}
    numbers = []
    for row in rows.tolist():
        readings = readings_of(forms[row], attested)
        kind = tuple(readings)
        numbers.append(kinds.setdefault(kind, len(kinds)))
        if readings[kind[0]] != words[row]:
            words[row], steps[row] = revised(row, readings[kind[0]])
    classes[rows] = CLASS_OF[[kind[0] for kind in kinds]][numbers]
    draft.lexicon = replace(lexicon, words=words, classes=classes, steps=steps)

    positions, chosen = _unusual(draft, rows, np.array(numbers), list(kinds))
    keys = draft.entries[positions] * len(CLASS_OF) + chosen
    is_used = np.bincount(keys) > 0
    others, readings_used = np.divmod(np.flatnonzero(is_used), len(CLASS_OF))
    new = [
        revised(row, readings_of(forms[row], attested)[reading])
        for row, reading in zip(others.tolist(), readings_used.tolist(), strict=True)
    ]
    added = replace(
        lexicon.take(others),
        words=[word for word, _ in new],
        steps=[step for _, step in new],
        classes=CLASS_OF[readings_used],
    )
    draft.assign(positions, draft.extend(added)[np.cumsum(is_used)[keys] - 1])


def _unusual(draft: Draft, rows: Ints, kind_of: Ints, kinds: list[Kind]) -> tuple[Ints, Ints]:
    """The tokens whose neighbours call for another reading than the commonest, and that reading."""
    text, choices = draft.tokens.text, _choices(kinds)
    as_left, as_right = (cues[rows] for cues in _cues(draft, rows))
    # One gather a token fetches all three: each is the offset that it adds within `choices`.
    offsets = np.zeros((len(draft.lexicon) + 1, 4), np.uint16)
    offsets[rows, :3] = np.c_[kind_of * len(AFTER) * len(BEFORE), as_left * len(BEFORE), as_right]
    packed = offsets.view(np.uint64)[:, 0]

    def look(piece: Piece) -> tuple[Ints, Ints]:
        keys, left, right, _ = packed.take(piece.entries).view(np.uint16).reshape(-1, 4).T
        # Punctuation or a line's end between two words makes each of them "nothing" to the other.
        stops = piece.starts[:-1] + piece.lengths[:-1]
        is_touching = (piece.starts[1:] - stops == 1) & (text.take(stops) != NEWLINE)
        keys = keys.copy()
        keys[1:] += left[:-1] * is_touching
        keys[:-1] += right[1:] * is_touching
        chosen = choices.take(keys)
        places = np.flatnonzero(chosen > 0)
        return places, chosen[places] - 1

    return scan(draft, look)


def _cues(draft: Draft, rows: Ints) -> tuple[Ints, Ints]:
    """The places in `AFTER` and in `BEFORE`, which hold for these rows."""
    lexicon, forms = draft.lexicon, forms_of(draft)

    def places(names: list[str], words: dict[str, str], others: dict[str, Flags]) -> Ints:
        listed = [forms.having(each.split()) for each in words.values()]
        return np.select([*listed, *others.values()], [*map(names.index, [*words, *others])])

    is_possessive, is_plural = np.zeros((2, len(lexicon)), bool)
    for row in rows[lexicon.of_class(WordClass.NOUN, WordClass.PROPER_NOUN)[rows]].tolist():
        if (form := lexicon.forms[row]) != lexicon.words[row]:
            (is_possessive if "'" in form else is_plural)[row] = True
    adjectives = lexicon.of_class(WordClass.ADJECTIVE)
    others = {"adjective": adjectives, "determiner": is_possessive, "plural": is_plural}
    return (
        places(list(AFTER), WORDS_BEFORE, others),
        places(list(BEFORE), WORDS_AFTER, {"noun": lexicon.of_class(WordClass.NOUN)}),
    )


def _choices(kinds: list[Kind]) -> Ints:
    """By kind of form, word before and word after: 0 for the usual reading, or another + 1."""
    leads = np.full((len(kinds), 1, 1, len(CLASS_OF)), -np.inf)
    for number, kind in enumerate(kinds):
        leads[number, ..., kind] = 0
        leads[number, ..., kind[0]] = USUAL
    after, before = (np.array(list(table.values())) for table in (AFTER, BEFORE))
    fits = np.pad(after[:, None] + before, [(0, 0), (0, 0), (0, len(CLASS_OF) - after.shape[1])])
    chosen = (leads + fits).argmax(axis=-1)
    return np.where(chosen == leads.argmax(axis=-1), 0, chosen + 1).astype(np.uint8)
