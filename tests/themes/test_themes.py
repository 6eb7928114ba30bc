import random
from itertools import combinations

import networkx as nx
import numpy as np
import pytest
from scipy.sparse import csr_array

import assocviewer
from assocviewer.analysis import overview, stages
from assocviewer.analysis.documents import coding_table, list_documents
from assocviewer.themes.clustering import communities, subjects
from assocviewer.themes.finding import LONGEST_PASSAGE, counts_in, passage_bounds
from assocviewer.themes.islands import lay_islands
from assocviewer.themes.word_map import meetings
from tests.themes.support import SUBJECTS, answers, survey_file, text_file


@pytest.fixture
def survey(tmp_path):
    return assocviewer.load(survey_file(tmp_path))


def subject_of(words):
    (subject,) = (name for name, own in SUBJECTS.items() if set(words[:5]) <= set(own))
    return subject


def test_each_subject_is_a_theme_with_its_words_share_and_example(survey):
    rows, texts = survey.themes(), {text: subject for text, subject, _ in answers()}
    assert sorted(subject_of(row.words) for row in rows) == sorted(SUBJECTS)
    assert [row.share for row in rows] == pytest.approx([1 / 3] * 3)
    assert all(texts[row.example] == subject_of(row.words) for row in rows)
    subjects = {row.theme: subject_of(row.words) for row in rows}
    assert all(subjects[row.theme] == row.fields["subject"] for row in survey.documents())


@pytest.mark.parametrize("seed", range(3))
def test_the_order_of_the_documents_plays_no_part(tmp_path, seed):
    """Words are drawn at random, so that the groups are as unstable as can be."""
    chance, words = random.Random(seed), [word for own in SUBJECTS.values() for word in own]
    rows = [(" ".join(chance.choices(words, k=5)), "", "") for _ in range(150)]
    results = []
    for ordered in (rows, chance.sample(rows, len(rows))):
        analysis = assocviewer.load(survey_file(tmp_path, ordered))
        mapped = overview.word_map(analysis)
        names = [analysis.corpus.words[word] for word in mapped.words]
        results.append((analysis.themes(), names, mapped.edges.tolist()))
    assert len(results[0][0]) > 1
    assert results[0] == results[1]


def test_one_long_text_has_themes_by_passage(tmp_path):
    rows = sorted(answers(240), key=lambda row: row[1])
    story = assocviewer.load(text_file(tmp_path, " ".join(text for text, *_ in rows)))
    assert {subject_of(row.words) for row in story.themes()} == set(SUBJECTS)
    assert sum(row.share for row in story.themes()) == pytest.approx(1)
    assert len(story.documents()) == 1


def test_a_subcorpus_recounts_the_same_themes(survey):
    glad = survey.where("mood=glad")
    shares = {subject_of(row.words): (row.share, bool(row.example)) for row in glad.themes()}
    assert shares == {"food": (0.5, True), "coast": (0.5, True), "travel": (0, False)}
    assert {row.theme for row in glad.themes()} == {row.theme for row in survey.themes()}
    assert glad.documents() == [row for row in survey.documents() if row.fields["mood"] == "glad"]
    for topic in overview.topics(glad):
        hits = overview.topic_hits(glad, topic)
        assert sorted(hits.tokens.document_of(hits.first)) == topic.documents.tolist()
        assert {glad.corpus.words[word] for word in glad.corpus.ids[hits.first]} <= {*topic.words}


def test_every_edge_leads_to_sentences_in_a_subcorpus_too(survey):
    whole, glad = overview.word_map(survey), survey.where("mood=glad")
    words = overview.word_map(glad)
    assert np.array_equal(words.words, whole.words)
    assert 0 < len(words.edges) < len(whole.edges)
    texts = [text.rstrip(".").split() for text, _, mood in answers() if mood == "glad"]
    for a, b in words.words[words.edges]:
        both = {glad.corpus.words[a], glad.corpus.words[b]}
        assert len(meetings(glad.corpus, a, b)) == sum(both <= set(text) for text in texts) > 0


@pytest.mark.parametrize(
    "text",
    ["Cats chase mice. Dogs chase cats. Mice eat cheese.", "It is.", "cat", "Cat dog. " * 99],
)
def test_too_little_text_has_no_themes(tmp_path, text):
    analysis = assocviewer.load(text_file(tmp_path, text))
    assert analysis.themes() == []
    assert [row.theme for row in analysis.documents()] == [None]
    assert len(overview.word_map(analysis).words) == analysis.corpus.content.sum()


def test_passages_keep_to_documents_and_sentences_and_count_every_word(tmp_path):
    rows = [(" ".join(text for text, *_ in answers(size, size)), "", "") for size in (1, 90, 2, 40)]
    corpus = assocviewer.load(survey_file(tmp_path, rows)).corpus
    bounds, words = passage_bounds(corpus.tokens), np.array([3, 1, 7])
    assert set(corpus.tokens.document_bounds) < set(bounds) <= set(corpus.tokens.sentence_bounds)
    parts = np.split(corpus.ids, bounds[1:-1])
    expected = [[np.count_nonzero(part == word) for word in words] for part in parts]
    assert counts_in(corpus, bounds, words).toarray().tolist() == expected


