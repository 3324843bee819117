from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import Any, overload

from lexicon.piles import Answer

ID, KEYS = attrgetter("id"), attrgetter("keys")


class Vocabulary(Sequence[Answer]):
    """Stored words of any length, in the order of learning. Sorted lists take a fifth of a dict's memory."""

    def __init__(self, in_order: Iterable[Answer] = ()) -> None:
        self._in_order = list(in_order)
        self._by_id = sorted(self._in_order, key=ID)
        self._by_keys = sorted(self._in_order, key=KEYS)

    def __len__(self) -> int:
        return len(self._in_order)

    def __iter__(self) -> Iterator[Answer]:
        return iter(self._in_order)

    @overload
    def __getitem__(self, place: int) -> Answer: ...
    @overload
    def __getitem__(self, place: slice) -> list[Answer]: ...
    def __getitem__(self, place: Any) -> Any:
        return self._in_order[place]

    def with_id(self, id: int | None) -> Answer | None:
        found = _matches(self._by_id, id or 0, ID)
        return found[0] if found else None

    def with_keys(self, keys: str) -> list[Answer]:
        """There may be several, such as sí and si."""
        return _matches(self._by_keys, keys, KEYS)


def _matches(answers: list[Answer], value: Any, key: Any) -> list[Answer]:
    return answers[bisect_left(answers, value, key=key) : bisect_right(answers, value, key=key)]
