"""Format 2 played the review as Recall. One that was left halfway goes on as a sitting."""

import json
import re
from pathlib import Path

import pytest

from games.models import EntryRow
from tests.player import Player
from tests.words import add_words

pytestmark = pytest.mark.django_db

NAME, URL = "practice/en/recall/practice/", "/en/recall/practice/"
DUMP = (Path(__file__).parent / "2" / "database.sql").read_text(encoding="utf-8")


def test_a_review_keeps_its_tries_its_score_and_its_missed_words(client):
    add_words("otter", id=1, meaning="a swimmer")
    [crane] = add_words("crane", id=2, meaning="a wader")
    Player("/en/recall/", client).play("skip")
    # The finished review of OTTER, taken back to its first wrong try, after CRANE was lost.
    run = json.loads(re.search(rf"'{NAME}',2,'(.*)',\d", DUMP)[1])
    run["phase"], run["deck"]["missed"] = "playing", ["crane"]
    run["state"] |= {"status": "playing", "attempts": [{"letters": "outer", "article": ""}]}
    run["results"][0] |= {"won": False, "answer": {"keys": "crane", "spelling": "crane", "id": crane.pk}}
    session = EntryRow.objects.first().session
    EntryRow.objects.create(session=session, name=NAME, format=2, value=json.dumps(run), written=0)

    review = Player(URL, client)
    assert (review.board.rows, review.board.score) == (["G-GGG"], 1)
    assert review.play("guess:otter", "next").text_of('id="prompt"') == "a wader"
