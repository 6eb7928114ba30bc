import re
import sys
import unicodedata

import fugashi
import numpy as np
import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assocviewer.base.cache import Cache, flattened
from assocviewer.base.messages import InputError
from assocviewer.base.progress import Cancelled
from assocviewer.text import tokenizing, workers
from assocviewer.text.corpus import build_corpus
from assocviewer.text.documents import Document
from assocviewer.text.folding import fold, to_codes
from assocviewer.text.lexicon import WordClass
from assocviewer.text.sentences import SENTENCE_END, sentence_ends
from assocviewer.text.tokenizers import TOKENIZERS, mecab
from assocviewer.text.tokenizers.mecab import unidic
from assocviewer.text.tokenizers.runs import number_pieces
from assocviewer.text.tokenizing import tokenize
from tests.corpora import PETS, corpus_of, words_of, written

AWKWARD = "猫がのプﾌﾟﾞ゙゚ｶ𠮷😢。！」 　\n\r\0\u200d\ufe0f\u0301'’.aIßＡ㈱…ー々1①Ðİ"
ANY_TEXT = st.text(st.one_of(st.sampled_from(AWKWARD), st.characters()), max_size=60)


def sentences(text):
    tokens = corpus_of(text).tokens
    return [tokens.sentence_text(number) for number in range(len(tokens.sentence_starts))]


def assert_same(first, second):
    expected = flattened(second)
    for name, value in flattened(first).items():
        assert np.array_equal(value, expected[name]), name


def test_words_are_written_base_forms_without_punctuation():
    assert words_of(corpus_of("私は東京へ帰った。")) == ["私", "は", "東京", "へ", "帰る", "た"]
    assert words_of(corpus_of("The mice were Alice's!")) == ["the", "mouse", "be", "alice"]


def test_english_base_forms():
    text = "thinking wives gone skies saw building spade ai"
    assert words_of(corpus_of(text)) == ["think", "wife", "go", "sky", "see", *text.split()[5:]]


def test_english_is_the_same_inside_japanese():
    assert words_of(corpus_of("let’s go とchildrenが言う")) == [
        "let's",
        "go",
        "と",
        "child",
        "が",
        "言う",
    ]


def test_width_case_and_composition_make_one_word_but_keep_their_spelling():
    spellings = [
        unicodedata.normalize("NFD", "プログラム"),
        "ﾌﾟﾛｸﾞﾗﾑ",
        "プログラム",
        "ＡＩ",
        "AI",
        "ai",
    ]
    corpus = corpus_of("、".join(spellings))
    assert words_of(corpus) == ["プログラム"] * 3 + ["ai"] * 3
    assert written(corpus) == spellings


def test_radicals_count_as_the_kanji_that_they_look_like():
    radicals = corpus_of("神⼾の社⻑は⻄の⻘い⾞で市⺠と⿊い⻲を⾒た。")
    assert words_of(radicals) == words_of(corpus_of("神戸の社長は西の青い車で市民と黒い亀を見た。"))
    assert written(radicals)[2] == "社⻑"


def test_variation_selectors_and_soft_hyphens_do_not_split_words():
    assert words_of(corpus_of("葛\U000e0100飾 co\u00adoperation")) == ["葛飾", "cooperation"]


def test_characters_outside_the_basic_plane_shift_nothing():
    assert written(corpus_of("猫が😢泣いた。𠮷野家")) == ["猫", "が", "泣い", "た", "𠮷", "野家"]


@pytest.mark.parametrize(
    "gap", ["\0", "\x1b\x07", " " * 70_000, "\ud800"], ids=["nul", "escape", "spaces", "surrogate"]
)
def test_nothing_after_a_control_character_is_lost(gap):
    assert words_of(corpus_of(f"猫が{gap}犬を見た")) == ["猫", "が", "犬", "を", "見る", "た"]


