from django.db import models


class SessionRow(models.Model):
    """A player. The key is a hash of their cookie, so a copy of the database lets nobody play as them."""

    key = models.CharField(max_length=32, primary_key=True)
    expires = models.DateField()

    class Meta:
        db_table = "games_session"

    def __str__(self) -> str:
        return self.key


class EntryRow(models.Model):
    """One part of a session, as JSON. A move reads and writes only the parts that it needs."""

    session = models.ForeignKey(SessionRow, models.CASCADE, db_index=False)
    name = models.CharField(max_length=80)
    format = models.PositiveSmallIntegerField()
    value = models.TextField()
    written = models.FloatField()

    class Meta:
        db_table = "games_entry"
        constraints = [models.UniqueConstraint(fields=["session", "name"], name="one_entry_for_name")]

    def __str__(self) -> str:
        return self.name
