"""Verbs and adjectives in old kana, which UniDic often misreads or takes apart: 行つた, 買ひ."""

import numpy as np

from assocviewer.base.arrays import Ints
from assocviewer.base.messages import Message
from assocviewer.text.draft import HOLE, Draft, Step
from assocviewer.text.lexicon import Entry, WordClass
from assocviewer.text.tokenizers.mecab import unidic
from assocviewer.text.tokenizers.mecab.joining import KANA_BYTES, Shapes, among, is_written
from assocviewer.text.tokenizers.mecab.spellings import NEW_FORMS

MODERN = {"つ": "っ", "ひ": "い", "ふ": "う"}
"""The last kana of a stem. は and へ are left, being particles too: 歌はない."""
WITH_TAIL = {
    "つた": Entry("た", "た", WordClass.AUXILIARY),
    "つて": Entry("て", "て", WordClass.PARTICLE),
}
"""The tagger takes these for words, though only their first kana ends the stem."""
AFTER_TSU = frozenset(["た", "て", "たら", "たり"])
INFLECTING = WordClass.VERB, WordClass.ADJECTIVE, WordClass.AUXILIARY


def read_old_kana(draft: Draft) -> None:
    lexicon, shapes = draft.lexicon, Shapes(draft.lexicon)
    is_ending = among(lexicon.forms, {*MODERN, *WITH_TAIL}, shapes.begins_like(MODERN))
    ends_in_tsu = shapes.ends_with("つ")
    found = draft.where(is_ending | ends_in_tsu)
    is_stem = is_written(draft, draft.after(found), AFTER_TSU) & draft.gap_is(found, "")
    found = found[is_stem | ~draft.has(ends_in_tsu, found)]
    if not len(found):
        return
    _join_stems(draft, found)

    # Only an object tells おこなつた from いつた, and the tagger always reads the former.
    stems = found[draft.has(ends_in_tsu, found) & ~is_written(draft, found, {"かつ"})]
    has_object = is_written(draft, draft.before(stems), {"を"})
    stems = stems[~(has_object & is_written(draft, stems, {"行つ"}))]
    draft.join(stems, stems, _modern)


def _join_stems(draft: Draft, last: Ints) -> None:
    """Each goes with the token before it if they make a word. But であつた is not であう."""
    first = draft.before(last)
    is_own_word = draft.has(draft.lexicon.of_class(WordClass.PARTICLE, WordClass.AUXILIARY), first)
    joins = (~is_own_word | is_written(draft, first, {"だ", "な"})) & draft.gap_is(first, "")
    first, last = first[joins], last[joins]
    has_tails = [is_written(draft, last, {form}) for form in WITH_TAIL]
    draft.join(first, last, _modern)
    for has_tail, row in zip(has_tails, draft.add([*WITH_TAIL.values()]), strict=True):
        heads = first[has_tail & (draft.entries[last] == HOLE) & (draft.entries[first] != HOLE)]
        cuts = draft.stops(heads) - KANA_BYTES
        draft.split(heads, cuts, draft.entries[heads], np.full(len(heads), row))


def _modern(parts: list[Entry]) -> Entry | None:
    """The likeliest word that has this stem in modern spelling."""
    form = "".join([part.form for part in parts])
    form = form[:-1] if parts[-1].form in WITH_TAIL else form
    words, is_tsu = unidic.known_words(), form[-1] == "つ"
    spelt = words.spelt(form[:-1].translate(NEW_FORMS) + MODERN[form[-1]])
    for entry in unidic.describe_known(sorted(spelt, key=words.costs.__getitem__)):
        # Only verbs such as 買う had ひ and ふ.
        if entry and entry.word_class in INFLECTING and (is_tsu or entry.word[-1] == "う"):
            return entry._replace(form=form)
    return None


OLD_KANA = Step(
    "old-kana",
    Message("Read verbs and adjectives in old kana: 行つた, 寒かつた"),
    Message("Japanese verbs and adjectives in old kana were read as their modern forms."),
    Message("Do not read it as old kana"),
    read_old_kana,
)
