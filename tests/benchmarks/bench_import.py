"""How long a preview takes, whether it grows linearly, and how long the largest import holds the write lock.

Run it as `python -m tests.benchmarks.bench_import`. It fails if a target is missed.
"""

import os
import sys
import time
from contextlib import contextmanager
from random import Random
from string import ascii_lowercase

import django

PREVIEW_LINES, PREVIEW_SECONDS = 50_000, 5
LARGEST = 200_000
# Four times the lines would take sixteen times as long if the work were quadratic.
WORST_RATIO = 1.5


def made_up_list(lines):
    rng, words = Random(1), {}
    while len(words) < lines - 1:
        words["".join(rng.choices(ascii_lowercase, k=rng.randint(5, 8)))] = None
    return "word;meaning\n" + "\n".join(f"{word};a made-up meaning, for {word}" for word in words)


def preview(client, lines):
    """The seconds from upload to rendered preview, and the draft's address."""
    from django.core.files.uploadedfile import SimpleUploadedFile

    from tests.staff import IMPORTS

    file = SimpleUploadedFile("words.csv", made_up_list(lines).encode())
    start = time.perf_counter()
    page = client.post(f"{IMPORTS}add/", {"into": "en", "file": file}, follow=True)
    seconds = time.perf_counter() - start
    assert page.context["additions"] > 0.99 * lines
    return seconds, page.request["PATH_INFO"].removesuffix("change/")


@contextmanager
def timed_transactions():
    """Gives a list that fills with the seconds from each BEGIN to the end of its COMMIT."""
    from django.db import connection

    held, begun, set_autocommit = [], [], connection.set_autocommit

    def timed(autocommit, **options):
        set_autocommit(autocommit, **options)
        if autocommit:
            held.append(time.perf_counter() - begun.pop())
        else:
            begun.append(time.perf_counter())

    connection.set_autocommit = timed
    yield held
    del connection.set_autocommit


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ.pop("DATABASE_URL", None)
    django.setup()
    from django.core.management import call_command
    from django.test.utils import setup_test_environment

    from tests.staff import signed_in

    setup_test_environment()
    call_command("migrate", verbosity=0)
    call_command("load_words", verbosity=0)
    client = signed_in("Curators", "curator")
    small = min(preview(client, PREVIEW_LINES)[0] for _ in range(2))
    large, draft = min(preview(client, LARGEST) for _ in range(2))
    ratio = (large / LARGEST) / (small / PREVIEW_LINES)
    print(f"Preview of {PREVIEW_LINES:,} lines: {small:.2f} s (target {PREVIEW_SECONDS} s)")
    print(
        f"Preview of {LARGEST:,} lines: {large:.2f} s; time a line is {ratio:.2f} times as much (linear is 1)"
    )
    for step in ("confirm", "approve", "undo"):
        with timed_transactions() as held:
            client.post(f"{draft}{step}/")
        print(f"Write lock held to {step} {LARGEST:,} words: {max(held):.2f} s")
    return small > PREVIEW_SECONDS or ratio > WORST_RATIO


if __name__ == "__main__":
    sys.exit(main())
