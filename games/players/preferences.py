"""A player's settings. A guest's are in a cookie, which even an error page can follow."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qsl, urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from games.backends import GAMES, MAIN_GAMES
from games.backends.base import Backend
from games.backends.look import Setting
from games.backends.notices import gettext_noop
from games.models import SessionRow
from games.session.cookie import Player
from games.session.lasting import set_lasting_cookie
from lexicon.languages import GRADES, LANGUAGES, Language

COOKIE = "preferences"
LANGUAGE_NAMES = {code: language.name for code, language in LANGUAGES.items()}
AUTOMATIC = gettext_noop("Automatic")
SWITCH = {"": gettext_noop("Off"), "on": gettext_noop("On")}
SITE_SETTINGS = (
    Setting(
        "theme",
        gettext_noop("Theme"),
        {"": AUTOMATIC, "light": gettext_noop("Light"), "dark": gettext_noop("Dark")},
    ),
    Setting(
        "contrast",
        gettext_noop("Contrast"),
        {"": gettext_noop("Standard"), "high": gettext_noop("High contrast")},
    ),
    Setting("sounds", gettext_noop("Sounds"), SWITCH),
    Setting(
        "vibration", gettext_noop("Vibration"), SWITCH, gettext_noop("An iPhone lets no website vibrate.")
    ),
    Setting(
        "interface",
        gettext_noop("Interface language"),
        {"": AUTOMATIC} | LANGUAGE_NAMES,
        gettext_noop(
            "The words have a language of their own: change it with the button at the top right of a game."
        ),
    ),
    Setting(
        "meanings",
        gettext_noop("Language of the meanings"),
        {"": AUTOMATIC} | LANGUAGE_NAMES,
        gettext_noop(
            "Automatic follows the interface. In the words’ own language you get a simple definition."
        ),
    ),
    Setting(
        "ear",
        gettext_noop("Play by ear"),
        {
            "": gettext_noop("Off"),
            "full": gettext_noop("Full readings"),
            "terse": gettext_noop("Terse readings"),
        },
        gettext_noop(
            "For screen readers, braille and dictation: each game gets a text field, "
            "and says on request what is known so far."
        ),
    ),
)
LEVEL = Setting(
    "level",
    gettext_noop("Level"),
    {"": gettext_noop("All words"), "easy": gettext_noop("Easy words")} | {grade: grade for grade in GRADES},
    gettext_noop("For endless play. Easy words are those of A1 and A2, and what a young child knows."),
)
TIME = Setting(
    "time",
    gettext_noop("Time in Jumble"),
    {
        "": gettext_noop("Standard"),
        "2": gettext_noop("Twice as much"),
        "3": gettext_noop("Three times as much"),
        "5": gettext_noop("Five times as much"),
    },
    gettext_noop("It applies from the next run, and the result says so. A race keeps its deadline."),
)
LEVELS = {slug: replace(LEVEL, name=f"level-{slug}") for slug in MAIN_GAMES}


def settings_of(game: Backend[Any]) -> list[Setting]:
    return [LEVELS[game.family], *game.look.settings, *([TIME] if game.pace else [])]


GAME_SETTINGS = {setting.name: setting for game in GAMES.values() for setting in settings_of(game)}
SETTINGS = (*SITE_SETTINGS, *GAME_SETTINGS.values())
CHOICES = {setting.name: setting.choices for setting in SETTINGS} | {"words": LANGUAGE_NAMES}


@dataclass(frozen=True)
class Preferences:
    """Each is one of its `CHOICES`, or empty for the default."""

    theme: str = ""
    contrast: str = ""
    sounds: str = ""
    vibration: str = ""
    interface: str = ""
    words: str = ""
    meanings: str = ""
    ear: str = ""
    # The games' own settings, by name.
    rules: Mapping[str, str] = field(default_factory=lambda: dict.fromkeys(GAME_SETTINGS, ""))

    def changed(self, values: Mapping[str, str]) -> "Preferences":
        """A plain `level` stands for that of every game."""
        levels = {each.name: values[LEVEL.name] for each in LEVELS.values() if LEVEL.name in values}
        wanted = {**self.as_dict(), **levels, **values}
        valid = {name: wanted[name] if wanted[name] in CHOICES[name] else "" for name in CHOICES}
        rules = {name: valid.pop(name) for name in GAME_SETTINGS}
        return Preferences(**valid, rules=rules)

    def level_in(self, game: Backend[Any]) -> str:
        return self.rules[LEVELS[game.family].name]

    def as_dict(self) -> dict[str, str]:
        return {name: self.rules[name] if name in self.rules else getattr(self, name) for name in CHOICES}

    @property
    def time_factor(self) -> int:
        return int(self.rules[TIME.name] or 1)

    @property
    def reader(self) -> str:
        """The language of meanings."""
        return self.meanings or translation.get_language() or settings.LANGUAGE_CODE

    @property
    def word_language(self) -> Language:
        """The language last played, or else the interface's."""
        return LANGUAGES.get(
            self.words or translation.get_language() or "", LANGUAGES[settings.LANGUAGE_CODE]
        )

    def save(self, player: Player, response: HttpResponse) -> None:
        """Those of a player with a key follow them, and leave the device's own as they were."""
        if not player.sign_in or player.sign_in.is_staff:
            chosen = [pair for pair in self.as_dict().items() if pair[1]]
            set_lasting_cookie(response, COOKIE, urlencode(chosen))
        elif (text := urlencode(self.as_dict())) != player.sign_in.preferences:
            SessionRow.objects.filter(pk=player.id).update(preferences=text)


def preferences_of(request: HttpRequest) -> Preferences:
    sign_in = Player.of(request).sign_in
    return _parse((sign_in and sign_in.preferences) or request.COOKIES.get(COOKIE, ""))


@lru_cache(maxsize=256)
def _parse(cookie: str) -> Preferences:
    return Preferences().changed(dict(parse_qsl(cookie)))


def interface_language(request: HttpRequest, preferences: Preferences) -> str:
    return preferences.interface or translation.get_language_from_request(request)


def middleware(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Answers in the chosen interface language, or else the browser's."""

    def translate(request: HttpRequest) -> HttpResponse:
        translation.activate(interface_language(request, _parse(request.COOKIES.get(COOKIE, ""))))
        response = get_response(request)
        response.headers.setdefault("Content-Language", str(translation.get_language()))
        # Back shows any stored page, however old, and progress that has been erased with it.
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return translate
