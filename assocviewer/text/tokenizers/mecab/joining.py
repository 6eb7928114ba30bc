"""Japanese words that UniDic takes apart: loanwords, words with affixes, and negated adjectives."""

import re
from collections import Counter
from collections.abc import Collection

import numpy as np

from assocviewer.base.arrays import Flags, Ints, distinct, runs
from assocviewer.base.messages import Message
from assocviewer.text.draft import EDGE, HOLE, Draft, Step, numbered
from assocviewer.text.folding import to_codes
from assocviewer.text.lexicon import Entry, Lexicon, Trait, WordClass

SHORTEST_LOANWORD = 3
"""UniDic can spell almost any new loanword out of its words of one or two kana."""
BOUND_USES = 5
"""A stem that is used this often, and never alone, is taken to need what it comes with."""


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


NEGATING_PREFIXES = _set("不 無 非 未")
HONORIFIC_SUFFIXES = _set("さん 様 ちゃん 君 氏 殿")
# These say which or how many, and leave the word as it is: ホテル内 is about a hotel.
LOOSE_PREFIXES = _set("御 各 諸 第 約 全 両 本 今 来 昨 現 同 当 翌 毎 計 故 相")
LOOSE_SUFFIXES = HONORIFIC_SUFFIXES | _set(
    "達 等 共 同士 連 内 毎 目 位 余 有余 宛て 乍ら 置き だらけ 放し 過ぎ 勝ち 分 他 気"
)
RATHER_PREFIXES = _set("大 小 主")
"""Between two nouns these belong to the second, whatever the tagger says: 東日本 + 大震災."""
INFLECTING_SUFFIXES = _set("易い 難い 辛い ぽい 臭い がましい")
# With an honorific, these are other words, or are read in another way.
CHANGED_BY_SUFFIX = _set("奥 嬢 皆 坊 上 巡り 母 父 兄 姉 爺 婆 祖父 祖母 伯父 伯母")
CHANGED_BY_PREFIX = _set("腹 陰 宅 盆 守り 化け 釣り 握り 絞り 手洗い 辞儀 洒落 金 礼 世辞 覧")

SET_PHRASES = (
    ((), _set("非常 同時 実 本当 ほんとう 誠 まこと 真 次第 常 しまい"), {"に"}),
    ((), {"実"}, {"は"}),
    ({"に"}, {"とっ", "とり"}, {"て", "まし"}),
    ({"を"}, {"初め"}, ()),
    ({"を"}, {"はじめ"}, {"と"}),
)
"""Forms that are only pieces of an adverb or a particle, with what comes before and after them."""

STEMS = WordClass.NOUN, WordClass.PROPER_NOUN, WordClass.ADJECTIVAL_NOUN
INFLECTED = WordClass.VERB, WordClass.ADJECTIVE
TAKEN_FOR_ADVERBS = _set("よく 良く 多く 近く 遠く")
"""Before ない, these are forms of adjectives."""
COPULAS = _set("で じゃ ぢゃ")
CONDITIONAL = _set("なけれ 無けれ なきゃ なけりゃ なくっちゃ なくちゃ")
NO_DENIAL = re.compile(
    r"""(なく|無く)[っつ]?(て[はも]|ちゃ|とも) | (なか|無か)[っつ]たら
      | (ない|無い)と(いけ|なら|だめ|駄目|ダメ|困)
      | (ない|無い|ません)(です|でしょう|だろう|であろう)?(か(?![もら])|\?|？)""",
    re.VERBOSE,
)
"""From the negative on: conditions, obligations and questions."""
LOOKAHEAD_BYTES, KANA_BYTES = 30, 3
# Looking up a member of an enum is slow, and these are wanted for each new word.
NOUN, NAME, AFFIX = WordClass.NOUN, WordClass.PROPER_NOUN, WordClass.AFFIX
ADJECTIVE, ADJECTIVAL_NOUN = WordClass.ADJECTIVE, WordClass.ADJECTIVAL_NOUN
SUFFIX, ADJECTIVAL, FORMAL = Trait.SUFFIX.value, Trait.ADJECTIVAL.value, Trait.FORMAL.value


