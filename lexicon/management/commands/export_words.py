from typing import Any

from django.core.management import CommandError, CommandParser

from lexicon.curating.exporting import COMMAND_COLUMNS, basic_export, full_export
from lexicon.languages import LANGUAGES
from lexicon.management.word_command import WordCommand
from lexicon.models import Word, WordList


class Command(WordCommand):
    help = "Writes a language's public words, or a themed list's, to standard output as CSV."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--meanings", choices=list(LANGUAGES), default="en", help="their language")
        parser.add_argument("--full", action="store_true", help="add all else that is stored about each word")

    def handle(self, *args: Any, language: str, slug: str | None, **options: Any) -> None:
        word_list = None if slug is None else _list_called(slug, language)
        words = word_list.all_words if word_list else Word.objects.filter(language=language, word_list=None)
        reader = options["meanings"]
        if options["full"]:
            text = full_export(words, word_list, COMMAND_COLUMNS, reader)
        else:
            text = basic_export(words, reader)
        self.stdout.write(text, ending="")


def _list_called(slug: str, language: str) -> WordList:
    lists = {each.slug: each for each in WordList.objects.filter(language=language).order_by("slug")}
    if slug not in lists:
        raise CommandError(
            f"There is no list {slug!r} in {language}. There are: {', '.join(lists) or 'none'}."
        )
    return lists[slug]
