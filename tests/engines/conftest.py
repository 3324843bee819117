import shutil

import pytest

from tests.browser.wire import Wire
from tests.engines import browsers
from tests.server import Server

KEEP_ONE_WORD = """
from lexicon.models import Word, WordList
Word.objects.exclude(language="en", spelling="otter").update(status="retired")
week = WordList.objects.create(title="Week", slug="week", language="en", token="week")
for spelling in "otter", "lemon", "crane", "plumb", "elephant":
    Word.objects.create(language="en", spelling=spelling, word_list=week)
pair = WordList.objects.create(title="Pair", slug="pair", language="en", token="pair")
for spelling, meaning in ("otter", "nutria"), ("owl", "búho"):
    Word.objects.create(language="en", spelling=spelling, meaning=meaning, word_list=pair)
"""


@pytest.fixture(scope="package")
def server(prepared_data_dir, tmp_path_factory):
    """A real `serve`, on which every public answer is OTTER."""
    data_dir = shutil.copytree(prepared_data_dir, tmp_path_factory.mktemp("engines") / "data")
    with Server(data_dir, workers=1) as server:
        server.run("shell", "--command", KEEP_ONE_WORD).check_returncode()
        yield server


@pytest.fixture(
    scope="module",
    params=[browsers.webkit, browsers.firefox, browsers.old_firefox],
    ids=lambda start: start.__name__,
)
def engine(request):
    with request.param() as phone:
        yield phone


@pytest.fixture
def wire(server):
    with Wire(server.port) as wire:
        yield wire


@pytest.fixture
def phone(engine, wire):
    """A newcomer's small phone. A script error or a breach of the security policy fails the test."""
    engine.start_afresh(wire.url)
    engine.resize(320, 568)
    yield engine
    assert engine.faults() is None
