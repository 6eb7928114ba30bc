import numpy as np
import pytest

from assocviewer.base.progress import silent
from assocviewer.pairs import DIFFERENT, KINDS, profiles
from assocviewer.pairs.mining import mine
from assocviewer.pairs.ranking import SIGNALS
from assocviewer.pairs.tables import pair_keys
from tests.pairs.corpora import corpus_of, listed, random_corpus, random_sentences


def reasons(pairs, first, second):
    return " ".join(map(str, pairs.reasons(first, second)))


def kind(pairs, first, second):
    pair = pairs.find(first, second)
    return None if pair is None else KINDS[pairs.kinds[pair]]


def score(pairs, first, second):
    return pairs.combined[pairs.find(first, second)]


def used_alike(*words):
    """Sentences that give the words the same company, among others."""
    frames = ["書類を{}の箱に置く。", "机で{}が光る。", "先生は{}と歩く。"]
    filler = [f"x{n % 13} y{n % 11}\n" for n in range(100)]
    return "".join([frame.format(word) for word in words for frame in frames] + filler)


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        ("引数", "引き数", "The dictionary lists them"),
        ("ユーザー名", "ユーザ名", "The dictionary lists them"),
        ("ガベージコレクタ", "ガーベジコレクター", "They differ only"),
        ("colour", "color", "They differ only"),
        ("organise", "organize", "They differ only"),
        ("ファイル", "file", "a loanword"),
    ],
)
def test_variants_need_no_shared_company(first, second, reason):
    pairs = mine(corpus_of(f"{first}を見る。", f"{second}が無い。"))
    assert kind(pairs, first, second) == ("loanwords" if second == "file" else "variants")
    assert reason in reasons(pairs, first, second)


@pytest.mark.parametrize(
    "words", ["使う 使える", "パス パース", "four for", "timber timbre", "健三 謙三"]
)
def test_lookalikes_are_not_variants(words):
    assert (mine(corpus_of(*(f"{word}。" for word in words.split()))).kinds == DIFFERENT).all()


def test_a_shared_kanji_lifts_a_pair():
    pairs = mine(corpus_of(used_alike("規則", "規約", "料理")))
    order = listed(pairs)
    assert order.index({"規則", "規約"}) < order.index({"規則", "料理"})
    assert "written with 規" in reasons(pairs, "規則", "規約")


@pytest.mark.parametrize("words", ["冬 冬休み", "聞く 聞き返す", "青い 青白い"])
def test_a_word_inside_another_gains_nothing_from_its_kanji(words):
    pairs = mine(corpus_of(used_alike(*words.split())))
    assert pairs.candidates.signals[SIGNALS.index("part"), pairs.find(*words.split())] == 1
    assert "written with" not in reasons(pairs, *words.split())


def test_a_term_is_not_paired_with_its_own_word_in_another_form():
    frames = ["We {} the old file.", "Never {} a busy table.", "Users can {} long rows."]
    more = [f"{n}x {frame.format('closely allied')}" for n in "ab" for frame in frames]
    pairs = mine(corpus_of(in_english("ally", "closely allied", "unite"), *more))
    assert "closely allied" in pairs.vocabulary.index and pairs.find("ally", "unite") is not None
    assert pairs.find("ally", "closely allied") is None


def test_an_ending_in_brackets_is_no_gloss():
    text = used_alike("ファイル", "群") + "ファイル(群)を開く。"
    assert "in brackets" in reasons(mine(corpus_of(text)), "ファイル", "群")
    joined = mine(corpus_of(text, "ファイル群を消す。"))
    assert "in brackets" not in reasons(joined, "ファイル", "群")


@pytest.mark.parametrize(
    ("sentence", "reason", "sign"),
    [
        ("端末 (ターミナル) を開く。", "in brackets (1×)", 1),
        ("端末（ターミナル）を開く。", "in brackets (1×)", 1),
        ("端末やターミナルを開く。", "listed together (1×)", -1),
        ("端末、またはターミナルを開く。", "listed together (1×)", -1),
    ],
)
def test_brackets_lift_a_pair_and_lists_sink_it(sentence, reason, sign):
    text, words = used_alike("端末", "ターミナル"), ("端末", "ターミナル")
    plain, marked = (
        mine(corpus_of(text + "端末のターミナルを開く。")),
        mine(corpus_of(text + sentence)),
    )
    change = marked.combined[marked.find(*words)] - plain.combined[plain.find(*words)]
    assert change * sign > 0.5
    assert reason in reasons(marked, *words)


