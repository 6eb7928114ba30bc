"""The automatic steps for Japanese, one kind of word at a time."""

import random

import numpy as np
import pytest

from assocviewer import load
from assocviewer.base import threads
from assocviewer.base.cache import Cache, Slot
from assocviewer.text import corpus as corpus_module
from assocviewer.text import draft
from assocviewer.text.corpus import build_corpus, carried_over
from assocviewer.text.documents import Document
from assocviewer.text.folding import fold
from assocviewer.text.queries import query_hits
from assocviewer.text.rules import Rules
from assocviewer.text.tokenizing import tokenize
from assocviewer.text.wording import DEFAULT_WORDING, STEPS, method_sentences
from tests.corpora import corpus_of, words_of, written

TRIP = "わが町の水族館は良くない。我が町の水族館はよい。我が町も良い。サブスクで不衛生な奥さん。"
TRIP += "寒かつた。"


def worded(*texts, **options):
    return corpus_of(*texts, **{"wording": DEFAULT_WORDING} | options)


def counts(corpus, flags=None):
    flags = corpus.visible if flags is None else flags
    return {corpus.words[word]: corpus.frequency[word] for word in np.flatnonzero(flags)}


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("眺めが良くない。", "良くない"),
        ("眺めは良くはなかった。", "良くない"),
        ("眺めも良くありません。", "良くない"),
        ("味が濃くもないし、", "濃くない"),
        ("人は多くない。", "多くない"),
        ("返事が丁寧ではなかった。", "丁寧ではない"),
        ("部屋が静かじゃない。", "静かではない"),
        ("駅は便利ではございません。", "便利ではない"),
        ("予約は必要ない。", "必要ない"),
        ("方法が効果的でない。", "効果的ではない"),
        ("地図が分かりやすくない。", "分かりやすくない"),
        ("安くないかもしれない。", "安くない"),
        ("係が不親切だ。", "不親切"),
        ("厨房が不衛生だ。", "不衛生"),
        ("未経験の人。", "未経験"),
        ("非常識な客。", "非常識"),
        ("無責任だ。", "無責任"),
        ("眺めは良くなかつた。", "良くない"),
        ("返事が丁寧ではなかつた", "丁寧ではない"),
    ],
)
def test_a_negated_word_is_a_word_of_its_own(text, word):
    corpus = worded(text)
    assert counts(corpus, corpus.content)[word] == 1


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("高くなければ買う。", "高い"),
        ("安いだけでなく旨い。", "安い"),
        ("便利なだけでなく、", "便利"),
        ("強くなくてはならない。", "強い"),
        ("丈夫でないといけない。", "丈夫"),
        ("高くなかったら買う。", "高い"),
        ("これは重要ではないでしょうか。", "重要"),
        ("寒くありませんか。", "寒い"),
        ("きれいじゃない？", "きれい"),
        ("天気が良くなる。", "良い"),
        ("空は青く、ないものねだりだ。", "青い"),
    ],
)
def test_conditions_and_questions_deny_nothing(text, word):
    assert word in words_of(worded(text))


FORMED = """水族館 観光客 利用者 駐車場 飛行機 国際化 積極的 再利用 中小企業 民主主義 美しさ
    使いにくい 利用者数 市内 対象外 奥さん お嬢さん お母さん 皆さん お腹"""


@pytest.mark.parametrize("word", FORMED.split())
def test_affixes_that_form_a_word_join_it(word):
    corpus = worded(f"それは{word}です。")
    assert words_of(corpus) == ["それ", "は", word, "です"]
    assert corpus.content[corpus.index[word]]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("ホテル内", "ホテル"),
        ("お店", "店"),
        ("お客様", "客"),
        ("ご案内", "案内"),
        ("子供たち", "子供"),
        ("道路等", "道路"),
        ("各施設", "施設"),
        ("田中さん", "田中"),
        ("観光客向け", "観光客"),
        ("三日目", "三"),
        ("観光、客", "観光"),
    ],
)
def test_plurals_counters_and_honorifics_do_not(text, word):
    assert word in words_of(worded(f"{text}について"))


def test_a_stem_that_never_stands_alone_keeps_its_honorific():
    assert counts(worded("ご馳走を作る。" * 5))["ご馳走"] == 5
    assert counts(worded("お店に入る。" * 5 + "店を出る。"))["店"] == 6


def test_a_stray_use_of_the_stem_does_not_take_a_name_apart():
    found = counts(worded("御米は笑った。" * 30 + "米を研ぐ。"))
    assert (found["御米"], found["米"]) == (30, 1)


