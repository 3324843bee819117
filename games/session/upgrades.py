"""What turns an entry of an earlier format into the next. Each is given the entry's name and JSON value."""

import re
from collections.abc import Callable
from typing import Any


def _count_boards_as_words(name: str, value: Any) -> None:
    """Format 2 counts a round of several boards as one word. Each of its words is given its result."""
    if several := re.fullmatch(r"record/quintet-x(\d)/\w+", name):
        boards = int(several[1])
        for tally in (value, *value.get("tallies", {}).values()):
            tally["played"] *= boards
            tally["won"] *= boards
            tally["tries"] = {tries: rounds * boards for tries, rounds in tally["tries"].items()}


def _give_recall_its_entry(name: str, value: Any) -> None:
    """Format 2 spreads the word over the fields of Recall's state."""
    if isinstance(value, dict) and "wanted" in (state := value.get("state", {})):
        requires = {"accents": state["wanted"] != state["answer"], "articles": bool(state["article"])}
        state["entry"] = value["answer"] | {"requires": requires}


def _gather_answers(name: str, value: Any) -> None:
    """Format 2 gives a run and each of its results one `answer`, and any `others` beside it."""
    if isinstance(value, dict) and "state" in value:
        for round in (value, *value["results"]):
            round["answers"] = [round.pop("answer"), *round.pop("others", [])]


def _make_the_review_a_sitting(name: str, value: Any) -> None:
    """Format 2 plays it as Recall. The sitting takes over the word on the board and the missed ones."""
    if not re.fullmatch(r"practice/\w+/recall/practice/", name):
        return

    def task(word: Any, misses: int) -> dict[str, Any]:
        return {"word": word, "drills": ["type"], "is_new": False, "typed": misses, "misses": misses}

    [current], returned = value["answers"], value["deck"].get("returned", 0)
    waiting = {name.partition("/")[0] for name in value["deck"].get("missed", [])[returned:]}
    played = {word["id"]: word for result in value["results"] for word in result["answers"]}
    # The sitting itself brings back the one on the board, if that is lost.
    missed = [word for id, word in played.items() if word["keys"] in waiting and id != current["id"]]
    tasks = [task(current, min(returned, 1)), *(task(word, 1) for word in missed)]
    value["state"] = {"sitting": {"tasks": tasks}, "card": value["state"]}


# By the format that they change. Format 2 only adds fields.
UPGRADES: dict[int, list[Callable[[str, Any], None]]] = {
    1: [],
    2: [_count_boards_as_words, _give_recall_its_entry, _gather_answers, _make_the_review_a_sitting],
}
