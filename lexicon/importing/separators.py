"""Cuts lines of text into cells, by whichever separator best lines the words up in a column."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice

from lexicon.importing.headings import Role, role_of
from lexicon.importing.limits import SAMPLE_ROWS
from lexicon.importing.rows import Row, bare, is_number, row_of
from lexicon.languages import LANGUAGES

Cutter = Callable[[list[str]], Iterator[Row]]

# The one least likely to stand inside a meaning comes first, and wins a tie.
SEPARATORS = "\t;|,"
# As typed by hand: "gato - cat", "gato = cat", "gato: cat", or lined up with spaces.
TYPED_SEPARATOR = re.compile(r"(?<=[^\s\d.)*•–-])(?:\s{1,40}[-–—]\s|\s{0,40}[=:]|\s{2})")
EXCEL_HINT = re.compile(r'"?sep=([\t;|,:])"?', re.IGNORECASE)
COMMENT = re.compile(r"#(?![\t;|,])")
ARTICLES = {
    each for language in LANGUAGES.values() for each in (*language.articles, *language.unshown_articles)
}
LINES_IN_A_CELL = 20
SAMPLE_WIDTH = 1000


def cut_into_rows(lines: list[str]) -> Iterator[Row]:
    if hint := EXCEL_HINT.fullmatch(lines[0].rstrip(" ")):
        return _separated(hint[1], ["", *lines[1:]])
    sample = [line[:SAMPLE_WIDTH] for line in islice(filter(str.strip, lines), SAMPLE_ROWS)]
    cutters: list[Cutter] = [partial(_separated, each) for each in SEPARATORS if each in "".join(sample)]
    best = max([*cutters, _whole, _counted, _typed], key=lambda cut: _merit(cut(sample)))
    return (_whole if best is _typed and _is_only_in_title(sample) else best)(lines)


def _merit(rows: Iterable[Row]) -> tuple[int, int, int]:
    """How many words the best column holds, how far left it stands, and whether others hold any."""
    words = Counter(
        column for row in rows for column, cell in enumerate(row.cells) if _could_be_a_word(bare(cell))
    )
    return max(
        ((count, -column, words.total() > count) for column, count in words.items()), default=(0, 0, 0)
    )


def _could_be_a_word(cell: str) -> bool:
    article, _, noun = cell.rpartition(" ")
    return noun.isalpha() and (not article or article.lower() in ARTICLES)


def _is_only_in_title(sample: list[str]) -> bool:
    """As in "Unit: food" above a plain list."""
    return len(sample) > 2 and ":" in sample[0] and not any(map(TYPED_SEPARATOR.search, sample[1:]))


def _numbered(lines: list[str]) -> Iterator[tuple[int, str]]:
    return ((number, line) for number, line in enumerate(lines, 1) if line and not COMMENT.match(line))


def _whole(lines: list[str]) -> Iterator[Row]:
    return (row_of(number, [line]) for number, line in _numbered(lines))


def _typed(lines: list[str]) -> Iterator[Row]:
    return (row_of(number, TYPED_SEPARATOR.split(line, maxsplit=1)) for number, line in _numbered(lines))


def _counted(lines: list[str]) -> Iterator[Row]:
    """A frequency list: a word with a count after it, a rank before it, or both."""
    for number, line in _numbered(lines):
        parts = line.split(maxsplit=8)
        words = [part for part in parts if not is_number(part)]
        if len(words) == len(parts) > 1 and all(map(role_of, parts)) and Role.WORD in map(role_of, parts):
            words = ["word"]
        yield row_of(number, [" ".join(words) or line])


def _separated(separator: str, lines: list[str]) -> Iterator[Row]:
    taken = 0
    for number, line in _numbered(lines):
        if number <= taken:
            continue
        if '"' in line:
            cells, length = _quoted(separator, lines[number - 1 : number - 1 + LINES_IN_A_CELL])
            taken = number - 1 + length
        else:
            cells = line.split(separator)
        yield row_of(number, cells)


def _quoted(separator: str, lines: list[str]) -> tuple[list[str], int]:
    """The cells of the first row and how many lines it takes. An unclosed quote swallows no later line."""
    for strict, source in ((True, lines), (False, lines[:1])):
        ended = (line + "\n" for line in source)
        reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=strict)
        try:
            return next(reader), reader.line_num
        except csv.Error:
            continue
    return lines[0].split(separator), 1