def test_text_without_full_stops_is_cut_all_the_same(tmp_path):
    text = " ".join(text.rstrip(".") for text, *_ in answers(300))
    assert (
        np.diff(passage_bounds(assocviewer.load(text_file(tmp_path, text)).corpus.tokens)).max()
        < 2 * LONGEST_PASSAGE
    )


def test_communities_match_the_best_modularity_that_networkx_finds():
    graph = nx.planted_partition_graph(4, 25, 0.4, 0.03, seed=1)
    groups = communities(csr_array(nx.to_numpy_array(graph)), np.arange(100) // 2)
    ours = [set(np.flatnonzero(groups == group)) for group in set(groups)]
    theirs = nx.community.louvain_communities(graph, seed=1)
    assert nx.community.modularity(graph, ours) >= nx.community.modularity(graph, theirs) - 1e-9
    assert all(groups[a] == groups[b] for a, b in combinations(range(25), 2))


def test_the_parts_of_a_broad_subject_are_joined_if_it_keeps_to_itself():
    def joined(pairs, groups=8):
        links = np.eye(groups) * 10 + 0.01
        for (a, b), strength in pairs.items():
            links[a, b] = links[b, a] = strength
        found = subjects(csr_array(links), np.arange(groups))
        return [np.flatnonzero(found == s).tolist() for s in set(found) if sum(found == s) > 1]

    assert joined({(0, 1): 1}) == [[0, 1]]
    assert joined({(0, 1): 0.2}) == []
    assert joined({(0, 1): 1} | {(a, b): 0.3 for a in (0, 1) for b in range(2, 8)}) == []
    assert joined({(0, 1): 3}, groups=3) == []
    assert joined({(0, 1): 1}, groups=20) == []


def hiding(analysis, *words):
    settings = analysis.settings
    return analysis.with_settings(settings.changed(rules=settings.rules.hiding(words)))


@pytest.fixture
def shapeless(tmp_path):
    """Words drawn at random, whose themes the least change would upset."""
    chance, words = random.Random(0), [word for own in SUBJECTS.values() for word in own]
    rows = [(" ".join(chance.choices(words, k=5)), "", "") for _ in range(150)]
    return assocviewer.load(survey_file(tmp_path, rows))


def test_hiding_a_word_takes_it_out_of_the_themes_and_moves_no_passage(shapeless):
    before = shapeless.themes()
    word = next(r.words[1] for r in before if all(r.words[1] != o.words[0] for o in before))
    after = hiding(shapeless, word)
    assert np.array_equal(overview.main_themes(after), overview.main_themes(shapeless))
    assert all(word not in row.words for row in after.themes())
    graph, expected = overview.map_graph(after), overview.map_graph(shapeless)
    expected.remove_node(word)
    assert list(graph.edges) == list(expected.edges)
    assert "Hidden words" in str(overview.theme_method(after)[1])


def test_a_theme_that_rests_on_hidden_words_goes(survey):
    rows = hiding(survey, *SUBJECTS["food"]).themes()
    assert not {word for row in rows for word in row.words} & set(SUBJECTS["food"])
    assert all(row.words for row in rows)
    assert {"bus", "reef"} <= {word for row in rows for word in row.words}


def test_documents_are_filtered_sorted_and_read_whole(survey):
    rows, listed = answers(), list_documents(survey, text="buses")
    assert listed.documents.tolist() == [n for n, row in enumerate(rows) if " bus" in row[0]]
    pieces = list(listed.text(listed.documents[0]))
    assert "".join(text for text, _ in pieces) == rows[listed.documents[0]][0]
    assert [text for text, is_hit in pieces if is_hit] == ["bus"]
    assert len(list_documents(survey, text="GLAD").documents) == 60
    listed = list_documents(survey)
    column = 1 + [field.name for field in listed.fields].index("subject")
    assert [rows[n][1] for n in listed.sorted(column, True)] == sorted(
        (r[1] for r in rows), reverse=True
    )


def test_the_coding_table_has_a_column_for_each_theme(survey):
    titles, rows = coding_table(survey, survey.document_numbers)
    for row in (dict(zip(titles, row, strict=True)) for row in rows):
        assert [name for name in titles[-3:] if row[name]] == [row["theme"]]


def test_the_islands_come_back_from_the_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(stages, "WORTH_CACHING", 0)
    path = survey_file(tmp_path)
    laid = lay_islands(overview.complete_map(first := assocviewer.load(path)))
    overview.islands(first)
    monkeypatch.delattr(overview, "lay_islands")
    kept = overview.islands(assocviewer.load(path))
    assert np.array_equal(kept.places, laid.places) and np.array_equal(kept.north, laid.north)
    assert list(kept.coasts) == list(laid.coasts) == [0, 1, 2]
