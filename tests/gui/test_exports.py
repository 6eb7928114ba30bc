from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image
from PySide6.QtWidgets import QMessageBox

from assocviewer.reading import read_rows


def svg_text(path):
    return "".join("".join(ElementTree.parse(path).getroot().itertext()).split())


def preview(user):
    user.menus.export.aboutToShow.emit()
    next(each for each in user.menus.export.actions() if "Figure" in each.text()).trigger()
    user.settle()
    return user.dialog


@pytest.mark.parametrize("pane", ["associates", "spreading", "context", "groups"])
def test_figures_keep_their_japanese_as_text(minato, tmp_path, pane):
    minato.window.preferences.set("theme", "dark")
    minato.window.apply_theme()
    minato.state.view.restore(minato.state.view.values | {"context.text": "船"})
    minato.command(pane)
    word = "海" if pane == "groups" else "船"
    for suffix in ("svg", "pdf", "png"):
        minato.export("Figure", tmp_path / f"figure.{suffix}")
    assert word in svg_text(tmp_path / "figure.svg")
    page = pypdfium2.PdfDocument((tmp_path / "figure.pdf").read_bytes())[0]
    assert word in "".join(page.get_textpage().get_text_range().split())
    with Image.open(tmp_path / "figure.png") as image:
        assert image.width > 1800
        assert image.getpixel((image.width - 1, 0)) == (255, 255, 255)


@pytest.mark.parametrize("suffix", ["svg", "pdf", "png"])
def test_a_figure_has_the_chosen_size_title_and_colours(minato, tmp_path, suffix):
    minato.command("associates")
    dialog, path = preview(minato), tmp_path / f"figure.{suffix}"
    dialog.title.setText("<b>Ships</b> & co")
    dialog.wide.setValue(90)
    dialog.high.setValue(60)
    minato.press("Space", dialog.grey)
    minato.click(dialog.save)
    minato.name_file(path)
    if suffix == "svg":
        root = ElementTree.parse(path).getroot()
        size = [float(root.get(side).removesuffix("mm")) for side in ("width", "height")]
        assert "<b>Ships</b>&co" in svg_text(path) and "sample:minato" in svg_text(path)
        inks = {each.get(key, "") for each in root.iter() for key in ("fill", "stroke")}
        assert all(ink[1:3] == ink[3:5] == ink[5:] for ink in inks if ink.startswith("#"))
    elif suffix == "pdf":
        size = [side / 72 * 25.4 for side in pypdfium2.PdfDocument(path.read_bytes())[0].get_size()]
    else:
        with Image.open(path) as image:
            size = [side / image.info["dpi"][0] * 25.4 for side in image.size]
            margin = image.crop((0, 0, image.width, 30))
            assert margin.getextrema() == (255, 255)
    assert size == pytest.approx([90, 60], abs=0.5)
    assert preview(minato).wide.value() == 90


@pytest.mark.parametrize("table", ["Associates", "Word list", "Concordance"])
def test_tables(minato, tmp_path, table):
    minato.command("associates")
    minato.export(f"Table: {table}", tmp_path / "table.csv")
    assert any("船" in row for row in read_rows(tmp_path / "table.csv"))


def test_a_typed_suffix_wins_over_one_that_the_dialog_adds(minato, tmp_path):
    minato.export("Figure", tmp_path / "figure.pdf.png")
    assert (tmp_path / "figure.pdf").read_bytes().startswith(b"%PDF")


def test_a_name_without_a_suffix_replaces_nothing_unasked(minato, tmp_path):
    (tmp_path / "figure.png").write_text("precious")
    minato.export("Figure", tmp_path / "figure")
    minato.click(minato.dialog.button(QMessageBox.Cancel))
    assert (tmp_path / "figure.png").read_text() == "precious"