@pytest.mark.parametrize(
    "word",
    [
        *["サブスク", "インスタ", "リスキリング", "インバウンド", "コスパ"],
        *["Tシャツ", "X線", "eスポーツ", "オミクロン", "ラムダ", "ベータ版"],
    ],
)
def test_a_new_loanword_is_one_word(word):
    assert words_of(worded(f"{word}が好きだ。"))[0] == word


@pytest.mark.parametrize("word", ["タイパ", "コスパ", "プロファイラ", "クリエータ"])
def test_katakana_that_the_tagger_takes_for_a_symbol_stays_in_its_word(word):
    corpus = worded(f"コスパとタイパと{word}を見る。")
    assert words_of(corpus)[4] == written(corpus)[4] == word


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, ["オミクロン", "株", "が", "怖い", "ラムダ"]),
        ({"preset": "paper"}, ["株", "が", "怖い"]),
        ({"preset": "paper", "segmented": True}, ["オミクロン", "株", "が", "怖い。", "ラムダ"]),
    ],
)
def test_only_the_short_words_take_the_name_of_a_letter_for_a_symbol(tmp_path, options, words):
    (path := tmp_path / "a.txt").write_text("オミクロン 株 が 怖い。\nラムダ", encoding="utf-8")
    assert load(path, **options).corpus.words == words


def test_progress_is_heard_before_each_step():
    shares, tokens = [], tokenize([Document("", TRIP)])
    build_corpus(tokens, wording=DEFAULT_WORDING, progress=lambda _, done: shares.append(done))
    assert shares == [done / len(STEPS) for done in range(len(STEPS))]


def test_a_prefix_between_two_nouns_joins_the_second():
    assert words_of(worded("東日本大震災からの復興"))[1:3] == ["日本", "大震災"]


def test_a_compound_of_real_loanwords_counts_for_its_parts():
    corpus = worded("リゾートホテルとバスツアー。バスに乗る。バスを降りる。サブスクサービス。")
    assert counts(corpus).items() >= {"ホテル": 1, "バス": 3, "ツアー": 1, "サブスク": 1}.items()


def test_a_letter_is_shown_in_its_commonest_case():
    assert counts(worded("Tシャツ、ｔシャツ、Ｔシャツ")) == {"Tシャツ": 3}


@pytest.mark.parametrize(
    ("rarer", "commoner", "word"),
    [
        ("わが国", "我が国", "我が"),
        ("式を行なう", "式を行う", "行う"),
        ("式を行う", "式を行なう", "行なう"),
        ("天気がよい", "天気が良い", "良い"),
        ("天気がいい", "天気が良い", "良い"),
        ("よくない", "良くない", "良くない"),
        ("と思ふ", "と思う", "思う"),
        ("學校へ", "学校へ", "学校"),
        ("國の", "国の", "国"),
        ("待つてゐる", "待っている", "いる"),
        ("風を感ずる", "風を感じた", "感じる"),
        ("子どもが", "子供が", "子供"),
        ("綺麗な海", "きれいな海", "きれい"),
        ("ごみを", "ゴミを", "ゴミ"),
        ("わかりにくい", "分かりにくい", "分かりにくい"),
        ("コンピュータを", "コンピューターを", "コンピューター"),
        ("ヴァイオリンを", "バイオリンを", "バイオリン"),
        ("フォーマッタを", "フォーマッターを", "フォーマッター"),
        ("インターフェイスを", "インターフェースを", "インターフェース"),
        ("ルーティンを", "ルーチンを", "ルーチン"),
        ("訳が分る", "訳が解る", "解る"),
        ("と云う", "と言う", "言う"),
        ("家の附近", "家の付近", "付近"),
        ("町の人びと", "町の人々", "人々"),
    ],
)
def test_spellings_of_one_word_are_shown_as_the_commonest(rarer, commoner, word):
    corpus = worded(rarer, commoner, commoner)
    assert [count for _, count in corpus.spellings(corpus.index[word])] == [2, 1]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("手に取る", "写真を撮る"),
        ("手に取る", "手にとる"),
        ("あめが降る", "飴をなめる"),
        ("あめが降る", "雨が降る"),
        ("はしで食べる", "箸で食べる"),
        ("部屋があつい", "部屋が暑い"),
        ("安倍さん", "阿部さん"),
        ("ビルが", "ビールが"),
        ("ボウルを", "ボールを"),
        ("カラムを", "コラムを"),
        ("紐を解ける", "紐を分ける"),
        ("叔父が", "伯父が"),
        ("海を見る", "食べてみる"),
        ("道具を使う", "道具が使える"),
        ("かきを食べる", "カキを食べる"),
    ],
)
def test_a_doubtful_spelling_stays_apart(one, other):
    corpus = worded(one, other)
    assert words_of(corpus) == words_of(corpus.plain)