def test_chosen_features_are_those_of_a_plain_split():
    words = unidic.known_words()
    entries = np.random.default_rng(0).integers(len(words), size=2000).tolist()
    fields = (words.features(entry).split(",") for entry in entries)
    expected = [tuple(",".join(own[a:b]) for a, b in unidic.DESCRIBING) for own in fields]
    assert list(words.chosen_features(entries, unidic.DESCRIBING)) == expected
    assert list(words.chosen_features([], unidic.DESCRIBING)) == []


def test_a_huge_line_without_a_full_stop_loads_whole():
    corpus = corpus_of("猫と犬が走る、" * 240_000, parallel=True)
    assert corpus.frequency[corpus.index["犬"]] == 240_000


@pytest.mark.parametrize("letter", ["a", "ア", "7", "!"])
def test_an_endless_run_of_one_character_loads(letter):
    assert words_of(corpus_of(letter * 200_000 + " 猫"))[-1] == "猫"


@pytest.mark.parametrize(
    "parts",
    [
        ["「来た。」", "そうか！", "本当？"],
        ["来た．", "見た．"],
        ["Mr. Holmes met Dr. J. Watson.", ' "Why?"', " he asked... slowly."],
        ["it costs 3.5 pounds, e.g. here.", " so said I.", " Yes"],
    ],
)
def test_sentence_ends(parts):
    assert sentences("".join(parts)) == [part.strip() for part in parts]


@settings(max_examples=500)
@given(st.text("。!?.\n」)]\"'_ a猫", max_size=20))
def test_sentence_ends_are_those_of_a_plain_search(text):
    expected = [match.end() for match in SENTENCE_END.finditer(text)]
    assert sentence_ends(to_codes(text)).tolist() == expected


def test_a_paragraph_or_document_ends_a_sentence():
    assert corpus_of("猫\n犬", "鳥").tokens.sentence_bounds.tolist() == [0, 1, 2, 3]


def test_segmented_text_is_taken_as_it_is():
    corpus = corpus_of("自然言語 を 学んだ 。 Mice ran", tokenizer="spaces")
    assert words_of(corpus) == ["自然言語", "を", "学んだ", "mice", "ran"]
    assert corpus.tokens.sentence_bounds.tolist() == [0, 3, 5]


def test_split_words_get_their_classes_from_one_pass_of_the_tagger(monkeypatch):
    passes, find = [], mecab.JapaneseTokenizer.find
    monkeypatch.setattr(mecab.JapaneseTokenizer, "find", lambda *a: passes.append(1) or find(*a))
    corpus = corpus_of("再処理 を 学んだ 。 the", tokenizer="spaces")
    expected = WordClass.NOUN, WordClass.PARTICLE, WordClass.VERB, WordClass.ENGLISH_FUNCTION
    assert tuple(corpus.classes) == expected
    assert len(passes) == 1


def test_what_was_not_said_stays_in_the_text_but_gives_no_tokens():
    text = "猫が（笑）😢鳴く http://a.example/?q=犬 ね\n[Laughs\nloudly] Yes"
    spans = [match.span() for match in re.finditer(r"（笑）|http\S+|\[[^]]*]|example", text)]
    corpus = build_corpus(tokenize([Document("", text, unsaid=(*spans[::-1], (3, 4)))]))
    assert written(corpus) == ["猫", "が", "鳴く", "ね", "Yes"]
    assert corpus.tokens.sentence_text(0) == text.split("\n")[0]


def test_other_languages_get_no_base_forms():
    documents = [Document("", "Was ist das? 我们3个", foreign=True), Document("", "It was.")]
    corpus = build_corpus(tokenize(documents))
    assert words_of(corpus) == ["was", "ist", "das", "我", "们", "3", "个", "it", "be"]


