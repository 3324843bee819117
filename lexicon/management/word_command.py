from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from lexicon.languages import LANGUAGES


class WordCommand(BaseCommand):
    """A command on one language's public words, or on one of its themed lists."""

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--language", required=True, choices=list(LANGUAGES))
        parser.add_argument("--list", dest="slug", metavar="SLUG", help="a themed list's short name")

    def execute(self, *args: Any, **options: Any) -> str | None:
        # Whatever the terminal's locale, words go out as UTF-8 and line ends as written.
        if hasattr(self.stdout, "reconfigure"):
            self.stdout.reconfigure(encoding="utf-8", newline="")
        try:
            return super().execute(*args, **options)
        except DatabaseError as error:
            raise CommandError(f"The database failed, and no word was changed: {error}") from None
