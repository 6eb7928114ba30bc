"""Japanese words with the affixes that form them: 水族館, 奥さん."""

import numpy as np

from assocviewer.base.arrays import Flags, Ints, distinct
from assocviewer.base.messages import Message
from assocviewer.text.draft import HOLE, Draft, Step
from assocviewer.text.lexicon import Entry, Lexicon, Trait, WordClass, word_set
from assocviewer.text.tokenizers.mecab.joining import (
    ADJECTIVAL,
    ADJECTIVAL_NOUN,
    ADJECTIVE,
    AFFIX,
    BOUND_USES,
    FORMAL,
    NAME,
    NEGATING_PREFIXES,
    NOUN,
    SPLIT,
    STEMS,
    STRAY_SHARE,
    SUFFIX,
    Shapes,
    among,
    is_in,
    is_written,
    join_as_elsewhere,
    joined,
    stretches,
)

HONORIFIC_SUFFIXES = word_set("さん 様 ちゃん 君 氏 殿")
# These say which or how many, and leave the word as it is: ホテル内 is about a hotel.
LOOSE_PREFIXES = word_set("御 各 諸 第 約 全 両 本 今 来 昨 現 同 当 翌 毎 計 故 相")
LOOSE_SUFFIXES = HONORIFIC_SUFFIXES | word_set(
    "達 等 共 同士 連 内 毎 目 位 余 有余 宛て 乍ら 置き だらけ 放し 過ぎ 勝ち 分 他 気"
)
RATHER_PREFIXES = word_set("大 小 主")
"""Between two nouns these belong to the second, whatever the tagger says: 東日本 + 大震災."""
INFLECTING_SUFFIXES = word_set("易い 難い 辛い ぽい 臭い がましい")
# With an honorific, these are other words, or are read in another way.
CHANGED_BY_SUFFIX = word_set("奥 嬢 皆 坊 上 巡り 母 父 兄 姉 爺 婆 祖父 祖母 伯父 伯母")
CHANGED_BY_PREFIX = word_set("腹 陰 宅 盆 守り 化け 釣り 握り 絞り 手洗い 辞儀 洒落 金 礼 世辞 覧")

SET_PHRASES = (
    ((), word_set("非常 同時 実 本当 ほんとう 誠 まこと 真 次第 常 しまい"), {"に"}),
    ((), {"実"}, {"は"}),
    ({"に"}, {"とっ", "とり"}, {"て", "まし"}),
    ({"を"}, {"初め"}, ()),
    ({"を"}, {"はじめ"}, {"と"}),
)
"""Forms that are only pieces of an adverb or a particle, with what comes before and after them."""

INFLECTED = WordClass.VERB, WordClass.ADJECTIVE


def join_affixes(draft: Draft) -> None:
    lexicon, shapes = draft.lexicon, Shapes(draft.lexicon)
    is_noun = lexicon.of_class(*STEMS) & ~lexicon.having(Trait.FORMAL | Trait.ADVERBIAL)
    nouns = draft.where(is_noun & shapes.is_kanji)
    _join_by_tags(draft, shapes)
    join_as_elsewhere(draft, nouns[draft.entries[nouns] != HOLE])


