import argparse
import sys

from lexicon.languages import LANGUAGES
from lexicon.languages.data_files import DataFileError
from tools.words.inputs import MissingInput, require_pypi_inputs


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.words",
        description="Rebuild each dictionary.txt and propose new answers in .words/CODE/.",
    )
    parser.add_argument("codes", nargs="*", metavar="CODE", help=f"{', '.join(LANGUAGES)} (default: all)")
    parser.add_argument(
        "--levels", action="store_true", help="only set levels and ranks in answers.tsv and sort it"
    )
    arguments = parser.parse_args()
    if unknown := [code for code in arguments.codes if code not in LANGUAGES]:
        parser.error(f"{unknown[0]} is not one of {', '.join(LANGUAGES)}")
    try:
        require_pypi_inputs()
        # Imported late, so that a missing package gets the message above and not a traceback.
        from tools.words.commands import rebuild, relevel

        command = relevel if arguments.levels else rebuild
        for code in arguments.codes or LANGUAGES:
            print(f"{code}: {command(LANGUAGES[code])}", flush=True)
    except (MissingInput, DataFileError) as fault:
        sys.exit(str(fault))


if __name__ == "__main__":
    main()
