from typing import Any

from django.core.management import BaseCommand, CommandError

from lexicon.curating.loading import load_shipped
from lexicon.languages import LANGUAGES
from lexicon.languages.data_files import DataFileError


class Command(BaseCommand):
    help = "Loads the shipped answers and blocklists, keeping every curator's edit."

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            loaded = load_shipped(LANGUAGES.values())
        except DataFileError as fault:
            raise CommandError(f"{fault}. No word was changed.") from None
        if loaded and options["verbosity"]:
            self.stdout.write(f"Loaded the words of {', '.join(language.name for language in loaded)}.")
