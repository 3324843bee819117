from django.db import models

from games.models.session import SessionRow
from lexicon.piles import Answer


class ReviewCard(models.Model):
    """A word that a player missed or saved. Each has a row, so that a move never reads thousands."""

    session = models.ForeignKey(SessionRow, models.CASCADE, db_index=False)
    language = models.CharField(max_length=8)
    name = models.TextField()
    spelling = models.TextField()
    # No foreign key: the card outlives its word, which may be imported again. Format 1 also kept friends' own
    # words, which have no id.
    word_id = models.BigIntegerField(null=True)
    # When it was last missed or saved, and when it is next asked for, in seconds since the epoch.
    noted = models.FloatField()
    due = models.FloatField()
    solves = models.PositiveSmallIntegerField(default=0)
    # What the scheduler knows of the player's memory, from the first review on.
    stability = models.FloatField(null=True)
    difficulty = models.FloatField(null=True)
    reviewed = models.DateField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["session", "language", "name"], name="one_card_for_word")
        ]
        indexes = [
            models.Index(fields=["session", "language", "noted"], name="cards_by_noted"),
            models.Index(fields=["session", "language", "due"], name="cards_by_due"),
        ]

    def __str__(self) -> str:
        return self.spelling

    @property
    def copy(self) -> Answer:
        """Enough to look the word up."""
        keys, _, twin = self.name.partition("/")
        return Answer(keys, self.spelling, id=self.word_id, is_twin=bool(twin))
