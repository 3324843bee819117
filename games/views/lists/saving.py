"""Stores what the editor holds: as a member of staff's list if one is logged in, and else as the player's."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext

from games import limits
from games.players.lists import (
    ListRefused,
    as_entry,
    check_room,
    entries_of,
    publish,
    token_from,
    too_many_entries,
)
from games.session.cookie import Player
from games.session.store import Session, locked
from games.views.lists.access import is_teacher
from games.views.lists.parts import ids_asked
from lexicon.curating.lists import set_entries
from lexicon.importing.entries import Entry
from lexicon.models import WordList
from lexicon.models.edition import one_editor_at_a_time
from lexicon.models.word_list import LONGEST_TITLE

SETTINGS = ("title", "meanings", "requires_accents", "requires_articles")


class ChangedMeanwhile(Exception):
    def __init__(self, stamp: str) -> None:
        self.stamp = stamp


def save_new(
    request: HttpRequest, player: Player, language: str, values: Mapping[str, Any], entries: list[Entry]
) -> WordList:
    """The same draft again, as by a second tap, changes the list that it made. Raises `ListRefused`."""
    token = _token(player, language, values, entries)
    word_list = WordList(language=language, token=token, **{name: values[name] for name in SETTINGS})
    made = WordList.objects.filter(token=token)
    if is_teacher(request):
        with one_editor_at_a_time():
            if not made.exists():
                word_list.owner_id, word_list.slug = request.user.pk, word_list.free_slug()
                word_list.save()
    else:
        with locked(player) as session:
            if not made.exists():
                return publish(session, word_list, entries)
    return save_changes(request, word_list, {**values, "stamp": ""}, entries)


def save_parts(
    request: HttpRequest, player: Player, language: str, values: Mapping[str, Any], parts: list[list[Entry]]
) -> list[WordList]:
    """Each in a transaction of its own, since moves wait for it. Raises `ListRefused`."""
    drafts = []
    for number, entries in enumerate(parts, 1):
        end = f" ({number}/{len(parts)})"
        title = values["title"][: LONGEST_TITLE - len(end)] + end
        drafts.append(
            ({**values, "title": title, "draft": values["draft"] and values["draft"] + end}, entries)
        )
    if not is_teacher(request):
        made = WordList.objects.filter(token__in=[_token(player, language, *draft) for draft in drafts])
        check_room(Session(player), len(parts) - made.count())
    return [save_new(request, player, language, *draft) for draft in drafts]


def save_changes(
    request: HttpRequest, word_list: WordList, values: Mapping[str, Any], entries: list[Entry]
) -> WordList:
    """Raises `ChangedMeanwhile` if it would overwrite what the maker has not seen, or `ListRefused`."""
    with one_editor_at_a_time():
        if not (stored := WordList.objects.filter(token=word_list.token).first()):
            raise ListRefused(gettext("This list has been deleted."))
        there = [
            as_entry(each) for each in entries_of(stored, stored.meanings) if each.id in ids_asked(request)
        ]
        is_saved = _texts(there) == _texts(entries) and all(
            getattr(stored, each) == values[each] for each in SETTINGS
        )
        if values["stamp"] not in ("", stored.stamp) and not is_saved:
            raise ChangedMeanwhile(stored.stamp)
        for name in SETTINGS:
            setattr(stored, name, values[name])
        # What a curator put on the home page is not for a stranger to rewrite there.
        stored.featured &= is_teacher(request, "change")
        stored.save(update_fields=[*SETTINGS, "featured", "stamp"])
        allowed = max(stored.words.count(), limits.LIST_ENTRIES)
        set_entries(stored, entries, replaced={each.id for each in there})
        # Pending and retired words are not in the editor, but count towards a player's limit.
        if stored.edit_token and (count := stored.words.count()) > allowed:
            raise ListRefused(too_many_entries(count))
        return stored


def _token(player: Player, language: str, values: Mapping[str, Any], entries: list[Entry]) -> str:
    return token_from(ascii((player.id, language, values["draft"] or (values["title"], entries))))


def _texts(entries: list[Entry]) -> set[tuple[str, ...]]:
    return {(each.article, each.spelling, each.note, each.meaning, each.written_forms) for each in entries}
