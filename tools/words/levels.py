from collections.abc import Callable

from lexicon.languages import Language, Level


def with_levels(language: Language, rows: list[list[str]], zipf: Callable[[str], float]) -> list[list[str]]:
    """The rows of answers.tsv in order of keys, with each length split into thirds by frequency."""
    by_length: dict[int, list[list[str]]] = {}
    for row in sorted(rows, key=lambda row: (-zipf(row[0]), language.fold(row[0]))):
        by_length.setdefault(len(language.fold(row[0])), []).append(row)
    levels = list(Level)
    levelled = [
        [word, levels[rank * len(levels) // len(ranked)].value, *rest]
        for ranked in by_length.values()
        for rank, (word, _, *rest) in enumerate(ranked)
    ]
    return sorted(levelled, key=lambda row: (language.fold(row[0]), row))
