import math

import pytest

import assocviewer
from assocviewer import InputError, Rules
from assocviewer.analysis import stages, texts
from assocviewer.analysis.method import method_sentences, model_sentences
from assocviewer.pairs import RANKINGS, UNITS, keywords, mining
from assocviewer.text import tokenizing
from tests.corpora import PETS, write_files
from tests.pairs.corpora import manual

MORE = "象が庭で水を飲む。猫が水を飲む。魚が水で泳ぐ。"


@pytest.fixture
def folder(tmp_path):
    return write_files(tmp_path / "corpus", {"家/a.txt": PETS, "野　外/b.txt": MORE * 2})


@pytest.fixture
def scanned(monkeypatch):
    """The texts that reach the scanner."""
    seen, scan = [], tokenizing.scan
    monkeypatch.setattr(
        tokenizing, "scan", lambda text, *how: seen.append(text.decode()) or scan(text, *how)
    )
    return seen


def everything(analysis):
    """Rounded, since entropies that were updated differ from fresh ones in the last digits."""
    rows = [row for word in analysis.words() for row in [word, *analysis.associates(word.word)]]
    rounded = [[round(v, 9) if isinstance(v, float) else v for v in row] for row in rows]
    tokens = analysis.corpus.tokens
    return rounded, tokens.document_names, tokens.metadata, analysis.concordance("猫")


@pytest.mark.parametrize("preset", ["default", "paper"])
@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules(min_frequency=3), Rules().keeping_whole(["言語処理"]).merging([["猫", "象"]])],
)
def test_adding_documents_equals_a_full_rebuild(folder, scanned, preset, rules):
    first, second = folder / "家", folder / "野　外" / "b.txt"
    analysis = assocviewer.load(first, preset=preset, rules=rules)
    analysis.counts()
    scanned.clear()
    added = analysis.add(second)
    assert scanned == [MORE * 2 + "\n"]
    whole = assocviewer.load(first, second, preset=preset, rules=rules, cache=False)
    assert everything(added) == everything(whole)


def test_adding_notices_that_an_old_file_changed(folder):
    analysis = assocviewer.load(folder / "家")
    (folder / "家" / "a.txt").write_text("鳥が飛ぶ。", encoding="utf-8")
    assert analysis.add(folder / "野　外").facts("鳥").frequency == 1


def test_no_change_of_settings_tokenizes_again(folder, scanned):
    analysis = assocviewer.load(folder)
    scanned.clear()
    rules = Rules(min_frequency=2).keeping_whole(["言語処理"]).hiding(["が"])
    changed = analysis.with_settings(analysis.settings.changed("paper", window=5, rules=rules))
    assert not scanned
    assert everything(changed) == everything(
        assocviewer.load(folder, preset="paper", window=5, rules=rules)
    )


def test_the_cache_is_used_but_is_never_stale(folder, scanned, monkeypatch, home):
    monkeypatch.setattr(stages, "WORTH_CACHING", 0)
    first = everything(assocviewer.load(folder))
    scanned.clear()
    assert everything(assocviewer.load(folder)) == first
    assert not scanned
    narrow = everything(assocviewer.load(folder, window=3))
    assert narrow == everything(assocviewer.load(folder, window=3, cache=False)) != first
    for entry in (home / "cache").iterdir():
        entry.write_bytes(entry.read_bytes()[::-1])
    assert everything(assocviewer.load(folder)) == first
    (folder / "家" / "a.txt").write_text(PETS.replace("犬", "狐"), encoding="utf-8")
    assert assocviewer.load(folder).facts("狐").frequency == 3


