"""Finds the entries of a text in which one entry is not one line, as Quizlet and web pages give them."""

import re
from collections.abc import Iterable, Iterator
from statistics import mean

from lexicon.importing.alternation import Block, alternate, paired
from lexicon.importing.limits import SAMPLE_ROWS, check_lines
from lexicon.importing.rows import Row, row_of, unbulleted
from lexicon.importing.separators import SAMPLE_WIDTH, cut_into_rows, numbered

BETWEEN_CARDS = (";", "|", "##", "//", ",")
WITHIN_A_CARD = ("\t", " - ", " – ", " = ")
# Over several lines these would rather be a table, or lists inside its cells.
WITHIN_ONE_LINE = (*WITHIN_A_CARD, "=", ":", ",")
# "&nbsp;" ends no card.
ENTITY = re.compile(r"&#?\w{2,6};")


def card_rows(lines: list[str]) -> Iterable[Row]:
    lines = _one_card_a_line(lines)
    sample = [line[:SAMPLE_WIDTH] for line in lines[:SAMPLE_ROWS]]
    is_cut = {row.line: len(row.filled) > 1 for row in cut_into_rows(sample)}
    blocks = _blocks(sample)
    # Empty lines may part the cards, with a separator only in the first line of each, and their examples.
    cards = [block for block in blocks if any(is_cut.get(n) or not _is_sentence(line) for n, line in block)]
    cuts = [[is_cut.get(number, False) for number, _line in block] for block in cards]
    if len(cards) > 1 and mean(first and not any(rest) for first, *rest in cuts) > 0.7:
        return _continued(cut_into_rows(lines), lines)
    if sum(is_cut.values()) > 0.6 * len(is_cut):
        return cut_into_rows(lines)
    # A word, its meaning and an example, over and over.
    shapes = [[_is_sentence(line) for _number, line in card[::2]] for card in _in_threes(blocks)]
    if shapes.count([False, True]) > max(2, 0.8 * len(shapes)):
        return (row_of(card[0][0], [line for _number, line in card]) for card in _in_threes(_blocks(lines)))
    return paired(_blocks(lines)) if alternate(blocks) else cut_into_rows(lines)


def _one_card_a_line(lines: list[str]) -> list[str]:
    """As in "nube,cloud;playa,beach". A card's number then stands for its line."""
    opening = "\n".join(lines[:SAMPLE_ROWS])[: 20 * SAMPLE_WIDTH]
    if ENTITY.search(opening):
        return lines
    within = WITHIN_A_CARD if "\n" in opening.strip() else WITHIN_ONE_LINE
    for between in BETWEEN_CARDS:
        cards = [card for card in opening.split(between) if card.strip()]
        is_run_on = len(cards) >= 2 * (opening.count("\n") + 1)
        if is_run_on and any(sum(each in card for card in cards) > 0.85 * len(cards) for each in within):
            cards = "\n".join(lines).split(between)
            check_lines(len(cards))
            return [card.strip().replace("\n", ", ") for card in cards]
    return lines


def _blocks(lines: list[str]) -> list[Block]:
    blocks: list[Block] = []
    for number, line in numbered(lines):
        if not blocks or blocks[-1][-1][0] < number - 1:
            blocks.append([])
        blocks[-1].append((number, unbulleted(line)))
    return blocks


def _in_threes(blocks: list[Block]) -> list[Block]:
    return [block[start : start + 3] for block in blocks for start in range(0, len(block), 3)]


def _is_sentence(line: str) -> bool:
    return line.lstrip("¿¡")[:1].isupper() and line[-1] in ".?!"


def _continued(rows: Iterable[Row], lines: list[str]) -> Iterator[Row]:
    cards: list[list[Row]] = []
    for row in rows:
        follows = len(row.cells) == 1 and (lines[row.line - 2].strip() or _is_sentence(row.cells[0]))
        if not (follows and cards and cards[-1][0].cells[1:]):
            cards.append([])
        cards[-1].append(row)
    for first, *rest in cards:
        # A whole sentence below a meaning is an example.
        more = [row.cells[0] for row in rest]
        examples = list(filter(_is_sentence, more))
        meaning = "\n".join([*first.cells[-1:], *(line for line in more if line not in examples)])
        yield row_of(first.line, [*first.cells[:-1], meaning, " ".join(examples)])