@pytest.mark.parametrize(
    ("old", "modern", "word"),
    [
        ("學校へ行く。", "学校へ行く。", "学校"),
        ("そう思ふ。", "そう思う。", "思う"),
        ("そこにゐる。", "そこにいる。", "いる"),
        ("未來の話。", "未来の話。", "未来"),
    ],
)
def test_a_tie_goes_to_the_modern_spelling_in_either_order(old, modern, word):
    assert counts(worded(old, modern))[word] == counts(worded(modern, old))[word] == 2


@pytest.mark.parametrize(
    ("kanji", "rivals", "kana", "is_merged"),
    [(40, 2, 20, True), (40, 3, 20, False), (39, 0, 20, False), (40, 0, 19, False)],
)
def test_ambiguous_kana_join_only_kanji_that_dominate(kanji, rivals, kana, is_merged):
    texts = ["解決を図る。" * kanji, "時間を計る。" * rivals, "解決をはかる。" * kana]
    for ordered in (texts, texts[::-1]):
        assert counts(worded(*ordered))["図る"] == kanji + kana * is_merged


def test_neither_a_noun_in_kana_nor_a_piece_of_a_particle_joins_the_only_kanji():
    corpus = worded("雨を手に取る。" * 60, "私にとってはあめが大事だ。" * 20)
    assert counts(corpus).items() >= {"雨": 60, "取る": 60}.items()


def test_rules_hold_for_a_spelling_that_joins_other_kanji():
    texts = "解決を図る。" * 40, "解決をはかる。" * 20, "訳が解る。訳が解る。訳が分る。"
    assert not {"図る", "解る"} & {*counts(worded(*texts, rules=Rules(hidden=("はかる", "分る"))))}
    apart = counts(worded(*texts, rules=Rules().undoing("spellings", ["はかる", "分る"])))
    assert apart.items() >= {"図る": 40, "はかる": 20, "解る": 2, "分る": 1}.items()


@pytest.mark.parametrize(
    ("old", "modern"),
    [
        ("学校へ行つた", "学校へ行った"),
        ("式を行つた", "式を行った"),
        ("面白くなかつたが", "面白くなかったが"),
        ("寒かつた", "寒かった"),
        ("笑つてしまつた", "笑ってしまった"),
        ("友に會つた", "友に会った"),
        ("夢であつた", "夢であった"),
        ("夢だつた", "夢だった"),
        ("本を買ひに", "本を買いに"),
    ],
)
def test_old_kana_give_the_words_of_modern_kana(old, modern):
    corpus = worded(old, modern)
    assert words_of(corpus) == 2 * words_of(worded(modern))
    assert "".join(written(corpus)) == old + modern


@pytest.mark.parametrize("text", ["勝つために", "歌はない", "一つたりとも", "かげろふが", "かつて"])
def test_modern_kana_are_not_taken_for_old(text):
    others = [name for name in STEPS if name != "old-kana"]
    assert words_of(worded(text)) == words_of(worded(text, wording=others))


def test_pieces_of_set_phrases_are_no_content_words():
    corpus = worded("実は、私にとって非常に広い。同時に、海を初めとして山もある。")
    assert set(counts(corpus, corpus.content)) == {"広い", "海", "山"}
    corpus = worded("非常の際は写真をとって、実を拾う。")
    assert set(counts(corpus, corpus.content)) == {"非常", "写真", "とる", "実", "拾う"}


def test_a_piece_that_only_ends_loanwords_joins_them():
    text = "テーマパークへ。" * 4 + "フルーツパークへ。"
    assert counts(worded(text)) == {"テーマパーク": 4, "フルーツパーク": 1, "へ": 5}
    assert counts(worded(text, "パークへ。"))["パーク"] == 6
    assert counts(worded("リゾートホテルへ。" * 9))["ホテル"] == 9


def test_two_loanwords_that_do_not_stand_alone_are_one():
    around = ["のを", "はが", "もに", "での", "とは"]
    text = "".join(f"接続{before}タイムアウト{after}困る。" for before, after in around)
    assert counts(worded(text))["タイムアウト"] == 5
    assert counts(worded("接続のタイムアウトを延ばす。" * 5))["アウト"] == 5
    assert counts(worded(text, "タイムを計る。"))["アウト"] == 5


