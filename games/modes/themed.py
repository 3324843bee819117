from django.utils.translation import gettext

from games.frame.dealers import OnceDealer
from games.modes.base import Mode, Unavailable, Visit
from games.session import kinds
from games.session.store import Session
from lexicon.languages import Language
from lexicon.models import WordList


def themed_list(language: Language, token: str) -> WordList:
    word_list = WordList.objects.filter(language=language.code, token=token).first()
    if word_list is None:
        raise Unavailable(gettext("There is no list at this link. Ask whoever sent it for a new one."))
    return word_list


def visited_lists(session: Session) -> list[WordList]:
    """Those that the player has moved in, in any language, the latest first."""
    tokens = [key.parts["token"] for key in session.stored(kinds.LIST)]
    return sorted(WordList.objects.filter(token__in=tokens), key=lambda each: tokens.index(each.token))


class Themed(Mode):
    """A teacher's list: each word that fits the game, once, with no clock."""

    name = "list"
    kind = kinds.LIST
    shows_total = True
    sets_language = False

    def __init__(self, visit: Visit, token: str) -> None:
        word_list = themed_list(visit.language, token)
        super().__init__(visit, word_list, token=token)
        self.word_list = word_list
        self.label = word_list.title

    @property
    def home_url(self) -> str:
        return self.word_list.get_absolute_url()

    def url_in(self, language: Language) -> str:
        """A list is in one language."""
        return ""

    def dealer(self, session: Session) -> OnceDealer:
        return OnceDealer(self.game.pile(self.words))
