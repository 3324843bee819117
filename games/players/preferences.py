"""A player's settings. They live in a cookie, so that even an error page can follow them."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from functools import lru_cache
from urllib.parse import parse_qsl, urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from games.backends.base import Difficulty, Options
from games.session.lasting import set_lasting_cookie
from lexicon.languages import LANGUAGES, Language

COOKIE = "preferences"
CHOICES: dict[str, list[str]] = {
    "theme": ["light", "dark"],
    "contrast": ["high"],
    "interface": list(LANGUAGES),
    "words": list(LANGUAGES),
    "level": ["easy"],
    "guesses": ["real"],
    "difficulty": [Difficulty.HARD, Difficulty.STRICT],
}


@dataclass(frozen=True)
class Preferences:
    """Each is one of its `CHOICES`, or empty for the default."""

    theme: str = ""
    contrast: str = ""
    interface: str = ""
    words: str = ""
    level: str = ""
    guesses: str = ""
    difficulty: str = ""

    @staticmethod
    def chosen(values: Mapping[str, object]) -> "Preferences":
        return Preferences(
            **{name: str(values[name]) for name in CHOICES if values.get(name) in CHOICES[name]}
        )

    @property
    def options(self) -> Options:
        return Options(
            real_words=bool(self.guesses), difficulty=Difficulty(self.difficulty or Difficulty.NORMAL)
        )

    @property
    def word_language(self) -> Language:
        """The language last played, or else the interface's."""
        return LANGUAGES.get(
            self.words or translation.get_language() or "", LANGUAGES[settings.LANGUAGE_CODE]
        )

    def save(self, response: HttpResponse) -> None:
        set_lasting_cookie(response, COOKIE, urlencode([pair for pair in asdict(self).items() if pair[1]]))


def preferences_of(request: HttpRequest) -> Preferences:
    return _parse(request.COOKIES.get(COOKIE, ""))


@lru_cache(maxsize=256)
def _parse(cookie: str) -> Preferences:
    return Preferences.chosen(dict(parse_qsl(cookie)))


def interface_language(request: HttpRequest, preferences: Preferences) -> str:
    return preferences.interface or translation.get_language_from_request(request)


def middleware(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Answers in the chosen interface language, or else the browser's."""

    def translate(request: HttpRequest) -> HttpResponse:
        code = interface_language(request, preferences_of(request))
        translation.activate(code)
        response = get_response(request)
        response.headers.setdefault("Content-Language", code)
        # Back shows any stored page, however old, and progress that has been erased with it.
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return translate
