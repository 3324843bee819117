"""What stands behind the links that players make. Each row is pruned once it expires."""

from django.db import models

from games.models.puzzle import Puzzle
from lexicon.models.word_list import new_token


class Challenge(Puzzle):
    token = models.CharField(max_length=32, primary_key=True, default=new_token)
    expires = models.DateTimeField(db_index=True)
    maker = models.CharField(max_length=32, db_index=True)
    timed = models.BooleanField(default=False)
    # The challenger's score card. A word of their own has none.
    card = models.JSONField(null=True)

    def __str__(self) -> str:
        return f"{self.game} in {self.language}"

    def get_absolute_url(self) -> str:
        return f"/{self.language}/{self.game}/challenge/{self.token}/"


class Transfer(models.Model):
    """Progress on its way to another device. A player has one at a time."""

    token = models.CharField(max_length=32, primary_key=True, default=new_token)
    expires = models.DateTimeField(db_index=True)
    sender = models.CharField(max_length=32, unique=True)
    progress = models.TextField()

    def __str__(self) -> str:
        return f"until {self.expires}"