class Shapes:
    """What each row of a lexicon looks like."""

    def __init__(self, lexicon: Lexicon) -> None:
        codes = to_codes("\n".join([*lexicon.forms, ""]))
        ends = np.flatnonzero(codes == ord("\n"))
        self.sizes = np.diff(ends, prepend=-1) - 1
        first, last = codes[ends - self.sizes], codes[ends - 1]
        self.is_katakana = (np.minimum(first, last) >= ord("ァ")) & (
            np.maximum(first, last) <= ord("ー")
        )
        self.is_letter = (self.sizes == 1) & (first >= ord("a")) & (first <= ord("z"))
        self.is_japanese = last >= ord("々")
        self._first, self._last = first, last

    def begins_like(self, forms: Collection[str]) -> Flags:
        return np.isin(self._first, [ord(form[0]) for form in forms], kind="table")

    def ends_with(self, letter: str) -> Flags:
        return self._last == ord(letter)


def join_loanwords(draft: Draft) -> None:
    lexicon, shapes = draft.lexicon, Shapes(draft.lexicon)
    if not shapes.is_japanese.any():
        return
    is_piece = shapes.is_katakana & lexicon.of_class(*STEMS, AFFIX, WordClass.ADVERB)
    follows_letter = is_piece | _suffixes(lexicon, shapes) & ~lexicon.having(Trait.ADJECTIVAL)
    found = draft.where(is_piece | shapes.is_letter)
    letters = found[draft.has(shapes.is_letter, found)]
    letters = letters[draft.has(follows_letter, draft.after(letters)) & draft.gap_is(letters, "")]
    pieces = found[draft.has(is_piece, found)]
    _join_katakana(draft, pieces, shapes.sizes)
    _take_in_symbols(draft, pieces[draft.entries[pieces] != HOLE])
    _join_letters(draft, letters)


def _join_katakana(draft: Draft, pieces: Ints, sizes: Ints) -> None:
    """A short piece is a fragment if it stands alone no more often than beside that neighbour."""
    rows = draft.entries[pieces]
    links = np.flatnonzero(np.diff(pieces) == 1)
    links = links[draft.gap_is(pieces[links], "")]
    alone = np.bincount(np.delete(rows, np.append(links, links + 1)), minlength=len(sizes))
    left, right = rows[links], rows[links + 1]
    pairs, pair, counts = np.unique(
        left.astype(np.int64) * len(sizes) + right, return_inverse=True, return_counts=True
    )
    # Foreign names are the other thing that UniDic spells new words with.
    is_short = sizes - draft.lexicon.having(Trait.PERSON) < SHORTEST_LOANWORD
    opens, closes = (is_short[side] & (alone[side] <= counts[pair]) for side in (left, right))

    # Short pieces make a word together: サブ + スク.
    places, joins = pieces[links], (opens | closes) & is_short[left] & is_short[right]
    # A piece that ends several words and is never seen otherwise joins them: テーマ + パーク.
    ending = np.bincount(right, minlength=len(sizes))
    is_bound = (ending >= BOUND_USES) & (ending == draft.counts)
    joins |= (is_bound & (np.bincount(pairs % len(sizes), minlength=len(sizes)) > 1))[right]
    # Any other short piece joins the next, or the last.
    joins |= opens & ~_is_in(places - 1, places[joins])
    joins |= closes & ~_is_in(places + 1, places[joins])
    first, last = _stretches(places[joins])
    draft.join(first, last + 1, _loanword)


def _loanword(parts: list[Entry]) -> Entry:
    form = "".join([part.form for part in parts])
    return Entry(form, form, NOUN, reading=form)