def _join_by_tags(draft: Draft, shapes: Shapes) -> None:
    lexicon = draft.lexicon
    is_prefix, is_suffix = lexicon.having(Trait.PREFIX), forming_suffixes(lexicon, shapes)
    is_prefix &= ~among(lexicon.lemmas, LOOSE_PREFIXES | NEGATING_PREFIXES, is_prefix)
    is_polite = among(lexicon.lemmas, HONORIFIC_SUFFIXES, lexicon.having(Trait.SUFFIX))
    is_counter = lexicon.having(Trait.COUNTER) & lexicon.of_class(NOUN)
    is_honorific = lexicon.having(Trait.HONORIFIC)
    is_inside = among(lexicon.lemmas, {"内", "外"}, lexicon.having(Trait.SUFFIX))
    is_stem = shapes.is_japanese & lexicon.of_class(*STEMS, *INFLECTED)
    is_stem &= ~lexicon.having(Trait.FORMAL | Trait.PERSON)
    pieces = {form for _, forms, _ in SET_PHRASES for form in forms}
    is_piece = among(lexicon.forms, pieces, shapes.begins_like(pieces))
    is_affix = is_prefix | is_suffix | is_polite | is_counter | is_honorific | is_inside
    affixes = draft.where(is_affix | is_piece)
    if not len(affixes):
        return

    def flagged(flags: Flags) -> Ints:
        return affixes[draft.has(flags, affixes)]

    # After a number, 年 and 円 are no content words, and no stems.
    counters = flagged(is_counter)
    counters = counters[draft.has(lexicon.of_class(WordClass.NUMERAL), draft.before(counters))]
    counters = counters[~draft.gap_is(draft.before(counters), "\n")]
    draft.relabel(counters, lambda entry: entry._replace(word_class=AFFIX))
    _mark_set_phrases(draft, flagged(is_piece))
    _join_honorifics(draft, flagged(is_honorific), flagged(is_polite))
    _join_insides(draft, flagged(is_inside), is_suffix & lexicon.of_class(NOUN), is_stem)
    takes_prefix, suffixes = is_stem & lexicon.of_class(*STEMS), flagged(is_suffix)
    opens = draft.has(among(lexicon.forms, RATHER_PREFIXES, is_suffix), suffixes)
    opens[opens] = draft.gap_is(suffixes[opens], "")
    opens[opens] = draft.has(takes_prefix & ~is_suffix, draft.after(suffixes[opens]))
    prefixes = distinct(np.append(flagged(is_prefix), suffixes[opens]))
    _join_forming(draft, prefixes, *_suffixed(draft, suffixes[~opens], is_stem), takes_prefix)


def _mark_set_phrases(draft: Draft, pieces: Ints) -> None:
    """The 非常 of 非常に and the とる of にとって are no content words."""
    is_set = np.zeros(len(pieces), bool)
    for before, forms, after in SET_PHRASES:
        fits = is_written(draft, pieces, forms)
        if before:
            fits &= is_written(draft, draft.before(pieces), before)
        if after:
            fits &= is_written(draft, draft.after(pieces), after) & draft.gap_is(pieces, "")
        is_set |= fits
    draft.relabel(pieces[is_set], lambda entry: entry._replace(traits=entry.traits | FORMAL))


def _join_insides(draft: Draft, suffixes: Ints, is_one_kanji: Flags, is_stem: Flags) -> None:
    """市内 and 県外 are words, though the tagger may part them. 那覇市内 is about 那覇市."""
    stems = draft.before(suffixes)
    is_suffix = draft.has(is_stem, draft.before(stems)) & draft.gap_is(draft.before(stems), "")
    joins = draft.has(is_one_kanji, stems) & draft.gap_is(stems, "") & ~is_suffix
    draft.join(stems[joins], suffixes[joins], _with_affixes)


def _suffixed(draft: Draft, suffixes: Ints, is_stem: Flags) -> tuple[Ints, Ints]:
    """Stems and their last suffixes. Only Chinese ones pile up: 関連法案, but 観光客 + 向け."""
    lexicon = draft.lexicon
    suffixes = suffixes[draft.gap_is(draft.before(suffixes), "")]
    hosts, is_sino = draft.before(suffixes), draft.has(lexicon.having(Trait.SINO), suffixes)
    is_native = ~is_sino & draft.has(lexicon.of_class(AFFIX), suffixes)
    # 今日 and 普段 run straight into the next phrase, whose first word can look like a suffix.
    is_doubtful = draft.has(lexicon.having(Trait.ADVERBIAL), hosts)
    is_doubtful &= ~draft.has(lexicon.having(Trait.ADJECTIVAL | Trait.VERBAL), suffixes)
    takes = draft.has(is_stem, hosts) & ~is_doubtful
    takes &= ~draft.has(lexicon.of_class(*INFLECTED), hosts) | is_native
    is_closed = draft.has(lexicon.having(Trait.ADJECTIVAL), hosts)  # Nothing piles on 的.
    takes |= is_sino & ~is_closed & is_in(hosts, suffixes[takes])
    takes &= is_sino | ~is_in(hosts, suffixes[takes])
    first, last = stretches(suffixes[takes])
    return draft.before(first), last


