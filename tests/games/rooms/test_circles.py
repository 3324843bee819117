import re

import pytest

from games.models import ChallengeResult, DailyPuzzle
from tests.games.rooms.people import Host, link_in
from tests.markup import find, text
from tests.player import Player


@pytest.fixture
def family():
    return Host(kind="circle", name="The <Riveras>").admit("Mum", "Kid")


def play_daily(client, *misses, url="/en/quintet/daily/"):
    player = Player(url, client)
    player.guess(*misses, DailyPuzzle.objects.filter(game="quintet").latest("day").answers[0].keys)
    return player


def letters(page):
    return "".join(re.findall(r'class="tile \w+"[^>]*>(\w)<', page))


def week(page):
    rows = find(page, "//table[@class='week']/tbody/tr")
    return {text(name): "".join(map(text, cells)) for name, *cells in rows}


def test_guesses_are_shown_only_to_whoever_has_finished_that_puzzle(family):
    mum, kid = family
    play_daily(mum.client, "qqqqq")
    Player("/en/quintet/daily/", kid.client).guess("xxxxx")
    assert "Guesses: 2 of 6" in kid.home
    assert letters(kid.home) == ""
    assert "to see their letters" in kid.home
    assert "XXXXX" not in letters(mum.home)
    play_daily(kid.client)
    assert "QQQQQ" in letters(kid.home)
    assert "XXXXX" in letters(mum.home)


def test_a_puzzle_belongs_to_its_date_in_every_time_zone(family, clock):
    mum, kid = family
    kid.client.cookies["zone"] = "Pacific/Auckland"
    play_daily(mum.client, "qqqqq")
    play_daily(kid.client, "xxxxx")
    assert week(mum.home) == {"Mum": "······99", "Kid": "·······0"}
    assert week(kid.home) == {"Mum": "·····9·9", "Kid": "······99"}
    assert "XXXXX" not in letters(mum.page(mum.url + "?day=2026-03-02"))
    assert letters(kid.page(kid.url + "?day=2026-03-01")) == ""
    clock.advance(days=1)
    play_daily(mum.client)
    assert "XXXXX" in letters(mum.home)


def test_three_guesses_beat_five_and_a_hint_costs_a_point(family, clock):
    mum, kid = family
    play_daily(mum.client, *["qqqqq"] * 4)
    play_daily(kid.client, *["qqqqq"] * 2)
    assert list(week(mum.home).items()) == [("Kid", "······77"), ("Mum", "······44")]
    clock.advance(days=1)
    Player("/en/quintet/daily/", mum.client).play("hint")
    play_daily(mum.client)
    assert week(mum.home)["Mum"] == "·····4913"


def test_a_result_and_the_home_page_tell_how_the_others_did(family):
    mum, kid = family
    assert "Nobody else has finished" in play_daily(mum.client, "qqqqq").look().html
    [news] = find(kid.page("/"), "//a[@data-circle]")
    assert text(news) == "The <Riveras> Mum 9 points"
    [shown] = find(play_daily(kid.client).look().html, "//section[@data-circle]")
    assert [text(each) for each in shown.xpath("h2 | .//h3")] == ["The <Riveras>", "Mum"]
    assert shown.xpath("a/@href") == [kid.url]


def test_a_circle_whose_news_is_only_read_at_home_lasts(family, clock):
    for _ in range(3):
        clock.advance(days=60)
        assert "data-circle" in family[0].page("/")


def test_the_home_page_leads_to_ones_rooms(family):
    assert family[0].url in family[0].page("/")


def test_a_challenges_maker_sees_how_each_friend_did(client):
    link = link_in(client.post("/en/challenge/", {"word": "tiger", "game": "quintet"}, follow=True).text)
    assert "Nobody has finished it yet" in client.get(link).text
    quick, slow, unfinished = Player(link), Player(link), Player(link)
    quick.guess("tiger")
    slow.lose()
    unfinished.guess("zzzzz")
    assert link in client.get("/").text
    assert re.findall(r"Guesses: 1 of 6|Not solved", client.get(link).text) == [
        "Guesses: 1 of 6",
        "Not solved",
    ]
    assert "data-friend" not in quick.page(link)
    slow.client.post("/progress/forget/")
    assert client.get(link).text.count("data-friend") == 1
    client.post("/progress/forget/")
    assert not ChallengeResult.objects.exists()


def test_a_friend_who_had_already_played_the_daily_counts_on_opening_its_challenge(client):
    play_daily(client)
    link = link_in(client.post("/en/quintet/daily/invite/", follow=True).text)
    early = play_daily(None, "qqqqq")
    for _ in range(2):
        early.page(link)
    play_daily(None, "qqqqq", "xxxxx", url=link)
    assert re.findall(r"Guesses: (\d)", client.get(link).text) == ["1", "2", "3"]
