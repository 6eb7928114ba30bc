"""Spellings of one Japanese word: 行なう and 行う, わが and 我が, 學校 and 学校.

They must share a lemma and a reading. A wrong merge is worse than a missed one, so names, most
different kanji, and kana that could stand for several words all stay apart.
"""

from collections import defaultdict
from collections.abc import Iterator
from operator import eq, ne

import numpy as np

from assocviewer.base.arrays import Flags, Ints, distinct, opens_run, ranges
from assocviewer.base.messages import Message
from assocviewer.text.draft import SPELLINGS_STEP, Draft, Step, first_equal
from assocviewer.text.folding import KANJI, CodeMap, from_codes, to_codes
from assocviewer.text.lexicon import Lexicon, Trait, WordClass, picked
from assocviewer.text.tokenizers.mecab import unidic

NONE = -1
CLEAR_SHARE = 2 / 3
"""How much of a spelling's uses one reading must have, or of a word's uses one set of kanji."""
DOMINANCE = 20
"""Ambiguous kana with this many uses join kanji that are so many times commoner than others."""
KEPT_APART = (
    WordClass.PROPER_NOUN,
    WordClass.NUMERAL,
    WordClass.PARTICLE,
    WordClass.AUXILIARY,
    WordClass.AFFIX,
)
_OLD_AND_NEW = """
    亞亜 惡悪 壓圧 圍囲 爲為 醫医 飮飲 隱隠 營営 榮栄 驛駅 圓円 緣縁 艷艶 鹽塩 奧奥 應応 橫横 歐欧
    溫温 假仮 價価 畫画 會会 繪絵 懷懐 擴拡 殼殻 覺覚 學学 嶽岳 樂楽 罐缶 卷巻 陷陥 勸勧 關関 歡歓
    觀観 氣気 歸帰 龜亀 僞偽 戲戯 舊旧 據拠 擧挙 峽峡 挾挟 狹狭 曉暁 區区 勳勲 莖茎 惠恵 揭掲 溪渓
    經経 螢蛍 輕軽 繼継 鷄鶏 藝芸 缺欠 硏研 縣県 儉倹 劍剣 險険 檢検 權権 顯顕 驗験 嚴厳 效効 廣広
    鑛鉱 國国 黑黒 碎砕 濟済 雜雑 參参 棧桟 蠶蚕 慘惨 贊賛 殘残 絲糸 齒歯 兒児 辭辞 實実 寫写 釋釈
    壽寿 收収 從従 澁渋 獸獣 縱縦 肅粛 處処 緖緒 敍叙 將将 稱称 燒焼 證証 奬奨 條条 狀状 乘乗 淨浄
    疊畳 繩縄 壤壌 釀醸 觸触 眞真 寢寝 盡尽 圖図 粹粋 穗穂 隨随 髓髄 樞枢 數数 聲声 靜静 竊窃 攝摂
    專専 淺浅 戰戦 踐践 錢銭 禪禅 雙双 壯壮 爭争 搜捜 插挿 巢巣 瘦痩 裝装 總総 騷騒 增増 藏蔵 卽即
    屬属 續続 對対 體体 帶帯 臺台 瀧滝 澤沢 擔担 單単 膽胆 斷断 彈弾 癡痴 蟲虫 晝昼 鑄鋳 廳庁 徵徴
    敕勅 遞逓 鐵鉄 點点 轉転 傳伝 燈灯 當当 黨党 盜盗 鬪闘 德徳 獨独 讀読 惱悩 腦脳 拜拝 廢廃 賣売
    麥麦 發発 拔抜 蠻蛮 祕秘 濱浜 拂払 佛仏 竝並 變変 辨弁 瓣弁 辯弁 步歩 寶宝 豐豊 沒没 飜翻 每毎
    萬万 滿満 麵麺 彌弥 譯訳 藥薬 與与 豫予 餘余 譽誉 搖揺 樣様 來来 亂乱 龍竜 兩両 獵猟 綠緑 淚涙
    禮礼 勵励 靈霊 齡齢 歷歴 戀恋 勞労 郞郎 樓楼 錄録 灣湾 櫻桜 內内 靑青 敎教
"""
# Within one lemma and reading, these pairs tell no senses apart: 解る and 分る, 云う and 言う.
_RARE_AND_USUAL = """
    解分 判分 云言 附付 廻回 坐座 註注 讃賛 智知 慧恵 蔭陰 馴慣 淋寂 喰食 小子 妻細 慥確
    聯連 劃画 慾欲 歎嘆 綜総 稀希 篇編
"""
NEW_FORMS = {ord(pair[0]): pair[1] for pair in _OLD_AND_NEW.split()}
USUAL_FORMS = NEW_FORMS | {ord(pair[0]): pair[1] for pair in _RARE_AND_USUAL.split()}
# UniDic gives one lemma to native words whose kanji tell senses apart, as 取る and 撮る do. These
# are such readings (異字同訓), less those like よい, whose kana nearly always mean one sense.
SEVERAL_SENSES = frozenset(
    """
    アウ アク アケル アガル アゲル アシ アタタカイ アタタマル アタタメル アツイ アテル アト
    アブラ アヤマル アライ アラワス イタム イタメル ウツ ウツス ウツル ウム オカス オクル オコス
    オコル オサエル オサマル オサメル オス オモテ オリル オロス カエス カエル カエリミル カカル
    カケル カク カゲ カタ カタイ カマ カワ カワク カワル キク キル キワメル コウ コエル
    コタエル サク サス サマス サメル サワル シズマル シズメル シボル シマル シメル ススメル スル
    セメル ソウ ソナエル タエル タズネル タツ タテル タマ ツク ツケル ツグ ツトマル ツトメル
    トカス トク トケル トマル トメル トル ナク ナオス ナオル ナラウ ノセル ノゾム ノボル ハエル
    ハカル ハナ ハナス ヒク フク フケル フルウ モト ヤサシイ ヤブレル ワク ワザ
    """.split()  # noqa: SIM905
)
SHORTEST_LONG_VOWEL = 4
"""Where no dictionary vouches for it, a final ー is ignored after this many kana."""


