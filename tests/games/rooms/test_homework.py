import csv

import pytest

from games.models import Scoresheet
from lexicon.models import WordList
from tests.games.rooms.people import Host, new_list


@pytest.fixture
def word_list():
    return new_list("tiger", "horse", "mouse")


@pytest.fixture
def teacher(word_list):
    return Host(kind="homework", list=word_list.token, games=["jumble", "recall"], due="2026-03-03")


def rows(teacher, number=1):
    return list(csv.reader(teacher.page(f"report/{number}/csv/").splitlines()))[1:]


def finish(pupil):
    for game in ("jumble", "recall"):
        pupil.open(game)
        pupil.solve(3)


def test_the_host_sees_who_has_begun_and_finished_and_what_each_knew(teacher):
    ana, ben, _ = teacher.admit("Ana", "Ben", "=1+1")
    finish(ana)
    ben.open("recall")
    ben.guess("zzzzz")
    ben.solve()
    ben.skip()
    assert rows(teacher) == [
        ["'=1+1", "Not begun", "", "0", "0", "0", "0", "", *[""] * 6],
        ["Ana", "Finished", "", "18", "6", "0", "0", "100", *["First try"] * 6],
        ["Ben", "Begun", "", "1", "0", "1", "1", "0", "", "", "", "With help", "Missed", ""],
    ]
    assert teacher.page("report/1/").count('<td><i class="green"') == 6
    assert teacher.players == ["=1+1", "Ana", "Ben"]
    assert "Ana" not in ben.home + ben.page(ben.url) + ben.page(f"/rooms/{ben.code}/pulse/?names")


def test_the_words_to_teach_again_become_one_list(teacher):
    [ana] = teacher.admit("Ana")
    ana.open("jumble")
    ana.solve()
    ana.skip()
    for _ in range(2):
        page = teacher.post("report/1/again/").text
    made = WordList.objects.get(title="Again: Week 1")
    missed = teacher.room.heats.get().answers["jumble"][1].spelling
    assert [word.spelling for word in made.words.all()] == [missed]
    assert f"?kind=homework&amp;list={made.token}" in page


def test_playing_again_does_not_overwrite_the_first_result_or_make_it_late(teacher, clock):
    [ana] = teacher.admit("Ana")
    ana.open("jumble")
    ana.skip()
    ana.solve(2)
    clock.advance(days=5)
    ana.play("next")
    assert ana.solve(3).score == 3
    assert list(Scoresheet.objects.values_list("marks", "points", "is_late")) == [("mkk", 6, False)]


def test_work_after_the_end_of_the_hosts_day_is_late(word_list, client, clock):
    client.cookies["zone"] = "America/Sao_Paulo"
    teacher = Host(client=client, kind="homework", list=word_list.token, games=["jumble"], due="2026-03-01")
    ana, ben = teacher.admit("Ana", "Ben")
    for pupil, hours in ((ana, 14), (ben, 1)):
        clock.advance(hours=hours)
        pupil.open("jumble")
        pupil.solve(3)
    assert [row[:3] for row in rows(teacher)] == [["Ana", "Finished", ""], ["Ben", "Finished", "Late"]]
    assert "Late" in ben.home


def test_the_same_members_get_next_weeks_list_and_can_still_finish_the_last(teacher):
    [ana] = teacher.admit("Ana")
    second = new_list("zebra", title="Week 2")
    for _ in range(2):
        teacher.post("next/", list=second.token, games=["hangman"], after=1)
    assert teacher.room.heats.count() == 2
    assert "Week 2" in ana.home
    ana.open("hangman", 2)
    ana.solve()
    finish(ana)
    assert rows(teacher, 1)[0][1] == rows(teacher, 2)[0][1] == "Finished"
    assert ana.client.get(f"/rooms/{ana.code}/2/jumble/").status_code == 404


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"due": "2026-02-28"}, "Choose a day from today"),
        ({"due": "9999-12-31"}, "Choose a day from today"),
        ({"games": ["quintet"]}, "None of these words fits Quintet"),
    ],
)
def test_homework_that_cannot_be_done_is_refused(client, fields, fault):
    fields |= {"kind": "homework", "list": new_list("astronaut").token}
    assert fault in client.post("/en/rooms/new/", fields).text