def test_boilerplate_changes_no_evidence():
    text, notice = used_alike("規則", "規約", "料理"), "この規則と料理は保証しません。"
    once, often = mine(corpus_of(text, notice)), mine(corpus_of(text, *[notice] * 50))
    assert listed(once) == listed(often)
    assert (once.aic_types == often.aic_types).all()


def test_cosines_and_nearest_words_match_a_dense_product(any_block_size):
    known = mine(random_corpus(0)).candidates.known
    found, words = known.profiles, known.profiles.words
    dense = (
        np.stack([(t @ t.T).toarray() for t in (found.phrases, found.topics)]) / profiles.UNIT**2
    )
    assert dense.diagonal(axis1=1, axis2=2)[:, :-1] == pytest.approx(1, abs=1e-3)
    first, second = np.triu_indices(len(words), 1)
    assert (found.cosines(words[first], words[second], silent) == dense[:, first, second]).all()
    assert (found.cosines_with_all(words[3]) == dense[:, 3]).all()
    assert (found.cosines_of_two(words[3], words[5])[:, 0] == dense[:, 3, 5]).all()
    closest = words[(dense.sum(axis=0) - 3 * np.eye(len(words) + 1))[:-1].argmax(axis=1)]
    nearest = found.nearest_pairs(known.vocabulary.is_allowed, 40, silent)
    assert np.isin(pair_keys(words, closest), nearest).all()


def test_topics_match_plain_counting():
    corpus = random_corpus(1)
    known = mine(corpus).candidates.known
    lines = [each for start in range(5) for each in random_sentences(1)[start::5]]
    text = [word for line in dict.fromkeys(map(tuple, lines)) for word in line]
    words = sorted(set(text))
    counts = np.zeros((len(words), len(words)))
    for place, word in enumerate(text):
        for offset in (-3, -2, -1, 1, 2, 3):
            counts[words.index(word), words.index(text[(place + offset) % len(text)])] += 1
    # The function word between each two words has a row too, which weighs in the column shares.
    shares = counts.sum(axis=0) ** 0.75
    expected = np.outer(counts.sum(axis=1), shares / shares.sum())
    weights = np.log(np.maximum(counts, 1e-9) / expected).clip(0) * counts / (counts + 1)
    weights /= np.linalg.norm(weights, axis=1, keepdims=True)
    numbers = np.array([known.vocabulary.index[word] for word in words])
    cosines = known.profiles.cosines_with_all(numbers[0])[1, known.profiles.rows[numbers]]
    assert cosines == pytest.approx(weights @ weights[0], abs=0.02)


def test_verbs_with_other_kanji_rank_below_other_variants():
    order = listed(mine(corpus_of("写真を撮る。", "皿を取る。", "本を持つ。", "傘をもつ。")))
    assert order == [{"持つ", "もつ"}, {"撮る", "取る"}]


def in_english(*words):
    frames = ["We {} the old file.", "Never {} a busy table.", "Users can {} long rows quickly."]
    filler = [f"x{n % 13} and y{n % 11}." for n in range(100)]
    return "\n".join([frame.format(word) for word in words for frame in frames] + filler)


@pytest.mark.parametrize(
    ("text", "synonyms", "opposites"),
    [
        (in_english("lock", "unlock", "seize"), ("lock", "seize"), ("lock", "unlock")),
        (in_english("open", "close", "unseal"), ("open", "unseal"), ("open", "close")),
        (used_alike("最大", "最小", "最多"), ("最大", "最多"), ("最大", "最小")),
        (used_alike("月曜", "金曜", "曜日"), ("月曜", "曜日"), ("月曜", "金曜")),
    ],
    ids=["prefix", "common", "kanji", "series"],
)
def test_opposites_and_siblings_are_held_down(text, synonyms, opposites):
    pairs = mine(corpus_of(text))
    assert score(pairs, *opposites) < score(pairs, *synonyms) - 2
    assert "opposites" in reasons(pairs, *opposites) and "opposites" not in reasons(
        pairs, *synonyms
    )


def test_words_that_stand_near_each_other_are_held_down():
    text = in_english("publish", "announce", "subscribe")
    near = [f"Some {who} publish so that they subscribe." for who in ("sites", "hosts", "nodes")]
    apart, together = mine(corpus_of(text)), mine(corpus_of(text, *near))
    words = "publish", "subscribe"
    held_down = together.candidates.signals[SIGNALS.index("companions")]
    assert held_down[together.find(*words)] > held_down[together.find("publish", "announce")] == 0
    assert score(together, *words) < score(apart, *words) - 2


