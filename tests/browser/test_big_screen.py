"""The big screen of a race, on a projector."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games.models import Heat, Member, Room
from lexicon.models.edition import new_stamp
from tests.browser.axe import violations
from tests.games.rooms.people import WORDS, Host
from tests.keys import make_key
from tests.words import add_words

PROJECTORS = [(1024, 768), (1920, 1080), (1366, 768)]
# Of the screen's height. On a picture 1.5 m high, that is type of 36 mm.
SMALLEST_TYPE = 0.024
READABLE = """smallest => [...document.querySelectorAll("[data-player] bdi")].filter(name => {
    const box = name.getBoundingClientRect();
    const isInView = box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
    return isInView && parseFloat(getComputedStyle(name).fontSize) >= smallest * innerHeight;
}).length === 30"""
NOTE_ANIMATIONS = """() => {
    const { animate } = Element.prototype;
    window.moved = [];
    Element.prototype.animate = function (...how) {
        const animation = animate.apply(this, how);
        const [first] = animation.effect.getKeyframes();
        const climb = parseFloat(first.translate?.split(" ")[1]);
        const way = climb > 0 ? "up" : climb < 0 ? "down" : first.width && "along";
        moved.push(`${this.closest("li").dataset.player} ${way}`);
        return animation;
    };
}"""
DELAY = "step => parseFloat(getComputedStyle(step).animationDelay)"


@pytest.fixture(autouse=True)
def _words(transactional_db):
    add_words(*WORDS, meaning="a meaning that is longer than most")


@pytest.fixture
def projector(site, phone):
    def show(host, **options):
        page = phone(viewport={"width": 1366, "height": 768}, is_mobile=False, **options)
        cookies = [
            {"name": name, "value": each.value, "url": site.url} for name, each in host.client.cookies.items()
        ]
        page.context.add_cookies(cookies)
        page.goto(host.url)
        return page

    return show


def leave(seconds):
    ends = timezone.now() + timedelta(seconds=seconds)
    Heat.objects.update(starts=ends - timedelta(minutes=3), ends=ends)
    Room.objects.update(stamp=new_stamp())


def expect_readable(screen, phase):
    expect(screen.locator("#live")).to_have_attribute("data-phase", phase)
    for width, height in PROJECTORS:
        screen.set_viewport_size({"width": width, "height": height})
        screen.wait_for_function(READABLE, arg=SMALLEST_TYPE, timeout=5000)


@pytest.mark.parametrize("terms", [{}, {"teams": 4, "goal": 100}], ids=["alone", "teams"])
def test_thirty_long_names_are_all_in_view_and_large_in_every_phase(projector, terms):
    host = Host(**terms)
    names = [f"Maximiliane Bauer {number}" for number in range(10, 40)]
    racers = host.admit(*names[:3])
    Member.objects.bulk_create(Member(room=host.room, nickname=name) for name in names[3:])
    screen = projector(host, locale="de")
    expect_readable(screen, "lobby")
    leave(120)
    for words, racer in enumerate(racers, 1):
        racer.skip()
        racer.solve(words)
    expect_readable(screen, "running")
    assert violations(screen) == []
    leave(0)
    expect_readable(screen, "ended")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_lanes_overtake_and_the_podium_builds_unless_motion_is_unwanted(projector, motion):
    host, is_moving = Host(), motion != "reduce"
    ana, ben, cy = host.admit("Ana", "Ben", "Cy")
    leave(120)
    ana.solve(2)
    ben.solve()
    screen = projector(host, reduced_motion=motion)
    screen.evaluate(NOTE_ANIMATIONS)
    cy.solve(3)
    expect(screen.locator(".lanes bdi")).to_have_text(["Cy", "Ana", "Ben"])
    moved = set(screen.evaluate("moved"))
    assert moved >= {"Cy up", "Cy along", "Ana down"} if is_moving else not moved

    leave(12)
    expect(screen.locator("#announcer")).to_have_text("Ten seconds left.")
    expect(screen.locator(".dial.low")).to_be_visible()
    leave(0)
    expect(screen.locator("#announcer")).to_contain_text("First place: Cy")
    third, second, first = (screen.locator(f".place-{place} div").evaluate(DELAY) for place in (3, 2, 1))
    assert third < second < first if is_moving else third == second == first == 0


def test_the_name_of_a_host_who_is_signed_in_covers_nothing(projector):
    host = Host()
    make_key(host.client)
    host.admit("Ben")
    screen = projector(host, reduced_motion="reduce")
    badge = screen.locator("#badge").bounding_box()
    for seconds, highest in (None, ".top h2"), (120, "[data-code]"), (9, ".dial.low"):
        if seconds:
            leave(seconds)
            screen.reload()
        assert screen.locator(highest).bounding_box()["y"] >= badge["height"]