def test_keys_give_the_words_that_fugashi_gives_node_by_node(data):
    text = (data / "aozora" / "botchan.txt").read_text(encoding="cp932")
    lines = re.findall("[ぁ-んァ-ヶ一-龥、]+。", text)
    tagger = fugashi.Tagger()
    expected = [
        (node.feature.orthBase, node.feature.lemma)
        for line in lines
        for node in tagger(line)
        if node.feature.lemma and node.feature.pos1 not in ("補助記号", "記号")
    ]
    tokens = corpus_of("\n".join(lines)).tokens
    lexicon = tokens.lexicon
    found = [(lexicon.words[e], lexicon.lemmas[e]) for e in tokens.entries if lexicon.lemmas[e]]
    assert found == expected


@settings(max_examples=400)
@given(st.lists(ANY_TEXT, min_size=1, max_size=3), st.sampled_from(list(TOKENIZERS)))
def test_every_token_lies_on_its_own_text_in_its_own_document(texts, tokenizer):
    corpus = corpus_of(*texts, tokenizer=tokenizer)
    tokens = corpus.tokens
    assert (np.diff(tokens.starts.astype(int)) >= 0).all()
    assert set(tokens.document_bounds) <= set(tokens.sentence_bounds)
    for position, text in enumerate(written(corpus)):
        assert text in texts[tokens.document_of(position)].encode(errors="replace").decode()
        assert set(tokens.lexicon.forms[tokens.entries[position]]) <= set(
            fold(text) + text + fold(text[0])
        )


def test_shards_workers_and_the_cache_change_nothing(monkeypatch, tmp_path):
    documents = [Document(f"d{n}", f"{PETS}Row {n} ends.", {"n": str(n)}) for n in range(60)]
    whole = tokenize(documents)
    monkeypatch.setattr(tokenizing, "SHARD_BYTES", 900)
    assert_same(whole, tokenize(documents, parallel=True, cache=Cache(tmp_path)))
    monkeypatch.setattr(workers.Workers, "submit", None)
    assert_same(whole, tokenize(documents, parallel=True, cache=Cache(tmp_path)))


def test_cancelling_ends_the_workers():
    def cancel():
        raise Cancelled

    before = psutil.Process().children()
    with pytest.raises(Cancelled):
        tokenize([Document("long", PETS * 20_000)], parallel=True, check=cancel)
    assert psutil.Process().children() == before


def test_a_cancelled_load_leaves_the_cache_within_its_limit(tmp_path):
    stored = []

    def cancel_once_stored():
        stored.extend(tmp_path.iterdir())
        if stored:
            raise Cancelled

    with pytest.raises(Cancelled):
        documents, cache = [Document("long", PETS * 20_000)], Cache(tmp_path, size_limit=10)
        tokenize(documents, parallel=True, cache=cache, check=cancel_once_stored)
    assert not list(tmp_path.iterdir())


def test_a_worker_that_cannot_start_gives_a_message(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    with pytest.raises(InputError, match="worker process"):
        tokenize([Document("", PETS)], parallel=True)


def test_a_worker_that_dies_gives_a_message():
    before = set(psutil.Process().children())

    def kill_workers():
        for child in set(psutil.Process().children()) - before:
            child.kill()

    with pytest.raises(InputError, match="worker process stopped"):
        tokenize([Document("long", PETS * 40_000)], parallel=True, check=kill_workers)


def test_too_much_text_is_refused(monkeypatch):
    monkeypatch.setattr(tokenizing, "TEXT_LIMIT", 100)
    with pytest.raises(InputError, match="over the limit"):
        tokenize([Document("long", PETS)])


def assert_like_a_dict(text):
    pieces = [piece for piece in text.split(" ") if piece]
    distinct, numbers = number_pieces(text, " ", 1000)
    assert distinct == list(dict.fromkeys(pieces))
    assert [distinct[number] for number in numbers] == pieces


@given(st.lists(st.text("ab猫", max_size=20)))
def test_pieces_that_differ_anywhere(pieces):
    assert_like_a_dict(" ".join(pieces * 2))


def test_more_distinct_pieces_than_the_table_has_slots():
    assert_like_a_dict(" ".join(f"piece-number-{n % 200_000}" for n in range(300_000)))