@pytest.mark.parametrize(("plain_uses", "is_judged_by_them"), [(30, True), (5, False)])
def test_a_command_in_capitals_does_not_speak_for_its_word(plain_uses, is_judged_by_them):
    plain = [f"We {verb} the x{n}." for verb in ("delete", "remove") for n in range(plain_uses)]
    commands = [f"Run {verb} on y{n}." for verb in ("DELETE", "MERGE") for n in range(90)]
    scores = dict(mine(corpus_of(*plain, *commands)).synonyms("delete", None))
    assert (scores["remove"] > scores.get("merge", -np.inf)) == is_judged_by_them


def test_code_and_a_one_off_spelling_do_not_lead():
    text = in_english("delete", "remove", "pqfree", "xdrop") + " colour. color."
    order = listed(mine(corpus_of(text * 2, "Python. Python runs. Pythön.")))
    assert order[0] == {"delete", "remove"} and {"python", "pythön"} in order


@pytest.mark.parametrize(
    ("text", "short", "long"),
    [
        ("Changes go to the write-ahead log (WAL) first.", "wal", "write-ahead log"),
        ("The SPI (Server Programming Interface) is old.", "spi", "server programming interface"),
        ("Tables have object identifiers (OIDs). An OID is short.", "oid", "object identifier"),
        (
            "It uses Multiversion Concurrency Control (MVCC).",
            "mvcc",
            "multiversion concurrency control",
        ),
        (
            "A free space map helps. The FSM is small. Each free space map grows.",
            "fsm",
            "free space map",
        ),
        ("オペレーティングシステム（OS）を更新する。", "os", "オペレーティングシステム"),
        (in_english("config", "configuration"), "config", "configuration"),
        (in_english("msg", "message"), "msg", "message"),
    ],
    ids=lambda value: value[:12].encode().hex()[:8],
)
def test_abbreviations_have_their_long_forms(text, short, long):
    pairs = mine(corpus_of(text))
    assert kind(pairs, short, long) == "abbreviations"
    assert pairs.synonyms(short, 1)[0][0] == long and pairs.synonyms(long, 1)[0][0] == short
    assert pairs.examples(long) and len(pairs.occurrences(long)[0]) == pairs.frequency(long)


@pytest.mark.parametrize(
    "text",
    [
        "The tool (GCC) is free. We walk a lot. " + "Nothing here. " * 3 + "See WAL.",
        in_english("read", "reader", "quick", "quickly", "data", "database", "base"),
    ],
    ids=["initials", "endings"],
)
def test_chance_initials_and_endings_are_no_abbreviations(text):
    assert KINDS.index("abbreviations") not in mine(corpus_of(text)).kinds


def test_terms_of_several_words_form_pairs():
    frames = [f"A {{}} is for the {thing}." for thing in ("rows", "keys", "pages", "logs", "sums")]
    terms = "backup copy", "spare image", "file name", "filename"
    pairs = mine(corpus_of(*(frame.format(term) for term in terms for frame in frames)))
    assert kind(pairs, "file name", "filename") == "variants"
    assert pairs.known_as("File  Names") == "file name"
    pairs = mine(corpus_of(in_english(*terms) + "".join(f"\nTo {t} it. Or {t} us." for t in terms)))
    assert kind(pairs, "backup copy", "spare image") == "different"


def test_a_word_outside_the_papers_stream_can_be_looked_up():
    frames = ["{}本を読む。", "猫が{}眠る。", "雨は{}降る。"]
    text = "".join(frame.format(word) for word in ("しばしば", "たびたび") for frame in frames)
    assert mine(corpus_of(text + used_alike("机"))).synonyms("しばしば", 1)[0][0] == "たびたび"
    assert mine(corpus_of(text, hidden=("たびたび",))).find("しばしば", "たびたび") is None


def test_adverbs_that_stand_side_by_side_are_held_down():
    frames = ["{}本を読む。", "猫が{}眠る。", "雨は{}降る。"]
    others = ["{}皿を洗う。", "犬が{}走る。", "風は{}吹く。"]
    text = "".join(frame.format(word) for word in ("しばしば", "たびたび") for frame in frames)
    text += "".join(frame.format("もう少し") for frame in others) + "水を少し飲む。もう帰る。"
    pairs = mine(corpus_of(text + used_alike("机")))
    held_down = pairs.candidates.signals[SIGNALS.index("companions")]
    assert (
        held_down[pairs.find("もう", "少し")] > held_down[pairs.find("しばしば", "たびたび")] == 0
    )
