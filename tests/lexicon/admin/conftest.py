import pytest

from tests.staff import signed_in


@pytest.fixture
def curator(db):
    return signed_in("Curators", "curator")


@pytest.fixture
def teacher(db):
    return signed_in("Teachers", "teacher")
