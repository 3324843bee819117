import pytest

from tests.games.classes.people import Teacher
from tests.games.rooms.people import WORDS, new_list
from tests.words import add_words


@pytest.fixture
def animals(db, clock):
    add_words(*WORDS)
    return new_list("tiger", "horse", "mouse", title="Animals")


@pytest.fixture
def teacher(animals):
    """Of Ana, Ben and Cleo, with three words of Recall due on 3 March."""
    teacher = Teacher("7B", "Ana\nBen\nCleo")
    teacher.set(animals, due="2026-03-03")
    return teacher
