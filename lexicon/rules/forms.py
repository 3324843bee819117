"""The ways in which an entry may be written."""

import re
from collections.abc import Sequence
from typing import NamedTuple

WITH_ENDING = re.compile(r"(\w{2,})(?:\(|[/.·](?=e$))(\w)\)?")


class Form(NamedTuple):
    """A word and the article that goes with it, which may be empty or double: `el/la estudiante`."""

    article: str
    spelling: str

    def __str__(self) -> str:
        return self.lead + self.spelling

    @property
    def lead(self) -> str:
        """The article as it stands before the word: `la ` or `l'`."""
        return self.article + " " * (self.article[-1:] not in "'’")

    @property
    def articles(self) -> list[str]:
        """`el/la` is either, and so are `un(e)`, `un/e` and `un·e`."""
        article = self.article.lower().replace("’", "'")
        both = WITH_ENDING.fullmatch(article)
        return [both[1], both[1] + both[2]] if both else list(filter(None, article.split("/")))


def accepted_forms(head: Form, listed: Sequence[Form]) -> tuple[Form, ...]:
    """The head first. If `listed` repeats its word, as `el camarero` for `el/la camarero`, that stands."""
    own = [form for form in listed if form.spelling == head.spelling] or [head]
    return *own, *(form for form in listed if form.spelling != head.spelling)
