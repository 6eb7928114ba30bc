"""Writing files as users' programs do, and reading them back."""

import csv
import io
import zipfile
from xml.sax.saxutils import escape

import xlsxwriter

from assocviewer.base.progress import silent
from assocviewer.reading import FileOptions, ReadOptions, Report, list_files, read_documents
from assocviewer.reading.file import RawFile
from assocviewer.reading.formats import text as plain
from assocviewer.text.documents import Document


def write(path, content, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
    return path


def load(*paths, **choices):
    report = Report()
    options = ReadOptions(FileOptions(**choices))
    return list(read_documents(list_files(paths), options, report, silent)), report


def texts(path, **choices):
    documents, report = load(path, **choices)
    assert report.skipped == []
    return [document.text for document in documents]


def refusal(path, **choices):
    documents, report = load(path, **choices)
    assert documents == []
    (skipped,) = report.skipped
    return str(skipped.reason)


def zipped(members, method=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return stream.getvalue()


def xlsx(sheets, top=0, left=0, hidden=()):
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(top + number, left, row)
            if name in hidden:
                sheet.hide()
    return stream.getvalue()


def ods(rows, row_repeats=1, cell_repeats=1):
    cell = (
        f'<table:table-cell table:number-columns-repeated="{cell_repeats}" '
        'office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    )
    body = "".join(
        f'<table:table-row table:number-rows-repeated="{row_repeats}">'
        + "".join(cell.format(escape(str(value))) for value in row)
        + '<table:table-cell table:number-columns-repeated="1000"/></table:table-row>'
        for row in rows
    )
    prefix = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{n}="{prefix}:{n}:1.0"' for n in ("office", "table", "text"))
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Sheet1">{body}<table:table-row '
        'table:number-rows-repeated="1048000"><table:table-cell '
        'table:number-columns-repeated="1024"/></table:table-row></table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": content,
        }
    )


def delimited(rows, delimiter=",", **dialect):
    stream = io.StringIO()
    csv.writer(stream, delimiter=delimiter, **dialect).writerows(rows)
    return stream.getvalue()


WRITERS = {
    "comma.csv": lambda rows: delimited(rows).encode(),
    "semicolon.csv": lambda rows: delimited(rows, ";").encode("utf-8-sig"),
    "quoted.CSV": lambda rows: delimited(rows, quoting=csv.QUOTE_ALL).encode("cp932"),
    "declared.csv": lambda rows: ("sep=;\n" + delimited(rows, ";")).encode(),
    "tab.tsv": lambda rows: delimited(rows, "\t").encode(),
    "excel-unicode.txt": lambda rows: delimited(rows, "\t").encode("utf-16"),
    "really-text.xls": lambda rows: delimited(rows, "\t").encode("cp932"),
    "book.xlsx": lambda rows: xlsx({"回答": rows, "Sheet2": []}),
    "offset.xlsx": lambda rows: xlsx({"回答": rows}, top=2, left=1),
    "book.ods": ods,
}
"""Each way of saving a table, by a file name that suits it."""


def docx(body, **other_parts):
    space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:mc="mc"'
    parts = {"document": body, **other_parts}
    return zipped({f"word/{n}.xml": f"<w:{n} {space}>{xml}</w:{n}>" for n, xml in parts.items()})


def pdf(pages):
    """Each page is a list of lines."""
    return placed_pdf([[(line, 50, 780 - 18 * n, 12) for n, line in enumerate(p)] for p in pages])


def placed_pdf(pages, vertical=False, spacing=0):
    """Each page lists (text, x, y, size), in a Japanese font that is named but not embedded."""
    font = (
        f"<</Type/Font/Subtype/Type0/BaseFont/HeiseiMin-W3/Encoding/UniJIS-UCS2-{'HV'[vertical]}"
        "/DescendantFonts"
        "[<</Type/Font/Subtype/CIDFontType0/BaseFont/HeiseiMin-W3/DW 1000/W[1 95 500]"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>/FontDescriptor"
        "<</Type/FontDescriptor/FontName/HeiseiMin-W3/Flags 6/Ascent 859/Descent -141>>>>]>>"
    )
    kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
        font,
    ]
    for pieces in pages:
        stream = " ".join(
            f"BT /F 1 Tf {spacing} Tc {size} 0 0 {size} {x} {y} Tm "
            f"<{text.encode('utf-16-be').hex()}> Tj ET"
            for text, x, y, size in pieces
        )
        objects += [
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>"
            f"/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream",
        ]
    body = "".join(f"{n} 0 obj\n{text}\nendobj\n" for n, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF\n".encode()


def said(document):
    """The part of a document that is counted."""
    text = document.text
    for start, end in reversed(document.unsaid):
        text = f"{text[:start]} {text[end:]}"
    return " ".join(text.split())


def blank_file(**choices):
    return RawFile("a.txt", b"", FileOptions(**choices))


def as_plain(text):
    """The document that some decoded text gives, or an empty one."""
    file = blank_file()
    file.text = text
    documents = plain.read(file).documents
    (document,) = documents or [Document("a.txt", "")]
    return document
