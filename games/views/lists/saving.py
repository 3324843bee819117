"""Stores what the editor holds: as a member of staff's list if one is logged in, and else as the player's."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext

from games.players.lists import ListRefused, entries_of, publish, token_from
from games.session.cookie import Player
from games.session.store import locked
from games.views.lists.access import is_teacher
from games.views.lists.lines import lines_of
from lexicon.curating.lists import set_entries
from lexicon.models import WordList
from lexicon.models.edition import one_editor_at_a_time
from lexicon.piles import Answer

SETTINGS = ("title", "meanings", "requires_accents", "requires_articles")


class ChangedMeanwhile(Exception):
    def __init__(self, stamp: str) -> None:
        self.stamp = stamp


def save_new(
    request: HttpRequest, player: Player, language: str, values: Mapping[str, Any], answers: list[Answer]
) -> WordList:
    """The same draft again, as by a second tap, changes the list that it made. Raises `ListRefused`."""
    token = token_from(ascii((player.key, language, values["draft"] or (values["title"], answers))))
    word_list = WordList(language=language, token=token, **{name: values[name] for name in SETTINGS})
    made = WordList.objects.filter(token=token)
    if is_teacher(request):
        with one_editor_at_a_time():
            if not made.exists():
                word_list.owner_id, word_list.slug = request.user.pk, word_list.free_slug()
                word_list.save()
            return _write(request, made.get(), values, answers)
    with locked(player) as session:
        if not made.exists():
            return publish(session, word_list, answers)
    return save_changes(request, word_list, {**values, "stamp": ""}, answers)


def save_changes(
    request: HttpRequest, word_list: WordList, values: Mapping[str, Any], answers: list[Answer]
) -> WordList:
    """Raises `ChangedMeanwhile` if it would overwrite what the maker has not seen, or `ListRefused`."""
    with one_editor_at_a_time():
        if not (stored := WordList.objects.filter(token=word_list.token).first()):
            raise ListRefused(gettext("This list has been deleted."))
        if values["stamp"] not in ("", stored.stamp) and not _is_saved(stored, values, answers):
            raise ChangedMeanwhile(stored.stamp)
        return _write(request, stored, values, answers)


def _is_saved(word_list: WordList, values: Mapping[str, Any], answers: list[Answer]) -> bool:
    there, here = ({line[:4] for line in lines_of(each)} for each in (entries_of(word_list), answers))
    return there == here and all(getattr(word_list, name) == values[name] for name in SETTINGS)


def _write(
    request: HttpRequest, word_list: WordList, values: Mapping[str, Any], answers: list[Answer]
) -> WordList:
    for name in SETTINGS:
        setattr(word_list, name, values[name])
    # What a curator put on the home page is not for a stranger to rewrite there.
    word_list.featured &= is_teacher(request, "change")
    word_list.save(update_fields=[*SETTINGS, "featured", "stamp"])
    set_entries(word_list, answers)
    return word_list
