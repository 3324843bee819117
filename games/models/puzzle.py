import secrets
from collections.abc import Sequence

import msgspec
from django.db import models

from lexicon.piles import Answer


def new_seed() -> int:
    return secrets.randbits(63)


class Puzzle(models.Model):
    """Words that several people play alike. The seed gives them the same racks too."""

    language = models.CharField(max_length=8)
    game = models.CharField(max_length=16)
    seed = models.BigIntegerField(default=new_seed)
    words = models.JSONField(default=list)

    class Meta:
        abstract = True

    @property
    def answers(self) -> Sequence[Answer]:
        return msgspec.convert(self.words, list[Answer])

    @answers.setter
    def answers(self, answers: Sequence[Answer]) -> None:
        self.words = msgspec.to_builtins(list(answers))
