"""Signs that two words differ, or agree: "A or B" and "A (B)", negation, and known opposites."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from assocviewer.base.arrays import Flags, Ints, distinct, ranges
from assocviewer.base.progress import Progress
from assocviewer.pairs.blocks import each, hash_runs, slices
from assocviewer.pairs.stream import Stream
from assocviewer.pairs.tables import pair_keys
from assocviewer.pairs.vocabulary import Vocabulary

OPPOSITE_WORDS = """
    good/bad good/evil true/false right/wrong left/right high/low long/short big/small large/small
    old/new old/young hot/cold warm/cool fast/slow early/late hard/soft strong/weak rich/poor
    wide/narrow thick/thin heavy/light dark/light black/white full/empty first/last top/bottom
    upper/lower inner/outer input/output read/write open/close open/shut start/stop start/end
    begin/end send/receive buy/sell give/take come/go push/pull win/lose rise/fall love/hate
    add/remove insert/delete create/drop accept/reject allow/deny success/failure get/set
    increase/decrease increase/reduce ask/answer arrival/departure presence/absence
    leave/right grant/revoke precede/follow former/latter reading/writing
    maximum/minimum max/min major/minor positive/negative public/private local/remote next/previous
    client/server parent/child source/target question/answer life/death war/peace day/night
    man/woman boy/girl male/female husband/wife father/mother brother/sister son/daughter
    north/south east/west forward/backward horizontal/vertical internal/external absolute/relative
""".split()  # noqa: SIM905
SERIES = """
    monday tuesday wednesday thursday friday saturday sunday
    january february march april may june july august september october november december
    first second third fourth fifth sixth seventh eighth ninth tenth
    second minute hour day week month year
    red orange yellow green blue purple brown grey black white
    月曜 火曜 水曜 木曜 金曜 土曜 日曜
    月曜日 火曜日 水曜日 木曜日 金曜日 土曜日 日曜日
    春 夏 秋 冬
""".splitlines()
OPPOSITE_PREFIXES = [
    *(("", prefix) for prefix in ("un", "non", "non-", "dis", "in", "im", "ir", "il", "de", "mis")),
    *(("", prefix) for prefix in ("不", "非", "無", "未", "逆", "アン", "ノン")),
    ("in", "ex"), ("im", "ex"), ("in", "de"), ("in", "out"), ("en", "de"), ("en", "dis"),
    ("a", "de"), ("up", "down"), ("over", "under"), ("pre", "post"), ("イン", "アウト"),
    ("イン", "エクス"), ("エン", "デ"), ("アップ", "ダウン"),
]  # fmt: skip
CONJUNCTIONS = """
    や と か も から または 又は あるいは 或いは および 及び もしくは ならびに
    and or nor andthe orthe ora
""".split()  # noqa: SIM905
COMMAS = ("", ",", "、", "，")
LIST_MARKS = [*COMMAS[1:], "/", "／", "・", "|", *(a + b for a in COMMAS for b in CONJUNCTIONS)]
OPENING, CLOSING = ("(", "（"), (")", "）")
LONGEST_GAP = 18
"""In bytes."""


@dataclass(frozen=True, eq=False)
class Patterns:
    """Sorted `pair_keys`, one for each time that two words stand so."""

    listed: Ints
    bracketed: Ints


def find_patterns(stream: Stream, progress: Progress) -> Patterns:
    ids, text = stream.ids, stream.tokens.text
    listed: list[Ints] = [np.empty(0, np.int64)]
    bracketed = listed.copy()
    marks, opening = _hashes(LIST_MARKS), _hashes(OPENING)
    for part in slices(len(ids) - 1, progress):
        at = np.arange(part.start, part.stop)
        at = at[stream.pairable[ids[at]] & stream.pairable[ids[at + 1]] & (ids[at] != ids[at + 1])]
        sizes = stream.starts[at + 1] - stream.stops[at]
        at = at[(sizes > 0) & (sizes <= LONGEST_GAP)]
        gaps = _without_spaces(text, stream.stops[at], stream.starts[at + 1])
        keys = pair_keys(ids[at], ids[at + 1])
        listed.append(keys[np.isin(gaps, marks)])
        opens = np.flatnonzero(np.isin(gaps, opening))
        opens = opens[~_form_a_word(stream, at[opens])]
        for mark in map(str.encode, CLOSING):
            following = text.take(
                stream.stops[at[opens] + 1, None] + np.arange(len(mark)), mode="clip"
            )
            bracketed.append(keys[opens[(following == list(mark)).all(axis=1)]])
    return Patterns(np.sort(np.concatenate(listed)), np.sort(np.concatenate(bracketed)))


def _form_a_word(stream: Stream, at: Ints) -> Flags:
    """Where the corpus has ファイル群, the brackets of ファイル(群) hold an ending, not a gloss."""
    pairs = zip(stream.ids[at].tolist(), stream.ids[at + 1].tolist(), strict=True)
    return np.array([stream.words[a] + stream.words[b] in stream.index for a, b in pairs], bool)


def _hashes(marks: list[str] | tuple[str, ...]) -> Ints:
    encoded = [mark.encode() for mark in marks]
    return hash_runs(np.frombuffer(b"".join(encoded), np.uint8), np.array(list(map(len, encoded))))


def _without_spaces(text: Ints, starts: Ints, stops: Ints) -> Ints:
    """A hash of each span's other bytes, or 0 where it has none."""
    content = text[ranges(starts, stops)]
    kept = content != ord(" ")
    sizes = np.diff(np.cumsum(kept)[np.cumsum(stops - starts, dtype=int) - 1], prepend=0)
    hashes = np.zeros(len(starts), np.uint64)
    hashes[sizes > 0] = hash_runs(content[kept], sizes[sizes > 0])
    return hashes


def opposite_pairs(vocabulary: Vocabulary, among: Ints, progress: Progress) -> Ints:
    """Ascending `pair_keys` of common opposites, of two in a series, and of opposite prefixes."""
    index = {vocabulary.words[word]: word for word in among.tolist()}
    spelled = [tuple(pair.split("/")) for pair in OPPOSITE_WORDS]
    spelled += [pair for series in SERIES for pair in combinations(series.split(), 2)]
    for prefix, other in each(OPPOSITE_PREFIXES, progress):
        stems = (word.removeprefix(other) for word in index if word.startswith(other))
        spelled += [(prefix + stem, other + stem) for stem in stems if len(stem.encode()) > 3]
    found = [(index[a], index[b]) for a, b in spelled if a in index and b in index]
    return distinct(pair_keys(*np.array(found, np.int64).reshape(-1, 2).T))