def _take_in_symbols(draft: Draft, pieces: Ints) -> None:
    """UniDic takes the パ of タイパ for a symbol, which would leave the word タイ."""
    text, starts, stops = draft.tokens.text, draft.starts[pieces].astype(int), draft.stops(pieces)
    before, after = draft.before(pieces), draft.after(pieces)
    lows = np.where(before < 0, 0, draft.stops(before))
    highs = np.where(after < len(draft.starts), draft.starts.take(after, mode="clip"), len(text))
    is_grown = np.zeros(len(pieces), bool)
    for edges, limits, step in ((starts, lows, -KANA_BYTES), (stops, highs, KANA_BYTES)):
        going = np.flatnonzero(edges != limits)
        while len(going):
            codes = _codes_at(text, edges[going] + min(step, 0))
            is_letter = (codes >= ord("ァ")) & (codes <= ord("ヶ"))
            is_grown[going[is_letter & (codes != ord("ッ"))]] = True  # ッ or ー alone is a drawl.
            going = going[is_letter | (codes == ord("ー"))]
            edges[going] += step
            going = going[edges[going] != limits[going]]

    # Two pieces that have taken in the same symbols are one word: プロフ + ァ + イラ.
    pieces, starts, stops = pieces[is_grown], starts[is_grown], stops[is_grown]
    first = np.flatnonzero(starts >= np.append(0, stops)[:-1])
    last = np.append(first, len(pieces))[1:] - 1
    forms = map(draft.tokens.text_between, starts[first].tolist(), stops[last].tolist())
    wanted = {run: form for run, form in enumerate(forms) if not draft.is_undone(form)}
    words, which = numbered(wanted.values())
    entries = [Entry(w, w, NOUN, reading=w, traits=Trait.JOINED, step=draft.step) for w in words]
    first, last = first[list(wanted)], last[list(wanted)]
    draft.put(pieces[first], pieces[last], draft.add(entries)[which], starts[first], stops[last])


def _codes_at(text: Ints, places: Ints) -> Ints:
    """The kana that begins at each byte. Any other character gives a code that is no kana."""
    lead, second, third = (
        text.take(places + n, mode="clip").astype(int) for n in range(KANA_BYTES)
    )
    return (lead == 0xE3) * (0x3000 | (second & 0x3F) << 6 | third & 0x3F)


def _join_letters(draft: Draft, letters: Ints) -> None:
    """Tシャツ and X線, with the letter in its commonest case."""
    forms, nouns, capitals = draft.lexicon.forms, draft.after(letters), Counter[str]()
    for letter, noun in zip(letters.tolist(), nouns.tolist(), strict=True):
        is_capital = draft.tokens.text_between(*draft.tokens.span(letter)).isupper()
        capitals[forms[draft.entries[letter]] + forms[draft.entries[noun]]] += is_capital or -1

    def describe(parts: list[Entry]) -> Entry:
        form = parts[0].form + parts[1].form
        return Entry(form, form.capitalize() if capitals[form] >= 0 else form, NOUN)

    draft.join(letters, nouns, describe)


def join_affixes(draft: Draft) -> None:
    lexicon, shapes = draft.lexicon, Shapes(draft.lexicon)
    is_prefix, is_suffix = lexicon.having(Trait.PREFIX), _suffixes(lexicon, shapes)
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
    takes |= is_sino & ~is_closed & _is_in(hosts, suffixes[takes])
    takes &= is_sino | ~_is_in(hosts, suffixes[takes])
    first, last = _stretches(suffixes[takes])
    return draft.before(first), last


def _join_forming(draft: Draft, prefixes: Ints, hosts: Ints, suffixes: Ints, takes: Flags) -> None:
    """`takes` flags the stems that can have a prefix."""
    opening, closing = _stretches(prefixes[draft.gap_is(prefixes, "")])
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
    has_prefix, has_suffix = _is_in(stems, prefixed), _is_in(stems, suffixed)
    uses = np.bincount(draft.entries[stems], minlength=len(lexicon))
    joins = draft.has((uses >= BOUND_USES) & (uses == draft.counts), stems)
    joins |= has_prefix & draft.has(among(lexicon.lemmas, CHANGED_BY_PREFIX, uses > 0), stems)
    joins |= has_suffix & draft.has(among(lexicon.lemmas, CHANGED_BY_SUFFIX, uses > 0), stems)
    first = np.where(has_prefix, draft.before(stems), stems)
    last = np.where(has_suffix, draft.after(stems), stems)
    draft.join(first[joins], last[joins], lambda parts: _joined(parts, NOUN))