def merge_spellings(draft: Draft) -> None:
    lexicon = draft.lexicon
    if not any(lexicon.headwords):
        return
    _mend_base_forms(lexicon)
    rows, heads, uses = _with_siblings(draft)
    kanji, has_rare_kanji = _kanji(picked(lexicon.words, rows))
    words = _by_kanji(lexicon, rows, heads, uses, kanji)
    texts, shown = draft.spellings[0], np.arange(len(lexicon))
    shown[texts[rows]] = _shown(lexicon, rows, words, 2 * uses - has_rare_kanji)
    draft.count_as(rows, shown[texts[rows]])
    kana, dominant = np.array([*_with_one_sense(draft)], np.int64).reshape(-1, 2).T
    draft.count_as(kana, shown[texts[dominant]])


def _with_one_sense(draft: Draft) -> Iterator[tuple[int, int]]:
    """Rows of kana such as はかる, each with that of 図る if the corpus hardly knows another.

    Kana that are rare, or that rival the kanji, are probably being kept for another sense. Nouns
    are left, since they are often in kana just because their own kanji are hard: 飴, 箸.
    """
    lexicon, texts = draft.lexicon, draft.spellings[0]
    rows = np.flatnonzero(lexicon.of_class(WordClass.VERB, WordClass.ADJECTIVE) * draft.counts)
    rows = rows[[reading in SEVERAL_SENSES for reading in picked(lexicon.readings, rows)]]
    serves = np.bincount(texts, lexicon.having(Trait.FORMAL)) > 0  # The とる of にとって.
    rows, totals = rows[~serves[texts[rows]]], np.bincount(texts, draft.counts)
    sounds = defaultdict[str, defaultdict[str, set[int]]](lambda: defaultdict(set))
    for row, kanji in zip(rows.tolist(), _kanji(picked(lexicon.words, rows))[0], strict=True):
        sound = lexicon.headwords[row].removeprefix(lexicon.lemmas[row])
        sounds[sound][kanji].add(texts.item(row))
    for spellings in sounds.values():
        kana = [*spellings.pop("", ())]
        in_kana = totals[kana].sum()
        uses = {kanji: totals[[*own]].sum() for kanji, own in spellings.items()}
        for kanji, own in uses.items():
            is_dominant = own >= DOMINANCE * (sum(uses.values()) - own)
            if is_dominant and in_kana >= DOMINANCE and own >= CLEAR_SHARE * (own + in_kana):
                usual = max(spellings[kanji], key=lambda row: (totals[row], lexicon.words[row]))
                yield from ((row, usual) for row in kana)