@pytest.mark.parametrize(
    ("word", "step", "texts"),
    [
        ("デッドロック", "loanwords", ["このデッドロックは多い。", "デッドロックを避ける。"]),
        ("平方根", "affixes", ["平方根等がある。", "値の平方根を返す。"]),
    ],
)
def test_a_word_is_found_wherever_the_tagger_splits_it(word, step, texts):
    assert [word in counts(worded(text)) for text in texts] == [True, False]
    assert len(query_hits(worded(*texts), word)) == counts(worded(*texts))[word] == 2
    undone = worded(*texts, rules=Rules().undoing(step, [word]))
    assert counts(undone).get(word, 0) < 2


def test_content_words_leave_out_light_and_formal_ones():
    corpus = worded(
        "しかし、そのことについて二人は三回も話してみるようになった。"
        "各地にある良いものを見るため、お金がいるというわけだ。"
    )
    assert set(counts(corpus, corpus.content)) == {"話す", "各地", "良い", "見る", "お金"}


@pytest.mark.parametrize(
    ("step", "word", "part"),
    [
        ("affixes", "水族館", "水族"),
        ("negation", "不衛生", "衛生"),
        ("loanwords", "サブスク", "スク"),
        ("spellings", "わが", "わが"),
        ("old-kana", "寒い", "かつ"),
    ],
)
def test_each_step_can_be_undone_for_one_word_or_switched_off(step, word, part):
    rules, others = Rules().undoing(step, [word]), [name for name in STEPS if name != step]
    assert part not in worded(TRIP).words
    assert part in worded(TRIP, wording=others).words
    undone = worded(TRIP, rules=rules)
    assert {part, "奥さん", "良くない"} <= set(undone.words)
    assert dict(undone.spellings(undone.index["良い"])) == {"よい": 1, "良い": 1}
    method = method_sentences(undone.tokens, DEFAULT_WORDING, rules)
    assert STEPS[step].method in method
    assert word in str(method[-1])
    assert STEPS[step].method not in method_sentences(undone.tokens, others, rules)


def test_the_users_own_splitting_and_compounds_win():
    assert words_of(worded("水族 館 わが 我が", tokenizer="spaces")) == [
        "水族",
        "館",
        "わが",
        "我が",
    ]
    assert words_of(worded("沖縄観光客", rules=Rules(compounds=("沖縄観光",)))) == [
        "沖縄観光",
        "客",
    ]


def test_a_compound_is_shown_with_the_capitals_that_it_mostly_has():
    text = "Ice cream for R&D, ice cream for Ｒ＆Ｄ, and ice cream for r&d."
    corpus = worded(text, rules=Rules(compounds=("ICE CREAM", "r&d", "absent words")))
    assert counts(corpus, corpus.content) == {"ice cream": 3, "R&D": 3}
    assert "r&d" in corpus.plain.words


def test_a_rule_for_one_spelling_holds_for_the_whole_word():
    assert "我が" not in counts(worded(TRIP, rules=Rules(hidden=("わが",))))
    assert counts(worded(TRIP, rules=Rules().merging([["私の", "わが"]])))["私の"] == 3
    assert counts(worded(TRIP, rules=Rules().merging([["わが", "町"]])))["わが"] == 6


def test_rules_tell_a_name_from_the_same_word_in_lower_case():
    text = "They told us that the US has Mr. Brown. In the US, said Mexico to us, bears are brown."
    shown = counts(worded(text, rules=Rules(hidden=("us", '"Brown"', "MEXICO"))))
    assert shown.keys() & {"us", "US", "brown", "Brown", "Mexico"} == {"US", "brown"}
    merged = counts(worded(text, rules=Rules().merging([["mexico", "US"]])))
    assert (merged["Mexico"], merged["us"]) == (3, 2)


def test_a_rule_for_unite_is_carried_over_to_the_united_states():
    tokens = corpus_of("We left the United States. They saw the United States.").tokens
    rules = carried_over(tokens, Rules().merging([["america", "unite"]]), DEFAULT_WORDING)
    assert counts(build_corpus(tokens, rules, DEFAULT_WORDING))["america"] == 2


