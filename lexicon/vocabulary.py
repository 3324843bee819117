from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import attrgetter
from types import MappingProxyType
from typing import Any, overload

from lexicon.piles import Answer

ID, KEYS = attrgetter("id"), attrgetter("keys")
NOTHING: Mapping[Any, Any] = MappingProxyType({})


class Vocabulary(Sequence[Answer]):
    """Stored words of any length, in the order of learning. Sorted lists take a fifth of a dict's memory."""

    def __init__(self, in_order: Iterable[Answer] = (), packed: Mapping[int | None, bytes] = NOTHING) -> None:
        self._in_order = list(in_order)
        self._by_id = sorted(self._in_order, key=ID)
        self._by_keys = sorted(self._in_order, key=KEYS)
        self._packed = [packed.get(word.id, b"") for word in self._by_id]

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
        return next(iter(self._by_id[_span(self._by_id, id or 0, ID)]), None)

    def with_keys(self, keys: str) -> list[Answer]:
        """There may be several, such as sí and si."""
        return self._by_keys[_span(self._by_keys, keys, KEYS)]

    def packed_readings(self, id: int | None) -> bytes:
        return b"".join(self._packed[_span(self._by_id, id or 0, ID)])


def _span(words: list[Answer], value: Any, key: Any) -> slice:
    return slice(bisect_left(words, value, key=key), bisect_right(words, value, key=key))
