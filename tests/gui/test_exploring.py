"""The word list, the bars of the Associates pane, and the concordance."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel

from tests.corpora import PETS, write_files


def bar_words(user, panel=0):
    return [bar.word for bar in user.pane.bars.panels[panel].bars]


def on_bar(user, row, panel=0):
    return user.pane.bars.row_box(panel, row).center().toPoint()


def test_bars_show_what_the_api_gives(minato):
    assert bar_words(minato)[:20] == [row.word for row in minato.state.analysis.associates("船")]
    minato.press("Down", minato.pane.measure)
    assert bar_words(minato)[:20] == [
        row.word for row in minato.state.analysis.associates("船", "count", content_only=True)
    ]


def test_words_that_were_ranked_ahead_follow_every_change(minato):
    words = minato.bench.words
    words.search.clear()
    minato.settle()
    word = words.list.rows.index(2, 0).data()
    assert word in minato.state.words_in_sight

    def check(measure):
        minato.settle()
        minato.click(words.list, words.list.visualRect(words.list.rows.index(1, 0)).center())
        minato.state.choose(word)
        minato.settle()
        rows = minato.state.analysis.associates(word, measure, content_only=True)
        assert bar_words(minato)[:20] == [row.word for row in rows]

    check("association")
    minato.command("paper")
    check("association")
    minato.press("Down", minato.pane.measure)
    check("count")


def test_a_bar_leads_to_as_many_sentences_as_its_count(minato):
    minato.command("paper")
    minato.click(minato.pane.show_arithmetic)
    row = minato.state.analysis.associates("船", content_only=True)[2]
    minato.click(minato.pane.bars, on_bar(minato, 2))
    concordance = minato.bench.concordance
    assert (concordance.near.text(), len(concordance.hits)) == (row.word, row.count)
    assert f"船 → {row.word}" in minato.pane.arithmetic.working.toPlainText()
    minato.click(
        concordance.lines, concordance.lines.visualRect(concordance.lines.rows.index(0, 2)).center()
    )
    assert ".txt" in concordance.source.toPlainText()


def test_following_a_bar_and_going_back(minato):
    first = bar_words(minato)[0]
    minato.click(minato.pane.bars, on_bar(minato, 0), double=True)
    assert minato.pane.title.text() == minato.bench.concordance.query.text() == first
    minato.press("Alt+Left")
    assert minato.pane.title.text() == "船"
    minato.press("Alt+Right")
    second = bar_words(minato)[1]
    for key in ("Down", "Down", "Return"):
        minato.press(key, minato.pane.bars)
    assert minato.state.word == second


def test_switching_ap_off_lets_particles_back(minato):
    minato.press("F6")
    minato.click(minato.pane.show_arithmetic)
    minato.press("Space", minato.pane.arithmetic.use_ap)
    assert bar_words(minato)[0] in "のがはをにた"
    minato.press("Space", minato.pane.arithmetic.use_ap)
    assert minato.state.settings.preset == "default"


def test_the_list_sorts_and_chooses(minato):
    words = minato.bench.words
    words.search.clear()
    words.list.horizontalHeader().setSortIndicator(3, Qt.AscendingOrder)
    minato.settle()
    aps = [row.ap or 0 for row in words.table().rows]
    assert aps == sorted(aps)
    words.list.scrollToTop()
    index = words.list.rows.index(9, 0)
    minato.click(words.list, words.list.visualRect(index).center())
    assert minato.state.word == index.data()


def test_a_split_word_can_be_kept_whole_and_that_undone(user, tmp_path):
    user.launch(write_files(tmp_path, {"a.txt": PETS})).choose("自然言語処理")
    assert "split" in user.bench.words.problem.text()
    user.click(user.bench.words.keep_whole)
    assert user.state.analysis.facts("自然言語処理").frequency == 2
    user.pane.setFocus()
    user.press("Ctrl+Z")
    assert user.state.analysis.facts("自然言語処理").frequency == 0


def test_the_vocabulary_dialog_and_a_filter_that_hides_everything(user, tmp_path):
    user.launch(write_files(tmp_path, {"a.txt": PETS})).press("Ctrl+L")
    dialog = user.dialog
    user.click(
        dialog.suggestions,
        dialog.suggestions.visualRect(dialog.suggestions.rows.index(0, 0)).center(),
    )
    dialog.hidden.setPlainText("猫\n\n")
    dialog.accept()
    user.settle()
    rules = user.state.settings.rules
    assert (rules.compounds, rules.hidden) == (("自然言語処理",), ("猫",))
    user.press("Ctrl+L")
    user.dialog.min_frequency.setValue(999)
    user.dialog.accept()
    user.settle()
    assert "hide every word" in user.dialog.text()
    assert user.state.settings.rules == rules


def test_markup_in_a_query_stays_text(minato):
    minato.choose("<b>xq</b>")
    labels = [each for each in minato.window.findChildren(QLabel) if "<b>" in each.text()]
    assert labels
    assert all(each.textFormat() == Qt.PlainText for each in labels)


def test_copying_the_table_and_the_method(minato):
    minato.press("Ctrl+Shift+C")
    assert (
        QApplication.clipboard()
        .text()
        .startswith(f"cue\tword\tscore\tcount\tthin\n船\t{bar_words(minato)[0]}\t")
    )
    minato.command("copy_method")
    assert "Mochihashi" in QApplication.clipboard().text()


def test_the_view_is_the_same_after_a_restart(minato):
    minato.press("Up", minato.pane.steps)
    minato.click(minato.pane.bars, on_bar(minato, 1))
    words, near = bar_words(minato), minato.bench.concordance.near.text()
    minato.command("context")
    minato.press("Ctrl+A")
    minato.type(minato.pane.text, "夜の海")
    minato.launch("sample:minato")
    assert (minato.bench.pane_name, minato.pane.text.text()) == ("context", "夜の海")
    assert minato.bench.concordance.near.text() == near
    minato.command("associates")
    assert bar_words(minato) == words
