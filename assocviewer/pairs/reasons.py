"""Plain words for why a pair is proposed, and for how far a corpus can be trusted."""

from assocviewer.base.messages import Message
from assocviewer.pairs import ABBREVIATIONS, DIFFERENT, LOANWORDS
from assocviewer.pairs.kanji import kanji_of
from assocviewer.pairs.signals import Comparison
from assocviewer.pairs.stream import Stream
from assocviewer.text.lexicon import Lexicon

CLOSE, CLOSEST = 0.8, 1.25
"""Of `Comparison.likeness`."""
FEW_USES = 5
ENOUGH_ACCEPTED = 1000
"""About as many as the paper's own corpus gave."""


def explain(pair: Comparison, lexicon: Lexicon) -> list[Message]:
    """For a comparison of one pair: what speaks for it, and then what speaks against."""
    reasons = [] if pair.kinds[0] == DIFFERENT else [_of_kind(pair)]
    if count := int(pair.bracketed[0] + pair.defined[0]):
        reasons.append(Message("One follows the other in brackets ({count}×).", count=count))
    if pair.likeness[0] > CLOSEST:
        reasons.append(Message("Few other words are used so much like either."))
    elif pair.likeness[0] > CLOSE:
        reasons.append(Message("They are used in much the same way."))
    elif pair.kinds[0] == DIFFERENT and pair.cosine[0]:
        reasons.append(Message("Some of the same words stand near both."))
    if pair.kinds[0] == DIFFERENT:
        reasons += _of_different(pair, lexicon)
    if (count := int(pair.counts.min())) < FEW_USES:
        reasons.append(Message("But one of them is seldom used ({count}×).", count=count))
    return reasons or [Message("They stand between the same two words.")]


def _of_kind(pair: Comparison) -> Message:
    spellings, (first, second) = pair.known.spellings, pair.words[:, 0]
    if pair.kinds[0] == LOANWORDS:
        return Message("One is a loanword, and the other its source.")
    if pair.kinds[0] == ABBREVIATIONS:
        if pair.has_initials[0]:
            return Message("The letters of one stand for the words of the other.")
        return Message("One looks like a shortened form of the other.")
    if spellings.lemmas[first] == spellings.lemmas[second]:
        return Message("The dictionary lists them as spellings of one word.")
    if spellings.outlines[first] == spellings.outlines[second]:
        return Message("They differ only where spelling commonly varies.")
    return Message("They spell the same foreign word.")


def _of_different(pair: Comparison, lexicon: Lexicon) -> list[Message]:
    reasons, signals = [], pair.kanji_signals()
    if signals["rare_kanji"][0] or signals["compound_kanji"][0]:
        one, other = (kanji_of(lexicon, pair.known.vocabulary, word) for word in pair.words[:, 0])
        shared = "".join(kanji for kanji in one if kanji in other)
        reasons.append(
            Message("They are a native and a Sino-Japanese word that share {kanji}.", kanji=shared)
            if signals["native_kanji"][0]
            else Message("They can both be written with {kanji}.", kanji=shared)
        )
    if pair.is_opposite[0]:
        reasons.append(Message("But they look like opposites, or two of a series."))
    if count := int(pair.listed[0]):
        reasons.append(
            Message(
                "But they are listed together ({count}×), as different things are.", count=count
            )
        )
    return reasons


def thin_evidence_note(stream: Stream, listed: int, accepted: int, units: str) -> Message | None:
    words = int(stream.frequency.sum())
    if accepted >= ENOUGH_ACCEPTED:
        return None
    if units == "statistical":
        return Message(
            "The evidence is thin. Without a dictionary, words are found only where many documents "
            "repeat them. Keywords here: {keywords:,}. Pairs that the paper's test accepts: "
            "{accepted:,}. Dictionary words will give more.",
            keywords=int(stream.pairable.sum()),
            accepted=accepted,
        )
    if not listed:
        return Message(
            "No pairs were found, since no two words here keep the same company. Content words "
            "in this corpus: {words:,}. Add more text.",
            words=words,
        )
    return Message(
        "The paper's test needs two words between the same two others, and accepts {accepted:,} "
        "pairs from these {words:,} content words. Try the Combined ranking, or add more text.",
        words=words,
        accepted=accepted,
    )
