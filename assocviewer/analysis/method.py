"""A paragraph for the method section of a paper."""

from collections.abc import Iterator, Sequence

import numpy as np

from assocviewer.analysis.analysis import Analysis
from assocviewer.analysis.fields import Join
from assocviewer.base.messages import Message
from assocviewer.base.version import VERSION
from assocviewer.text import wording
from assocviewer.text.lexicon import CLASS_NAMES, WordClass
from assocviewer.text.rules import Rules
from assocviewer.text.tokenizers.english import steps as english_steps

MOST_NAMED, TRACE, FIRST_KANA = 10, 0.01, ord("ぁ")
FOR_ANY_LANGUAGE = ("sentences", "symbols")
WEIGHTINGS = {
    "default": Message(
        "Association probabilities used assocviewer's default weighting, which joins counts, "
        "informativeness and the cosines of word vectors (PPMI reduced by SVD, and PPMI by "
        "position) learned from this corpus."
    ),
    "paper": Message("Association probabilities followed equation (14) as printed."),
    "plain": Message("Association probabilities were plain co-occurrence probabilities."),
}


def method_sentences(analysis: Analysis) -> list[Message]:
    """How the text was read and counted. The pane on show adds its own analysis."""
    settings, rules, info = analysis.settings, analysis.settings.rules, analysis.info()
    where = "; ".join(map(str, settings.where))
    return [
        Message(
            "The corpus (documents: {documents:,}, tokens: {tokens:,}, types: {types:,}) was "
            "analysed with assocviewer {version}.",
            **info,
            version=VERSION,
        ),
        *analysis.texts.report.method(),
        *wording.method_sentences(analysis.texts.tokens, _telling_steps(analysis), rules),
        *_rule_sentences(rules),
        *map(_join_sentence, settings.joins),
        *(
            [Message("The analysis covered the documents with {conditions}.", conditions=where)]
            if where
            else []
        ),
    ]


def model_sentences(analysis: Analysis) -> list[Message]:
    """For the panes that rest on the model of association."""
    settings, size = analysis.settings, analysis.window_for().size
    widened = Message("For association, the window was widened to {size} words.", size=size)
    return [
        Message(
            "Co-occurrence was counted within sentences in a {size}-word window, with {weights}.",
            size=settings.window,
            weights=Message("weights of 1/distance")
            if settings.by_distance
            else Message("equal weights"),
        ),
        *[widened] * (size != settings.window),
        WEIGHTINGS[settings.weighting],
    ]


def _telling_steps(analysis: Analysis) -> list[str]:
    """Without the steps for a language that the corpus hardly holds."""
    corpus = analysis.whole_corpus
    is_latin = np.array([word.isascii() and not word[:1].isdigit() for word in corpus.words])
    share = corpus.frequency[is_latin].sum() / corpus.frequency.sum()
    is_japanese = np.array([ord(max(word, default=" ")) >= FIRST_KANA for word in corpus.words])
    english = {step.name for step in english_steps.STEPS}
    return [
        name
        for name in analysis.settings.wording
        if name in FOR_ANY_LANGUAGE or (share >= TRACE if name in english else is_japanese.any())
    ]


def _rule_sentences(rules: Rules) -> Iterator[Message]:
    merges = [f"{spelling} → {word}" for spelling, word in rules.merges]
    if rules.compounds:
        yield Message("These were kept whole: {words}.", words=_listed(rules.compounds))
    if merges:
        yield Message("These spellings were merged: {words}.", words=_listed(merges))
    if rules.hidden:
        yield Message("These words were left out: {words}.", words=_listed(rules.hidden))
    for hidden in rules.hidden_classes:
        yield Message("The word class “{name}” was left out.", name=CLASS_NAMES[WordClass(hidden)])
    if rules.min_frequency > 1:
        yield Message(
            "Words with fewer than {least:,} uses were left out.", least=rules.min_frequency
        )


def _listed(words: Sequence[str]) -> Message | str:
    first, more = ", ".join(words[:MOST_NAMED]), len(words) - MOST_NAMED
    return Message("{name} and {count:,} more", name=first, count=more) if more > 0 else first


def _join_sentence(join: Join) -> Message:
    return Message(
        "In {field}, {values} were joined as “{name}”.",
        field=join.field,
        values=", ".join(join.values),
        name=join.name,
    )