def _shown(lexicon: Lexicon, rows: Ints, words: Ints, merits: Ints) -> Ints:
    """For each row, the best of its word's. No tie is settled by the order of the documents."""
    best, shown = np.zeros((2, len(rows)), np.int64)
    np.maximum.at(best, words, merits)
    places = np.flatnonzero(merits == best[words])
    shown[words[places]] = rows[places]
    tied = places[np.bincount(words[places])[words[places]] > 1]
    texts, lemmas = picked(lexicon.words, rows[tied]), picked(lexicon.lemmas, rows[tied])
    ranked = zip(words[tied].tolist(), map(ne, texts, lemmas), texts, rows[tied], strict=True)
    for word, _, _, row in sorted(ranked, reverse=True):
        shown[word] = row
    return shown[words]


def _mend_base_forms(lexicon: Lexicon) -> None:
    """The tagger gives 感ずる for the 感じ of 感じた, which nobody who wrote it had in mind."""
    forms, words = lexicon.forms, lexicon.words
    for row in np.flatnonzero(lexicon.of_class(WordClass.VERB)).tolist():
        if forms[row][-1] == "じ" and words[row].endswith("ずる"):
            words[row] = forms[row] + "る"


def _with_siblings(draft: Draft) -> tuple[Ints, Ints, Ints]:
    """The spellings that clearly belong to a headword that has several.

    For each, its commonest row, a number for the headword, and its uses.
    """
    lexicon, counts = draft.lexicon, draft.counts
    (texts, first_row), heads = draft.spellings, first_equal(lexicon.headwords, {"": NONE})
    for row, twin in _long_vowel_twins(lexicon, first_row):
        heads[row] = heads[twin] = heads[twin] if heads[twin] != NONE else twin
    totals = np.bincount(texts, counts).astype(np.int64)[texts]
    _, pairs = np.unique(texts * (len(heads) + 1) + heads, return_inverse=True)
    is_clear = (np.bincount(pairs, counts)[pairs] > CLEAR_SHARE * totals) & (heads != NONE)

    rows = np.flatnonzero(is_clear)
    rows = rows[np.argsort(texts[rows] * (counts.max() + 1) - counts[rows], kind="stable")]
    rows = rows[opens_run(texts[rows])]
    rows = rows[~lexicon.of_class(*KEPT_APART)[rows]]
    rows = rows[np.bincount(heads[rows])[heads[rows]] > 1]
    rows = rows[draft.is_allowed(rows, SPELLINGS_STEP)]
    return rows, heads[rows], totals[rows]


def _long_vowel_twins(lexicon: Lexicon, first_row: dict[str, int]) -> Iterator[tuple[int, int]]:
    """Loanwords that the dictionary lacks, each with the same with or without a final ー."""
    for row in np.flatnonzero(lexicon.having(Trait.GUESSED | Trait.JOINED)).tolist():
        if not lexicon.headwords[row]:
            stem = (word := lexicon.words[row]).removesuffix("ー")
            twin = first_row.get(stem if stem != word else stem + "ー")
            if twin is not None and len(stem) >= SHORTEST_LONG_VOWEL:
                yield row, twin


