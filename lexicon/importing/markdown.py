"""Reads the tables of a Markdown page as one."""

import re

from django.utils.translation import ngettext

from lexicon.importing.limits import MOST_COLUMNS
from lexicon.importing.rows import Row, Sheet, row_of
from lexicon.importing.separators import DASH

RULE = re.compile(r"(?=.*\|)(?=.*-)[-|: \t]+")
BAR = re.compile(r"(?<!\\)\|")


def is_markdown_table(lines: list[str]) -> bool:
    """A page of word pairs may have a small table of grammar too."""
    in_tables = sum("|" in line for line in lines)
    has_rule = in_tables > 1 and any(RULE.fullmatch(line[:300]) for line in lines[1:] if "|" in line)
    return has_rule and in_tables >= sum("|" not in line and bool(DASH.search(line[:200])) for line in lines)


def markdown_sheet(lines: list[str]) -> Sheet:
    header: Row | None = None
    rows, places, outside = [], [], 0
    for number, (line, following) in enumerate(zip(lines, [*lines[1:], ""], strict=True), 1):
        if "|" not in line:
            outside += any(map(str.isalpha, line)) and not line.startswith("#")
        elif RULE.fullmatch(following[:300]):
            header = header or Row(number, [])
            places = _places(_cells(line), header.cells)
        elif not RULE.fullmatch(line[:300]):
            cells = dict(zip(places or range(MOST_COLUMNS), _cells(line), strict=False))
            rows.append(row_of(number, [cells.get(place, "") for place in range(max(cells) + 1)]))
    note = ngettext(
        "%(count)d line outside the tables was left out.",
        "%(count)d lines outside the tables were left out.",
        outside,
    )
    notes = [note % {"count": outside}] if outside else []
    # Markdown wants a header, so a table that has none is given an empty one.
    return (
        Sheet([header, *rows], notes, is_headed=True) if header and any(header.cells) else Sheet(rows, notes)
    )


def _cells(line: str) -> list[str]:
    cells = BAR.split(line.strip().removeprefix("|").removesuffix("|"))[:MOST_COLUMNS]
    return [cell.strip().replace("\\|", "|") for cell in cells]


def _places(headings: list[str], known: list[str]) -> list[int]:
    """Where each column goes: under the same heading, else in the same place, else at the end of `known`."""
    places: list[int] = []
    for place, heading in enumerate(headings):
        same = [each for each, name in enumerate(known) if name == heading and each not in places]
        if same:
            places.append(same[0])
        elif place < len(known) and known[place] not in headings and place not in places:
            places.append(place)
        else:
            places.append(min(len(known), MOST_COLUMNS))
            known += [heading][: MOST_COLUMNS - len(known)]
    return places
