"""What was last pasted or uploaded in the editor, and how its columns were taken."""

from dataclasses import dataclass, replace
from typing import Self

import msgspec
from django.core import signing

from games import limits
from games.players.lists import too_many_entries
from lexicon.importing.columns import Layout, guess_layout
from lexicon.importing.confinement import Caps
from lexicon.importing.entries import Entry, entries
from lexicon.importing.limits import Unreadable
from lexicon.importing.reading import read_sheet
from lexicon.importing.table import Listing
from lexicon.importing.tongues import fits, likeliest
from lexicon.languages import LANGUAGES

SALT = "tinygames.lists.source"
# Anyone can send a file here, and a list is short.
STRANGERS_CAPS = Caps(processor_seconds=5, megabytes=200)
# Some rows may be repeats, or hold no entry.
MOST_ROWS = 2 * limits.LIST_ENTRIES
# The page must fit in a player's request, with its entries.
LONGEST_CARRIED = 500_000


@dataclass(frozen=True)
class Source:
    table: Listing
    language: str
    layout: Layout

    @classmethod
    def read(cls, data: bytes, name: str, language: str, meanings: str) -> Self:
        """Raises `Unreadable`."""
        table = Listing.of(read_sheet(data, name, STRANGERS_CAPS))
        if len(table.rows) > MOST_ROWS:
            raise Unreadable(too_many_entries(len(table.rows)))
        return cls(table, language, guess_layout(table, LANGUAGES[language], meanings=meanings))

    @classmethod
    def unsigned(cls, signed: str) -> Self | None:
        try:
            return msgspec.convert(signing.loads(signed, salt=SALT), cls)
        except (signing.BadSignature, msgspec.ValidationError):
            return None

    def signed(self) -> str:
        signed = signing.dumps(msgspec.to_builtins(self), salt=SALT, compress=True)
        return signed if len(signed) <= LONGEST_CARRIED else ""

    @property
    def entries(self) -> list[Entry]:
        """Raises `Unreadable` if they are far too many."""
        if not self.layout.word and (cells := sum(len(row.filled) for row in self.table.rows)) > MOST_ROWS:
            raise Unreadable(too_many_entries(cells))
        return entries(self.table, self.layout, LANGUAGES[self.language])

    @property
    def glimpses(self) -> dict[int, str]:
        return {number: self.table.glimpse(number) for number in self.table.columns}

    def taken_as(self, language: str, word: int | None = None, meaning: int | None = None) -> Self:
        """What is not given is guessed."""
        layout = guess_layout(self.table, LANGUAGES[language], word, meaning, self.layout.meanings)
        return replace(self, language=language, layout=layout)

    def swapped(self, keeps_language: bool) -> Self:
        """If the meanings were plainly in another language, the words now are."""
        shares = fits(self.table.columns.get(self.layout.meaning, []))
        is_foreign = not keeps_language and shares.get(self.language, 1) < 0.5
        language = (likeliest(shares) if is_foreign else None) or self.language
        return self.taken_as(language, self.layout.meaning, self.layout.word)
