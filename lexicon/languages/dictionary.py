"""A language's valid words, searched in place.

`dictionary.txt` has a line for each set of anagrams, ordered by length and then by sorted letters. A binary
search of the mapped file answers both questions, so nothing is loaded and workers share one copy.
"""

import mmap
from bisect import bisect_left
from collections.abc import Iterable
from functools import cache
from itertools import groupby
from pathlib import Path

from lexicon.languages.language import Language

Signature = tuple[int, list[str]]


def signature(keys: str) -> Signature:
    return len(keys), sorted(keys)


class Dictionary:
    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            self._text = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def __contains__(self, keys: str) -> bool:
        return keys in self.anagrams(keys)

    def anagrams(self, keys: str) -> list[str]:
        """Every word of exactly these letters, `keys` itself too if it is one."""
        wanted = signature(keys)
        words = self._line_at(self._start_of(wanted))
        return words if words and signature(words[0]) == wanted else []

    def of_length(self, length: int) -> list[str]:
        return self._text[self._start_of((length, [])) : self._start_of((length + 1, []))].decode().split()

    def _start_of(self, wanted: Signature) -> int:
        return bisect_left(range(len(self._text)), wanted, key=lambda at: signature(self._line_at(at)[0]))

    def _line_at(self, offset: int) -> list[str]:
        start = self._text.rfind(b"\n", 0, offset) + 1
        return self._text[start : self._text.find(b"\n", offset)].decode().split()


@cache
def dictionary_of(language: Language) -> Dictionary:
    return Dictionary(language.folder / "dictionary.txt")


def write_dictionary(path: Path, words: Iterable[str]) -> None:
    groups = groupby(sorted(sorted(set(words)), key=signature), key=signature)
    path.write_bytes("".join(" ".join(group) + "\n" for _, group in groups).encode())
