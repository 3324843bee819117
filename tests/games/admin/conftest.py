from tests.lexicon.admin.conftest import curator, teacher  # noqa: F401