def _join_forming(draft: Draft, prefixes: Ints, hosts: Ints, suffixes: Ints, takes: Flags) -> None:
    """`takes` flags the stems that can have a prefix."""
    opening, closing = stretches(prefixes[draft.gap_is(prefixes, "")])
    is_taken = draft.has(takes, closing + 1)
    prefixed = closing[is_taken] + 1
    stems = distinct(np.append(hosts, prefixed))
    first, last = stems.copy(), stems.copy()
    first[stems.searchsorted(prefixed)] = opening[is_taken]
    last[stems.searchsorted(hosts)] = suffixes
    draft.join(first, last, _with_affixes)


def _join_honorifics(draft: Draft, prefixes: Ints, suffixes: Ints) -> None:
    """Only where the stem alone is another word, or no word."""
    lexicon = draft.lexicon
    prefixed = draft.after(prefixes[draft.gap_is(prefixes, "")])
    suffixed = draft.before(suffixes)
    suffixed = suffixed[draft.gap_is(suffixed, "")]
    stems = distinct(np.append(prefixed, suffixed))
    stems = stems[draft.has(lexicon.of_class(NOUN), stems)]
    has_prefix, has_suffix = is_in(stems, prefixed), is_in(stems, suffixed)
    rows = draft.entries[stems]
    uses = np.bincount(rows, minlength=len(lexicon))
    # A few uses of 米 for rice must not undo the name 御米.
    strays = STRAY_SHARE * draft.counts[rows] * has_prefix
    joins = (uses[rows] >= BOUND_USES) & (uses[rows] + strays >= draft.counts[rows])
    joins |= has_prefix & draft.has(among(lexicon.lemmas, CHANGED_BY_PREFIX, uses > 0), stems)
    joins |= has_suffix & draft.has(among(lexicon.lemmas, CHANGED_BY_SUFFIX, uses > 0), stems)
    first = np.where(has_prefix, draft.before(stems), stems)
    last = np.where(has_suffix, draft.after(stems), stems)
    draft.join(first[joins], last[joins], lambda parts: joined(parts, NOUN))


def _with_affixes(parts: list[Entry]) -> Entry:
    end = parts[-1]
    if end.traits & SUFFIX:
        word_class: int = ADJECTIVAL_NOUN if end.traits & ADJECTIVAL else NOUN
    else:
        word_class = ADJECTIVE if end.word_class == AFFIX else end.word_class
    is_name = word_class == NOUN and parts[0].word_class == NAME
    return joined(parts, NAME if is_name else word_class, end.traits & ADJECTIVAL)


def forming_suffixes(lexicon: Lexicon, shapes: Shapes) -> Flags:
    """Those that form a word. UniDic calls many of them nouns: the 客 of 観光客."""
    is_affix = lexicon.of_class(AFFIX) & ~lexicon.having(Trait.PREFIX)
    flags = is_affix & lexicon.having(Trait.NOUN_FORMING | Trait.ADJECTIVAL)
    flags |= among(lexicon.lemmas, INFLECTING_SUFFIXES, is_affix)
    is_noun = lexicon.of_class(NOUN) & lexicon.having(Trait.SINO)
    flags |= is_noun & (shapes.sizes == 1) & ~lexicon.having(Trait.ADVERBIAL | Trait.FORMAL)
    flags |= among(lexicon.forms, {"主義"}, is_noun & shapes.begins_like(["主義"]))
    return flags & ~among(lexicon.lemmas, LOOSE_SUFFIXES | NEGATING_PREFIXES, flags)


AFFIXES = Step(
    "affixes",
    Message("Join affixes that form a word: 水族館, 利用者, 奥さん"),
    Message("Japanese affixes that form a word were joined to it."),
    SPLIT,
    join_affixes,
)