@CodeMap
def _new_kanji(code: int) -> int:
    """0 for any other character but 々 and a line's end."""
    is_kept = KANJI.match(chr(code)) or chr(code) in "々\n"
    return ord(USUAL_FORMS.get(code, chr(code))) if is_kept else 0


def _kanji(texts: list[str]) -> tuple[list[str], Flags]:
    """Each text's kanji alone, in their usual forms, and whether it had others."""
    codes = to_codes("\n".join([*texts, ""]))
    new, lines = _new_kanji(codes), np.cumsum(codes == ord("\n"))
    has_old = np.bincount(lines[(new > 0) & (new != codes)], minlength=len(texts)) > 0
    new = new[new > 0]
    return from_codes(np.where(new == ord("々"), np.roll(new, 1), new)).split("\n")[:-1], has_old


def _by_kanji(lexicon: Lexicon, rows: Ints, heads: Ints, uses: Ints, kanji: list[str]) -> Ints:
    """A number for each spelling's word.

    Those with the same kanji are one word, which takes in those that have kana for some.
    """
    sizes, kinds = np.fromiter(map(len, kanji), np.int64), first_equal(kanji, {})
    kana = np.flatnonzero(sizes == 0)
    doubtful = kana[[_is_ambiguous(lexicon, row) for row in rows[kana].tolist()]]
    apart = kana[np.isin(heads[kana], heads[doubtful], kind="table")]
    # Old kana can still join new ones: ゐる and いる.
    kinds[apart] = [len(rows) + (text >= "ァ") for text in picked(lexicon.words, rows[apart])]
    sizes[apart] = NONE
    _, samples, groups = np.unique(
        heads * (len(rows) + 2) + kinds, return_index=True, return_inverse=True
    )
    words = samples[groups]

    shorter, fuller = (samples[side] for side in _pairs(heads[samples]))
    fits = (sizes[shorter] != NONE) & (sizes[shorter] < sizes[fuller])
    unsure = np.flatnonzero(fits & (sizes[shorter] > 0))
    fits[unsure] = [
        set(kanji[a]) <= set(kanji[b]) for a, b in np.c_[shorter, fuller][unsure].tolist()
    ]
    shorter, fuller = shorter[fits], fuller[fits]
    listed, _ = _kanji(picked(lexicon.headwords, rows[fuller]))
    is_listed = np.fromiter(map(eq, listed, picked(kanji, fuller)), bool)
    for size in distinct(sizes[shorter])[::-1]:
        # Each goes to the kanji that are clearly the commonest, or else to the dictionary's own.
        weights = np.bincount(words, uses, len(words))[fuller] * (sizes[shorter] == size)
        is_usual = weights >= CLEAR_SHARE * np.bincount(shorter, weights)[shorter]
        into = np.arange(len(words))
        for chosen in (is_listed & (weights > 0), is_usual & (weights > 0)):
            into[shorter[chosen]] = fuller[chosen]
        words = into[words]
    return words


def _pairs(keys: Ints) -> tuple[Ints, Ints]:
    """The places of every two of these sorted keys that are equal."""
    starts, stops = keys.searchsorted(keys), keys.searchsorted(keys, "right")
    return np.arange(len(keys)).repeat(stops - starts), ranges(starts, stops)


def _is_ambiguous(lexicon: Lexicon, row: int) -> bool:
    return lexicon.readings[row] in SEVERAL_SENSES or (
        "-" not in lexicon.lemmas[row]
        and unidic.has_homographs(lexicon.words[row], lexicon.classes.item(row))
    )


SPELLINGS = Step(
    SPELLINGS_STEP,
    Message("Count spellings of one word together: 行なう and 行う, よい and 良い"),
    Message(
        "Japanese spellings with the same lemma and reading were counted as the commonest, "
        "except for names, most different kanji, and kana that could stand for several words "
        "of the corpus."
    ),
    Message("Count its spellings separately"),
    merge_spellings,
)
