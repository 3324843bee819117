import re
import sys
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from lexicon.importing.layout import EVERY_CELL, AmbiguousColumn
from lexicon.importing.limits import MOST_BYTES, Unreadable
from lexicon.importing.reading import read_sheet
from lexicon.importing.storing import Approval, store
from lexicon.importing.table import Listing
from lexicon.importing.triage import Finding, Preview, preview
from lexicon.languages import LANGUAGES
from lexicon.management.word_command import WordCommand
from lexicon.models import WordImport, WordList
from lexicon.models.word_import import storable_name

SLUG = re.compile(r"[-\w]{1,80}", re.ASCII)


class Command(WordCommand):
    help = "Adds the words of a file. Words that are already there stay as they are."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", type=Path, metavar="FILE", help="- for standard input")
        parser.add_argument("--approve", action="store_true", help="make the words live, not pending")
        parser.add_argument(
            "--dry-run", action="store_true", help="print the usable words, and store nothing"
        )
        parser.add_argument("--column", help="the number of the column that holds the words, or 'all'")

    def handle(self, *args: Any, file: Path, language: str, slug: str | None, **options: Any) -> None:
        word_list = None if slug is None else _list_called(slug, language)
        batch = WordImport(file_name=storable_name(file.name), language=language, word_list=word_list)
        found = _preview(_contents(file), batch, options["column"])
        self.report(found)
        usable = found.judged(Finding.NEW, Finding.SUSPECT, Finding.PRESENT)
        if not usable:
            raise CommandError("The file holds no usable word.")
        if options["dry_run"]:
            self.stdout.write("\n".join(candidate.spelling for candidate in usable))
        elif found.additions:
            store(batch, found.additions, Approval.ALL if options["approve"] else Approval.NONE)
            waiting = "" if options["approve"] else ", to be approved in the admin"
            self.tell(f"Added {batch.added}{waiting}. The import can be undone there, under Imports.")

    def report(self, found: Preview) -> None:
        lines = [
            f"line {each.line}: {each.spelling}: {each.remark or each.finding.label}"
            for each in found.candidates
            if each.remark or each.finding == Finding.SUSPECT
        ]
        totals = ", ".join(f"{finding.label}: {len(found.judged(finding))}" for finding in Finding)
        for line in (*found.notes, *lines, totals):
            self.tell(line)

    def tell(self, text: str) -> None:
        """A file's control characters must not reach the terminal."""
        self.stderr.write(text if text.isprintable() else ascii(text)[1:-1], style_func=str)


def _list_called(slug: str, language: str) -> WordList:
    """The list with that slug, or one that is saved only if the import is."""
    if not SLUG.fullmatch(slug):
        raise CommandError("A list's slug is 1 to 80 of the letters a-z, digits, hyphens and underscores.")
    known = WordList.objects.filter(language=language, slug=slug).first()
    return known or WordList(language=language, slug=slug, title=slug.replace("-", " ").capitalize())


def _contents(file: Path) -> bytes:
    """No more than it takes to see that a file is too large."""
    if str(file) == "-":
        return sys.stdin.buffer.read(MOST_BYTES + 1)
    try:
        with file.open("rb") as opened:
            return opened.read(MOST_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from None


def _preview(data: bytes, batch: WordImport, column: str | None) -> Preview:
    try:
        table = Listing.of(read_sheet(data, batch.file_name))
        answers = {None: None, "all": EVERY_CELL} | {str(number): number for number in table.choices()}
        if column not in answers:
            raise AmbiguousColumn
        return preview(table, LANGUAGES[batch.language], batch.word_list, answers[column])
    except Unreadable as fault:
        raise CommandError(fault) from None
    except AmbiguousColumn:
        choices = "".join(
            f"\n  --column {number}: {glimpse!r}" for number, glimpse in table.choices().items()
        )
        raise CommandError(f"Which column holds the words?{choices}\n  --column all: every cell") from None