def _with_affixes(parts: list[Entry]) -> Entry:
    end = parts[-1]
    if end.traits & SUFFIX:
        word_class: int = ADJECTIVAL_NOUN if end.traits & ADJECTIVAL else NOUN
    else:
        word_class = ADJECTIVE if end.word_class == AFFIX else end.word_class
    is_name = word_class == NOUN and parts[0].word_class == NAME
    return _joined(parts, NAME if is_name else word_class, end.traits & ADJECTIVAL)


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
    return _joined(parts, ADJECTIVAL_NOUN if is_adjectival else NOUN, ADJECTIVAL)


def _joined(parts: list[Entry], word_class: int, traits: int = 0) -> Entry:
    """Its headword is made of its parts', so that its spellings can be found as any word's."""
    form = word = reading = headword = ""
    for part in parts:
        word = form + part.word
        form += part.form
        reading += part.reading
        headword += part.headword or part.form
    return Entry(form, word, word_class, "", reading, traits, "", headword)


def _suffixes(lexicon: Lexicon, shapes: Shapes) -> Flags:
    """Those that form a word. UniDic calls many of them nouns: the 客 of 観光客."""
    is_affix = lexicon.of_class(AFFIX) & ~lexicon.having(Trait.PREFIX)
    flags = is_affix & lexicon.having(Trait.NOUN_FORMING | Trait.ADJECTIVAL)
    flags |= among(lexicon.lemmas, INFLECTING_SUFFIXES, is_affix)
    is_noun = lexicon.of_class(NOUN) & lexicon.having(Trait.SINO)
    flags |= is_noun & (shapes.sizes == 1) & ~lexicon.having(Trait.ADVERBIAL | Trait.FORMAL)
    flags |= among(lexicon.forms, {"主義"}, is_noun & shapes.begins_like(["主義"]))
    return flags & ~among(lexicon.lemmas, LOOSE_SUFFIXES | NEGATING_PREFIXES, flags)


def among(column: list[str], wanted: Collection[str], candidates: Flags) -> Flags:
    """Flags the candidate rows whose value is wanted."""
    flags = np.zeros(len(candidates), bool)
    flags[[row for row in np.flatnonzero(candidates).tolist() if column[row] in wanted]] = True
    return flags


def is_written(draft: Draft, positions: Ints, forms: Collection[str]) -> Flags:
    """Whether each token is written in one of these ways."""
    candidates = np.zeros(len(draft.lexicon), bool)
    candidates[draft.entries[positions].clip(0)] = True
    return draft.has(among(draft.lexicon.forms, forms, candidates), positions)


def _is_in(positions: Ints, ascending: Ints) -> Flags:
    return np.append(ascending, EDGE)[ascending.searchsorted(positions)] == positions


def _stretches(positions: Ints) -> tuple[Ints, Ints]:
    """The first and last of each stretch of consecutive positions."""
    starts, sizes = runs(positions - np.arange(len(positions)))
    return positions[starts], positions[starts] + sizes - 1


_SPLIT = Message("Split into its parts")
LOANWORDS = Step(
    "loanwords",
    Message("Keep new loanwords whole: サブスク, Tシャツ"),
    Message("Japanese loanwords that the dictionary broke into fragments were joined again."),
    _SPLIT,
    join_loanwords,
)
AFFIXES = Step(
    "affixes",
    Message("Join affixes that form a word: 水族館, 利用者, 奥さん"),
    Message("Japanese affixes that form a word were joined to it."),
    _SPLIT,
    join_affixes,
)
NEGATION = Step(
    "negation",
    Message("Count negated words apart: 良くない, 不親切"),
    Message("Negated Japanese adjectives, and words with a negating prefix, were counted apart."),
    _SPLIT,
    join_negation,
)
