"""Lists in web pages, Word files and spreadsheets."""

from io import BytesIO
from zipfile import ZipFile

import pytest
import xlwt
from docx import Document

from lexicon.importing.reading import read_sheet
from tests.lexicon.importing.test_reading import workbook
from tests.lexicon.importing.test_vocabulary import SPANISH, meant, read

PAIRS = [pair.split("=") for pair in SPANISH.split()]


def table(*rows):
    return "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows)


def word_file(*blocks):
    """A string is a paragraph, and a list of rows is a table."""
    document, file = Document(), BytesIO()
    document.add_heading("La semana")
    for block in blocks:
        if isinstance(block, str):
            document.add_paragraph(block)
            continue
        grid = document.add_table(len(block), len(block[0]))
        for row, texts in zip(grid.rows, block, strict=True):
            for cell, text in zip(row.cells, texts, strict=True):
                cell.text = text
    document.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "html",
    [
        f"<table>{table(*PAIRS)}</table>",
        table(*PAIRS),
        f"<h1>Uno&#11;</h1>&#1;<table>{table(*PAIRS)}</table>",
        "<p>nube = cloud<br>playa = beach</p><p>queso = cheese</p>",
        f"Words for Monday\n<table>{table(*PAIRS)}</table>",
        '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE html><html><head><title>Uno</title><style>b {}'
        f"</style></head><body><nav>Up - Go</nav><h1>Uno</h1><table>{table(*PAIRS)}</table></body></html>",
        f"<table><tr><td>Menu</td><td><table>{table(*PAIRS)}</table></td></tr></table>",
        "<TABLE><TR><TD> <b>nu</b>be\n<TD>cloud&nbsp;<TR><TD>playa<TD>beach<!-- x --><TR><TD>queso<TD>cheese",
        f"<table><tr><th>Español</th><th>Inglés</th></tr>{table(*PAIRS[:2])}</table>"
        "<table><tr><th>English</th><th>Spanish</th></tr><tr><td>cheese</td><td>queso</td></tr></table>",
        "<table><tr><td rowspan=2>1</td><td>nube</td><td>cloud</td></tr><tr><td>playa</td><td>beach</td></tr>"
        '<tr><td colspan="3">Unit 2</td></tr><tr><td>2</td><td>queso</td><td>cheese</td></tr></table>',
        "<ul><li>nube - cloud</li>\n<li><i>playa</i> -\nbeach</li><li>queso - cheese</li></ul>",
        "<dl><dt>nube</dt> <dd>cloud</dd><dt>playa</dt><dd>beach</dd><dt>queso</dt><dd>cheese</dd></dl>",
    ],
)
def test_a_web_page_gives_its_entries(html):
    assert meant("es", html) == SPANISH


@pytest.mark.parametrize(
    "blocks",
    [
        [PAIRS],
        ["Learn these by Friday.", [["Spanish", "English"], *PAIRS]],
        [[["Spanish", "English"], *PAIRS[:2]], "", [["English", "Spanish"], ["cheese", "queso"]]],
        [[["nube\nplaya\nqueso", "cloud\nbeach\ncheese"]]],
        ["nube – cloud", "playa – beach", "", "queso – cheese"],
        ["nube\tcloud", "playa\t\tbeach", "queso\tcheese"],
        [[["nube - cloud"], ["playa - beach"], ["queso - cheese"]]],
    ],
)
def test_a_word_file_gives_its_entries(blocks):
    assert meant("es", word_file(*blocks)) == SPANISH


def test_what_stands_outside_the_tables_is_named():
    notes = read_sheet(word_file("By Friday!", PAIRS)).notes
    assert notes == ["1 line outside the tables was left out: By Friday!"]


def test_the_rows_of_a_table_of_another_kind_are_in_doubt():
    page = "Person|Ending\n-|-\nnosotros|amos\n\nSpanish|English\n-|-\nnube|cloud\nplaya|beach"
    assert [entry.spelling for entry in read("es", page) if entry.doubt] == ["nosotros"]


def test_a_table_of_grammar_is_in_doubt_though_it_shares_a_heading():
    page = "Case|He|She|Plural\n-|-\ndativo|le|le|les\n\nWord|Meaning|Plural\n-|-\nnube|cloud\nplaya|beach"
    assert [bool(entry.doubt) for entry in read("es", page)] == [True, False, False]


@pytest.mark.parametrize(
    "headings", [("Spanish|English", "Thing|Name"), ("Spanish|English", "|"), ("|", "|")]
)
def test_each_table_has_its_columns_placed_by_their_own_languages(headings):
    first = "nube|cloud\nplaya|beach\nqueso|cheese\nleche|milk"
    second = "window|ventana\nspoon|cuchara\nchair|silla"
    page = f"{headings[0]}\n-|-\n{first}\n\n{headings[1]}\n-|-\n{second}"
    assert meant("es", page) == f"{SPANISH} leche=milk ventana=window cuchara=spoon silla=chair"


def test_a_table_of_numerals_does_not_turn_the_other_tables_round():
    numerals = "№|Слово\n-|-\n3|tres\n4|cuatro\n5|cinco\n7|siete"
    page = f"{numerals}\n\nИспанский|Русский\n-|-\nnube|облако\nplaya|пляж\nqueso|сыр"
    assert [entry.spelling for entry in read("es", page)][3:] == ["siete", "nube", "playa", "queso"]


def test_a_libreoffice_spreadsheet_is_read():
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(f"<table:table-row>{''.join(map(cell.format, pair))}</table:table-row>" for pair in PAIRS)
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="Uno">{rows}</table:table>')
    assert meant("es", file.getvalue()) == SPANISH


def test_a_spreadsheet_of_the_old_excel_is_read():
    book, file = xlwt.Workbook(), BytesIO()
    sheet = book.add_sheet("Uno")
    for number, pair in enumerate([["Español", "Inglés"], *PAIRS]):
        for column, text in enumerate(pair):
            sheet.write(number, column, text)
    book.save(file)
    assert meant("es", file.getvalue()) == SPANISH


def test_a_spreadsheets_cells_lose_their_markup_and_escapes():
    data = workbook(Uno=[["**la nube**", "cloud_x000D_\nmist"], ["playa", "<div>beach</div>"]])
    assert meant("es", data) == "la|nube=cloud, mist playa=beach"