def test_rules_for_plain_words_are_carried_over_to_their_heirs():
    tokens = corpus_of(TRIP + "清潔な奥の間。奥の庭。").tokens

    def switched(rules):
        rules = carried_over(tokens, rules, DEFAULT_WORDING)
        return counts(build_corpus(tokens, rules, DEFAULT_WORDING))

    hidden = switched(Rules(hidden=("水族", "奥", "さん")))
    assert "水族館" not in hidden
    assert "奥さん" in hidden
    assert switched(Rules().merging([["町", "水族"]]))["町"] == 5
    assert switched(Rules().merging([["水族", "町"]]))["水族館"] == 5
    assert switched(Rules().merging([["清潔", "衛生"]]))["不衛生"] == 1


def test_the_plain_words_are_still_there_for_pair_mining():
    corpus, first = worded(TRIP, "犬。", rules=Rules(hidden=("THE",))), np.array([0])
    assert words_of(corpus.subcorpus(first).plain) == words_of(corpus_of(TRIP))
    assert corpus.plain.rules.hidden == ("the",)


def test_a_subcorpus_keeps_the_whole_corpus_words():
    part = worded("わが町", "我が町、我が道").subcorpus(np.array([0]))
    assert counts(part) == {"我が": 1, "町": 1}
    assert part.spellings(part.index["我が"]) == [("わが", 1)]


def test_a_plain_subcorpus_is_those_documents_opened_alone():
    texts = "猫の手と犬の手と猫と鳥", "運転手、操縦手、交換手、鳥"
    rules = Rules(hidden_classes=(10,), min_frequency=2)
    whole = corpus_of(*texts, rules=rules)
    assert "手" not in counts(whole)
    assert counts(whole.subcorpus(np.array([0]))) == counts(corpus_of(texts[0], rules=rules))


def test_adding_documents_equals_a_full_rebuild():
    documents = [Document("", text) for text in ("わが町の水族館", "我が道も我が町も良くない")]
    added = tokenize(documents, earlier=tokenize(documents[:1]))
    grown = build_corpus(added, wording=DEFAULT_WORDING)
    assert words_of(grown) == words_of(worded(*(document.text for document in documents)))
    assert words_of(grown)[0] == "我が"


def test_the_steps_are_not_taken_again_on_reopening(tmp_path, monkeypatch):
    tokens, slot = corpus_of(TRIP).tokens, Slot(Cache(tmp_path), "words")
    first = build_corpus(tokens, Rules(), DEFAULT_WORDING, slot)
    monkeypatch.setattr(corpus_module, "reworded", None)
    again = build_corpus(tokens, Rules(), DEFAULT_WORDING, slot)
    assert (words_of(again), written(again)) == (words_of(first), written(first))


@pytest.mark.parametrize("piece", ["サブ", "再", "性", "不"])
def test_an_endless_run_is_no_word(piece):
    assert max(map(len, worded(f"可能{piece * 3000}利用").words)) < 100


@pytest.mark.parametrize("seed", range(5))
def test_no_character_is_lost_or_counted_twice(seed):
    affixes = "お 御 不 非 大 中 小 奥 さん 館 客 的 さ 良く 静か で は も ない あり ませ ん"
    others = "サブ スク イン ホテル T 三 年 思ふ 笑 なか つ た ひ 非常 に 。 、 ー"
    pieces = [*affixes.split(), *others.split(), "\n"]
    chance = random.Random(seed)
    for _ in range(40):
        texts = ["".join(chance.choices(pieces, k=chance.randint(0, 25))) for _ in range(3)]
        corpus = worded(*texts)
        tokens = corpus.tokens
        assert "".join(written(corpus)) == "".join(written(corpus.plain))
        assert list(map(fold, written(corpus))) == [tokens.lexicon.forms[e] for e in tokens.entries]
        assert set(tokens.document_bounds) <= set(tokens.sentence_bounds)
        assert np.array_equal(np.bincount(corpus.ids), corpus.frequency)


def test_the_words_are_the_same_however_the_tokens_are_chunked(monkeypatch):
    def described():
        corpus = worded(TRIP, "They don't, and it's not good. We can't.", TRIP)
        tokens = corpus.tokens
        columns = (
            corpus.ids,
            corpus.frequency,
            tokens.starts,
            tokens.lengths,
            tokens.sentence_bounds,
        )
        return corpus.words, [column.tolist() for column in columns]

    at_once = described()
    for size in (1, 2, 7):
        monkeypatch.setattr(threads, "CHUNK", size)
        monkeypatch.setattr(draft, "CHUNK", size)
        assert described() == at_once
