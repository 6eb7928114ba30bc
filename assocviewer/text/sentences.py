"""Where sentences end in folded text."""

import re

import numpy as np

from assocviewer.arrays import Ints

ABBREVIATIONS = ("[a-hj-z]", "mr|ms|dr|st|vs|cf|jr|sr|mt", "mrs|rev|viz|vol|mme", "prof|capt")
_NOT_ABBREVIATED = "".join(rf"(?<!\b(?:{same_length})\.)" for same_length in ABBREVIATIONS)
_CLOSERS = "」』)\\]〉》】”\"'_"
_JAPANESE = "\u3040-\u30ff\u3400-\u9fff"
# The pattern opens with one character class so that the regex engine can skip ahead quickly.
SENTENCE_END = re.compile(
    rf"""[\n。!?.] (?:
        (?<=\n)
      | (?<=[。!?]) [。!?]* (?:[」』)\]〉》】”]|["'_](?!\w))*
      | (?<!\.\.) {_NOT_ABBREVIATED} [{_CLOSERS}]{{0,4}} (?=[ {_JAPANESE}])
    )""",
    re.VERBOSE,
)


def sentence_ends(folded: str) -> Ints:
    """The position just after each sentence, closing quotes included."""
    return np.fromiter(map(re.Match.end, SENTENCE_END.finditer(folded)), np.int64)
