"""Django finds no row for a number too long for its column, except in a list, where SQLite then fails."""

from typing import Any

from django.db.models import BigIntegerField
from django.db.models.lookups import In

STORABLE = range(-BigIntegerField.MAX_BIGINT - 1, BigIntegerField.MAX_BIGINT + 1)


class InStorable(In):
    def get_prep_lookup(self) -> Any:
        wanted = super().get_prep_lookup()
        if not isinstance(wanted, list):
            return wanted
        return [each for each in wanted if not isinstance(each, int) or each in STORABLE]
