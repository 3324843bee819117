"""Finds the words in a table: in which column, or in every cell."""

import re
from collections.abc import Callable, Iterator
from statistics import mode
from typing import NamedTuple

from lexicon.importing.headings import Role, columns_named
from lexicon.importing.limits import MOST_COLUMNS, check_lines
from lexicon.importing.rows import bare, is_number
from lexicon.importing.table import Listing
from lexicon.languages import Language, Level

# In place of a column's number, which counts from 1.
EVERY_CELL = 0
STATUSES = ["live", "pending", "retired"]
LEVELS = [level.value for level in Level]


class Entry(NamedTuple):
    """One word as the file gives it."""

    line: int
    word: str
    meaning: str = ""
    status: str = ""
    level: str = ""
    article: str = ""
    language: str = ""


class AmbiguousColumn(Exception):
    """More than one column could hold the words, so someone must say which."""


def word_column(table: Listing, language: Language, is_word: Callable[[str], bool]) -> int:
    """The number of the column that holds the words, or `EVERY_CELL`. Raises `AmbiguousColumn`."""
    named = columns_named(table.header) if table.header else {}
    if Role.WORD in named:
        return named[Role.WORD] + 1
    columns = {column: cells for column, cells in table.columns().items() if column not in named.values()}
    keys = {column: _distinct_keys(cells, language) for column, cells in columns.items()}
    playable = {column: sum(map(language.is_playable, found)) for column, found in keys.items()}
    known = {column: sum(map(is_word, found)) for column, found in keys.items()}
    if not table.header and _is_run_of_words(table, known):
        return EVERY_CELL
    if _could_be_translations(_clear_leader(playable), keys, known, is_word):
        raise AmbiguousColumn
    for counts in (playable, known):
        if (column := _clear_leader(counts)) is not None:
            return column + 1
    if not any(playable.values()):
        return next(iter(table.choices()), 1)
    if not table.header and len(table.rows) == 1 and all(known.values()):
        return EVERY_CELL
    raise AmbiguousColumn


def _could_be_translations(
    leader: int | None, keys: dict[int, set[str]], known: dict[int, int], is_word: Callable[[str], bool]
) -> bool:
    """As in "l'école - school": the playable column is foreign, and one before it ends in real words."""
    if leader is None or known[leader] * 2 >= len(keys[leader]):
        return False
    endings = ([re.split(r"['’ ]", each)[-1] for each in keys[column]] for column in keys if column < leader)
    return any(sum(map(is_word, column)) * 2 > len(column) for column in endings)


def _distinct_keys(cells: list[str], language: Language) -> set[str]:
    keys = {language.fold(without_article(bare(cell), language)[1]) for cell in cells}
    return set() if keys <= {*STATUSES, *LEVELS} and len(cells) > len(keys) else keys


def without_article(word: str, language: Language) -> tuple[str, str]:
    """Parts "der Käfig" into its article and its noun. Of "la manzana" only the noun is kept."""
    article, _space, noun = word.partition(" ")
    if noun and article.lower() in language.unshown_articles:
        return "", noun.strip()
    return (article.lower(), noun.strip()) if noun and article.lower() in language.articles else ("", word)


def _clear_leader(counts: dict[int, int]) -> int | None:
    ranked = sorted(counts.values(), reverse=True)
    if ranked and ranked[0] > 2 * sum(ranked[1:2]):
        return max(counts, key=counts.__getitem__)
    return None


def _is_run_of_words(table: Listing, known: dict[int, int]) -> bool:
    """Whether the rows are only a long list wrapped: "apple, pear, plum"."""
    cells = [bare(cell) for row in table.sample for cell in row.filled[:MOST_COLUMNS]]
    single = sum(" " not in cell and not is_number(cell) for cell in cells)
    if len(known) < 3:
        return False
    if len(table.rows) == 1:
        return single > 0.6 * len(cells)
    # A table has columns of another kind than its words: translations, or a few values over and over.
    return single > 0.8 * len(cells) and (len(known) > 5 or _are_alike(table, known))


def _are_alike(table: Listing, known: dict[int, int]) -> bool:
    first, *others = known.values()
    columns = list(table.columns().values())
    other_cells = sum(len(cells) for cells in columns[1:])
    is_varied = all(len(set(cells)) * 2 > len(cells) for cells in columns)
    return is_varied and sum(others) / other_cells >= 0.6 * first / len(columns[0])


def entries(table: Listing, column: int, language: Language) -> list[Entry]:
    if column == EVERY_CELL:
        check_lines(sum(len(row.cells) - row.cells.count("") for row in table.rows))
        return [Entry(row.line, cell) for row in table.rows for cell in row.filled]
    return list(_table_entries(table, _roles(table, column - 1, language)))


def _roles(table: Listing, word: int, language: Language) -> dict[Role, int]:
    """Each column's role, by its heading or else by what it holds."""
    named = columns_named(table.header) if table.header else {}
    roles = {role: column for role, column in named.items() if column != word} | {Role.WORD: word}
    rest = {column: cells for column, cells in table.columns().items() if column not in roles.values()}
    vocabularies = {Role.STATUS: STATUSES, Role.LEVEL: LEVELS, Role.ARTICLE: language.articles}
    for column, cells in list(rest.items()):
        role = next((role for role, values in vocabularies.items() if set(cells) <= set(values)), None)
        if role and role not in roles and (len(cells) > 1 or len(table.columns()) > 2):
            roles[role] = column
            del rest[column]
    prose = {column: cells for column, cells in rest.items() if _holds_text(cells)}
    if prose and not (Role.WORD in named and len(prose) > 1):
        roles.setdefault(Role.MEANING, max(prose, key=lambda column: len("".join(set(prose[column])))))
    return roles


def _holds_text(cells: list[str]) -> bool:
    is_one_remark = len(cells) > 2 and len(set(cells)) == 1
    return sum(map(is_number, cells)) * 2 < len(cells) and not is_one_remark


def _table_entries(table: Listing, roles: dict[Role, int]) -> Iterator[Entry]:
    columns = [roles.get(Role(field)) for field in Entry._fields[1:]]
    width = len(table.header.cells) if table.header else mode(len(row.cells) for row in table.sample)
    # A comma in a meaning that has no quotes round it spills into further cells.
    spills = roles.get(Role.MEANING) == width - 1 == max(roles.values())
    for row in table.rows:
        entry = Entry(row.line, *(row.cell(column) for column in columns))
        if spills and len(row.cells) > width:
            entry = entry._replace(meaning=", ".join(filter(None, row.cells[width - 1 :])))
        yield entry