@pytest.mark.parametrize("units", UNITS)
def test_mining_comes_back_from_the_cache_but_is_never_stale(tmp_path, monkeypatch, units):
    def answers(analysis):
        pairs = analysis.mined(units)
        first, second = "プリンター", "プリンタ"
        rankings = [analysis.pairs(ranking, units, None) for ranking in RANKINGS]
        details = pairs.evidence(first, second), pairs.examples(first, partner=second)
        return (
            rankings,
            analysis.keywords(None),
            str(details),
            list(map(str, pairs.reasons(*pairs.words(0)))),
        )

    def opened(cache=True, **rules):
        return assocviewer.load(tmp_path, cache=cache, rules=Rules(**rules))

    monkeypatch.setattr(stages, "WORTH_CACHING", 0)
    documents = [*manual(), *(f"{chr(0x8000 + n)}。" for n in range(20))]
    write_files(tmp_path, {f"{'ab'[n < 4]}/{n}.txt": text for n, text in enumerate(documents)})
    first = answers(opened())
    hidden = ("socket",)
    assert answers(opened(hidden=hidden)) == answers(opened(False, hidden=hidden)) != first
    parts = [opened(cache).subcorpus("folder", "a") for cache in (True, False)]
    assert parts[0].pairs(units=units) == parts[1].pairs(units=units) != opened().pairs(units=units)
    for name in ("content_stream", "find_candidates", "string_scores"):
        monkeypatch.setattr(mining, name, None)
    monkeypatch.setattr(keywords, "_extract", None)
    assert answers(opened()) == answers(opened(merges=(("プリンタ", "プリンター"),))) == first


def test_a_file_edited_while_it_is_read_is_not_cached(folder, monkeypatch):
    path, read = folder / "家" / "a.txt", texts.read_documents

    def edit_then_read(*arguments):
        path.write_text("鳥が飛ぶ。", encoding="utf-8")
        return read(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(texts, "read_documents", edit_then_read)
        assocviewer.load(path)
    path.write_text(PETS, encoding="utf-8")
    assert assocviewer.load(path).facts("猫").frequency == 3


def test_a_subcorpus_equals_its_files_opened_alone(folder):
    analysis = assocviewer.load(folder, preset="paper")
    assert analysis.field("folder").values == ["家", "野　外"]
    alone = assocviewer.load(folder / "野　外", preset="paper")
    part = analysis.subcorpus("Folder", "野 外")
    scores = [{row.word: row.score for row in each.associates("水")} for each in (part, alone)]
    assert scores[0] == pytest.approx(scores[1])
    with pytest.raises(InputError, match="not in this subcorpus"):
        part.associates("犬")


def test_a_subcorpus_stays_one_when_its_settings_change(folder):
    part = assocviewer.load(folder).subcorpus("folder", "家")
    changed = part.with_settings(part.settings.changed("paper", window=3))
    assert changed.info() == assocviewer.load(folder / "家", preset="paper").info()
    assert changed.associates("猫") == assocviewer.load(
        folder / "家", preset="paper", window=3
    ).associates("猫")


def test_comparing_parts(folder):
    analysis = assocviewer.load(folder)
    home, field = (analysis.subcorpus("folder", name) for name in ("家", "野　外"))
    rows = {row.word: row[1:] for row in assocviewer.compare(home, "猫", field, "猫", "count", 50)}
    assert rows["魚"][1] == rows["水"][0] == 0 < rows["魚"][0]
    by_pmi = {row.word: row for row in assocviewer.compare(home, "猫", field, "猫", "pmi", 50)}
    assert math.isnan(by_pmi["水"].first)
    assert assocviewer.distinctive_words(field, home)[0][::2] == ("水", 6)


@pytest.mark.parametrize(
    "wrong",
    [
        {"window": 4},
        {"window": 10**9 + 1},
        {"decay": float("nan")},
        {"rate": -1},
        {"steps": 101},
        {"preset": "x"},
    ],
)
def test_settings_past_their_limits_are_refused(folder, wrong):
    with pytest.raises(InputError, match="must be"):
        assocviewer.load(folder, **wrong)


def test_a_corpus_with_no_words_names_the_cause(tmp_path):
    with pytest.raises(InputError, match=r"no words in dots\.txt"):
        assocviewer.load(write_files(tmp_path, {"dots.txt": "……！"}) / "dots.txt")


def test_a_one_word_corpus_answers_everything(tmp_path):
    analysis = assocviewer.load(write_files(tmp_path, {"one.txt": "猫"}))
    assert analysis.words() == [("猫", 1, None, 1, "noun")]
    assert analysis.associates("猫") == analysis.pairs() == analysis.keywords() == []
    assert analysis.context("猫") == [("猫", 1.0)]


def test_the_method_paragraph_gives_settings_versions_and_conditions(folder):
    analysis = assocviewer.load(folder, preset="paper", window=5, where="folder=家")
    text = " ".join(map(str, [*method_sentences(analysis), *model_sentences(analysis)]))
    for fact in ("5-word window", "unidic-lite 1.0.8", "equation (14)", "folder = 家"):
        assert fact in text
