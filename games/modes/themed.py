from django.utils.translation import gettext

from games.frame.dealers import OnceDealer
from games.modes.base import Mode, Unavailable, Visit
from games.session.store import Session
from lexicon.languages import Language
from lexicon.models import WordList


def themed_list(language: Language, token: str) -> WordList:
    word_list = WordList.objects.filter(language=language.code, token=token).first()
    if word_list is None:
        raise Unavailable(gettext("There is no list at this link. Ask whoever sent it for a new one."))
    return word_list


class Themed(Mode):
    """A teacher's list: each word that fits the game, once, with no clock."""

    name = "list"

    def __init__(self, visit: Visit, token: str) -> None:
        word_list = themed_list(visit.language, token)
        super().__init__(visit, f"list/{token}/", word_list.pk)
        self.label = word_list.title

    def dealer(self, session: Session) -> OnceDealer:
        return OnceDealer(self.words.pile(self.game.lengths))
