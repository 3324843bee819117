"""Small files that would take a great deal of time or memory to read."""

import os
import re
import sys
import time
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command
from django.utils import translation

from lexicon.importing import confinement, reading
from lexicon.importing.confinement import Caps, confined
from lexicon.importing.limits import MEGABYTE, Unreadable
from lexicon.importing.reading import read_sheet
from tests.lexicon.importing.test_reading import with_part, workbook

SHEET = '<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">{}</worksheet>'
LAST_ROW = '<dimension ref="A1"/><sheetData><row r="1048576"><c r="A1048576"><v>1</v></c></row></sheetData>'


def sheets_sharing_one_part(count):
    data = with_part(workbook(), "xl/worksheets/sheet1.xml", SHEET.format(LAST_ROW))
    index = ZipFile(BytesIO(data)).read("xl/workbook.xml").decode()
    sheet = re.search(r"<sheet .*?/>", index)[0]
    sheets = "".join(sheet.replace('name="Sheet"', f'name="S{number}"') for number in range(count))
    return with_part(data, "xl/workbook.xml", index.replace(sheet, sheets))


def sheets_that_each_reach_the_last_row():
    data = workbook(**{f"S{number}": [] for number in range(5)})
    for number in range(1, 7):
        data = with_part(data, f"xl/worksheets/sheet{number}.xml", SHEET.format(LAST_ROW))
    return data


def one_long_string_in_many_cells():
    namespace = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    data = workbook()
    types = ZipFile(BytesIO(data)).read("[Content_Types].xml").decode()
    parts = {
        "[Content_Types].xml": types.replace(
            "</Types>", f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
        ),
        "xl/sharedStrings.xml": f"<sst {namespace}><si><t>{'a' * 32_000} </t></si></sst>",
        "xl/worksheets/sheet1.xml": SHEET.format(
            '<dimension ref="A1"/><sheetData>' + '<row><c t="s"><v>0</v></c></row>' * 100_000 + "</sheetData>"
        ),
    }
    for name, content in parts.items():
        data = with_part(data, name, content)
    return data


@pytest.mark.parametrize(
    "make",
    [
        lambda: sheets_sharing_one_part(900),
        sheets_that_each_reach_the_last_row,
        one_long_string_in_many_cells,
    ],
)
def test_a_workbook_has_one_budget_which_runs_out_before_any_cap(make):
    with pytest.raises(Unreadable, match="too large once unpacked"):
        read_sheet(make(), caps=Caps(processor_seconds=10, megabytes=100))


@pytest.mark.django_db
def test_the_import_command_refuses_such_a_workbook_too(tmp_path):
    file = tmp_path / "words.xlsx"
    file.write_bytes(sheets_sharing_one_part(900))
    with pytest.raises(CommandError, match="too large once unpacked"):
        call_command("import_words", file, language="en")


def test_a_file_is_read_in_another_process(monkeypatch):
    monkeypatch.setattr(reading, "decode", lambda data: f"process{os.getpid()}")
    [row] = read_sheet(b"pomme").rows
    assert re.fullmatch(r"process\d+", row.cells[0])
    assert row.cells != [f"process{os.getpid()}"]


def spin():
    while True:
        pass


def test_a_reader_that_computes_for_ever_is_stopped(monkeypatch):
    monkeypatch.setattr(confinement, "WAIT_FOR_EACH_SECOND", 100_000)
    with pytest.raises(Unreadable, match="too much time or memory"):
        confined(spin, Caps(processor_seconds=1))


def test_a_reader_that_hangs_is_stopped(monkeypatch):
    monkeypatch.setattr(confinement, "WAIT_FOR_EACH_SECOND", 0.05)
    with pytest.raises(Unreadable, match="too much time or memory"):
        confined(lambda: time.sleep(1000), Caps(processor_seconds=1))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps a process's memory")
def test_a_reader_has_only_so_much_memory():
    assert confined(lambda: len(bytes(10 * MEGABYTE)), Caps(megabytes=50)) == 10 * MEGABYTE
    with pytest.raises(Unreadable, match="too much time or memory"):
        confined(lambda: len(bytes(200 * MEGABYTE)), Caps(megabytes=50))


def test_a_bug_in_a_reader_is_not_blamed_on_the_file():
    with pytest.raises(ZeroDivisionError):
        confined(lambda: 1 / 0, Caps())


def test_a_refusal_is_in_the_readers_language():
    with translation.override("de"), pytest.raises(Unreadable, match="Datei"):
        read_sheet(b"%PDF-1.7")
