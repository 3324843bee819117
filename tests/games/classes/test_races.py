import pytest

from tests.games.classes.people import answer
from tests.games.rooms.people import attributes
from tests.markup import find, page_text, texts


def come(pupil):
    [form] = find(pupil.home, "//form[.//*[@data-action='enter']]")
    pupil.url = form.get("action")
    return pupil.client.post(pupil.url, {"enter": "on"}, follow=True).text


def on_screen(teacher):
    return sorted(attributes(teacher.page("screen/"), "data-player"))


@pytest.fixture
def racers(teacher, clock):
    """Ana and Ben, in a race of two teams that has begun. Cleo is absent."""
    teacher.send("race/", game="jumble", teams=2)
    racers = teacher.pupil("Ana"), teacher.pupil("Ben")
    for each in racers:
        assert "You are in" in come(each)
    teacher.post("screen/", begin=2)
    clock.advance(seconds=5)
    return racers


def test_only_those_who_came_are_in_the_standings_and_the_teams(teacher, racers, clock):
    ana, _ = racers
    ana.solve(2)
    assert on_screen(teacher) == ["Ana", "Ben"]
    assert set(teacher.room.members.exclude(sheets=None).values_list("team", flat=True)) == {0, 1}
    clock.advance(minutes=3)
    assert "Your place: 1 of 2" in page_text(ana.page(ana.url))
    assert "Cleo" not in teacher.page("report/2/")
    assert "My homework" in teacher.pupil("Cleo").page(ana.url)


def test_a_full_name_is_cut_short_in_its_lane(teacher, racers):
    teacher.room.heats.update(teams=0)
    teacher.post(teacher.member_url("Ana"), nickname="Ana María de los Ángeles Fernández de la Torre")
    assert texts(teacher.page("screen/"), "//*[@class='runner']/bdi") == ["Ana María de los Ángele…", "Ben"]


def test_results_stay_with_the_class_and_out_of_its_shares(teacher, racers, clock):
    ana, _ = racers
    ana.solve(2)
    clock.advance(minutes=4)
    answer(ana, "kkk")
    clock.advance(days=90)
    assert teacher.marks["Ana"] == ["100", "100", "Finished", "6"]
    assert teacher.marks["Cleo"][-1] == ""
    assert "6 points" in teacher.page(teacher.member_url("Ana"))
    assert "Race: Animals" in page_text(teacher.page())


def test_a_latecomer_joins_a_running_race_and_homework_can_be_set_meanwhile(teacher, racers, animals):
    teacher.set(animals)
    cleo = teacher.pupil("Cleo")
    come(cleo)
    assert cleo.solve().score == 1
    assert on_screen(teacher) == ["Ana", "Ben", "Cleo"]


def test_a_rematch_takes_the_racers_along_but_next_weeks_race_does_not(teacher, racers, clock):
    clock.advance(minutes=4)
    teacher.post("screen/", rematch=2)
    assert on_screen(teacher) == ["Ana", "Ben"]
    clock.advance(days=7)
    teacher.send("race/")
    assert (teacher.room.heat.number, on_screen(teacher)) == (4, [])


def test_a_race_that_never_began_can_be_called_off(teacher):
    teacher.send("race/")
    ana = teacher.pupil("Ana")
    come(ana)
    teacher.post("work/2/delete/")
    assert "Your class has a race" not in ana.page(ana.url)


def test_a_pupil_can_join_by_the_code_after_a_race(teacher, racers, clock):
    clock.advance(minutes=4)
    assert "Animals" in teacher.admit("Dev")[0].home
