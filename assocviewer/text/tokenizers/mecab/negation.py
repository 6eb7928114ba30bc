"""Negated Japanese words, which must not count as their opposites: 良くない, 不親切."""

import re
from collections.abc import Collection

import numpy as np

from assocviewer.base.arrays import Ints
from assocviewer.base.messages import Message
from assocviewer.text.draft import Draft, Step
from assocviewer.text.lexicon import Entry, Trait, WordClass, word_set
from assocviewer.text.tokenizers.mecab.joining import (
    ADJECTIVAL,
    ADJECTIVAL_NOUN,
    ADJECTIVE,
    FORMAL,
    NEGATING_PREFIXES,
    NOUN,
    SPLIT,
    STEMS,
    among,
    is_written,
    joined,
)

TAKEN_FOR_ADVERBS = word_set("よく 良く 多く 近く 遠く")
"""Before ない, these are forms of adjectives."""
COPULAS = word_set("で じゃ ぢゃ")
CONDITIONAL = word_set("なけれ 無けれ なきゃ なけりゃ なくっちゃ なくちゃ")
NO_DENIAL = re.compile(
    r"""(なく|無く)[っつ]?(て[はも]|ちゃ|とも) | (なか|無か)[っつ]たら
      | (ない|無い)と(いけ|なら|だめ|駄目|ダメ|困)
      | (ない|無い|ません)(です|でしょう|だろう|であろう)?(か(?![もら])|\?|？)""",
    re.VERBOSE,
)
"""From the negative on: conditions, obligations and questions."""
LOOKAHEAD_BYTES = 30


def join_negation(draft: Draft) -> None:
    lexicon = draft.lexicon
    is_prefix = among(lexicon.forms, NEGATING_PREFIXES, lexicon.having(Trait.SINO))
    is_nai = among(lexicon.lemmas, {"無い"}, lexicon.having(Trait.LIGHT))
    is_nai &= ~among(lexicon.forms, CONDITIONAL, is_nai)
    is_polite = among(lexicon.forms, {"ませ"}, lexicon.of_class(WordClass.AUXILIARY))
    found = draft.where(is_prefix | is_nai | is_polite)

    prefixes = found[draft.has(is_prefix, found)]
    takes = lexicon.of_class(*STEMS, WordClass.ENGLISH_CONTENT)
    prefixes = prefixes[draft.has(takes, draft.after(prefixes)) & draft.gap_is(prefixes, "")]
    draft.join(prefixes, draft.after(prefixes), _with_negating_prefix)

    # ありません runs from the token before ませ to the one after.
    found = found[draft.has(is_nai | is_polite, found)]
    is_plain, before, after = draft.has(is_nai, found), draft.before(found), draft.after(found)
    denies = is_plain | is_written(draft, before, {"あり", "有り", "ござい"}) & is_written(
        draft, after, {"ん", "ぬ"}
    )
    opening, last = np.where(is_plain, found, before), np.where(is_plain, found, after)
    _join_denials(draft, opening[denies], found[denies], last[denies])


def _join_denials(draft: Draft, opening: Ints, negatives: Ints, last: Ints) -> None:
    def skip(positions: Ints, forms: Collection[str]) -> Ints:
        return np.where(is_written(draft, positions, forms), draft.before(positions), positions)

    lexicon, direct = draft.lexicon, draft.before(opening)
    before_topic = skip(direct, {"は", "も"})
    stems = skip(before_topic, COPULAS)
    inflects = draft.has(lexicon.of_class(ADJECTIVE), stems) | is_written(
        draft, stems, TAKEN_FOR_ADVERBS
    )
    takes_na = draft.has(lexicon.having(Trait.ADJECTIVAL) & lexicon.of_class(*STEMS), stems)
    denied = inflects & (stems == before_topic)
    denied |= takes_na & ((stems != before_topic) | (stems == direct))
    for part in (stems, before_topic, direct):
        denied[denied] = draft.gap_is(part[denied], "")
    denied[denied] = [
        not NO_DENIAL.match(draft.tokens.text_between(start, start + LOOKAHEAD_BYTES))
        for start in draft.starts[negatives[denied]].tolist()
    ]
    draft.join(stems[denied], last[denied], _denied)


def _denied(parts: list[Entry]) -> Entry | None:
    """Every way to deny an adjective is one word: 良くはありません is 良くない."""
    stem, following = parts[0], parts[1].form
    if stem.traits & ADJECTIVAL:
        if following in ("なく", "無く"):
            return None  # 安定なくして is "without", and follows a noun.
        ending = "ではない" if following in COPULAS else "ない"
    elif stem.form.endswith("く"):
        ending = "ない"
    else:
        return None
    form = "".join([part.form for part in parts])
    headword = (stem.headword or stem.form).replace("良くヨク", "良いヨイ") + ending
    return Entry(
        form, stem.form + ending, ADJECTIVE, traits=stem.traits & FORMAL, headword=headword
    )


def _with_negating_prefix(parts: list[Entry]) -> Entry:
    is_adjectival = parts[1].word_class == ADJECTIVAL_NOUN
    return joined(parts, ADJECTIVAL_NOUN if is_adjectival else NOUN, ADJECTIVAL)


NEGATION = Step(
    "negation",
    Message("Count negated words apart: 良くない, 不親切"),
    Message("Negated Japanese adjectives, and words with a negating prefix, were counted apart."),
    SPLIT,
    join_negation,
)
