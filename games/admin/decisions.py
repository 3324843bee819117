"""The review queue's one-click actions."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from django.contrib import messages
from django.contrib.admin.models import ADDITION, CHANGE, LogEntry
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.admin.review import HARDER
from games.models import Report, WordRequest
from lexicon import bulk
from lexicon.admin.access import is_curator, staff_id
from lexicon.admin.rulings import retire_blocked
from lexicon.models import BlockedWord, DictionaryEdit, Word
from lexicon.models.edition import new_edition

Subject = TypeVar("Subject", bound=Model)


@require_POST
def decide_word(request: HttpRequest, pk: int) -> HttpResponse:
    choices = {"retire": _retire, "block": _block, "dismiss": _dismiss, "harder": _make_harder, "keep": _keep}
    return _decide(request, Word, pk, choices)


@require_POST
def decide_request(request: HttpRequest, pk: int) -> HttpResponse:
    return _decide(request, WordRequest, pk, {"accept": _accept, "decline": _decline})


def _decide(
    request: HttpRequest,
    model: type[Subject],
    pk: int,
    choices: Mapping[str, Callable[[HttpRequest, Subject], str]],
) -> HttpResponse:
    if not is_curator(request):
        raise PermissionDenied
    if (decide := choices.get(request.POST.get("decision", ""))) is None:
        raise BadRequest
    with new_edition():
        if subject := model._default_manager.filter(pk=pk).first():
            messages.success(request, decide(request, subject) % {"word": subject})
        else:
            messages.info(request, _("Someone has already dealt with that word."))
    return redirect("admin:index")


def _retire(request: HttpRequest, word: Word) -> str:
    bulk.retire(Word.objects.filter(pk=word.pk), staff_id(request))
    Report.objects.filter(word=word).delete()
    return _("“%(word)s” is retired.")


def _block(request: HttpRequest, word: Word) -> str:
    block, created = BlockedWord.objects.update_or_create(
        language=word.language,
        keys=word.keys,
        defaults={"spelling": word.spelling, "kind": BlockedWord.Kind.NEVER_SHOWN},
    )
    _log(request, block, _("Blocked from the review queue."), created)
    retire_blocked(request, block)
    Report.objects.filter(word=word).delete()
    return _("“%(word)s” is blocked, and will never be shown.")


def _dismiss(request: HttpRequest, word: Word) -> str:
    Report.objects.filter(word=word).delete()
    _log(request, word, _("Reports dismissed."))
    return _("“%(word)s” stays as it is.")


def _make_harder(request: HttpRequest, word: Word) -> str:
    # The level that the curator saw, so that a double click moves the word only one step.
    if word.level == request.POST.get("level") and word.level in HARDER:
        bulk.change(Word.objects.filter(pk=word.pk), staff_id(request), "level", HARDER[word.level])
    Word.objects.filter(pk=word.pk).update(level_confirmed=True)
    return _("“%(word)s” has moved to a harder level.")


def _keep(request: HttpRequest, word: Word) -> str:
    Word.objects.filter(pk=word.pk).update(level_confirmed=True)
    _log(request, word, _("Level confirmed."))
    return _("“%(word)s” stays as it is.")


def _accept(request: HttpRequest, wanted: WordRequest) -> str:
    edit, created = DictionaryEdit.objects.update_or_create(
        language=wanted.language,
        keys=wanted.keys,
        defaults={"is_word": True},
        create_defaults={"spelling": wanted.keys},
    )
    _log(request, edit, _("Added at players’ request."), created)
    wanted.delete()
    return _("“%(word)s” now counts as a word.")


def _decline(request: HttpRequest, wanted: WordRequest) -> str:
    wanted.delete()
    return _("“%(word)s” stays out of the dictionary.")


def _log(request: HttpRequest, subject: Model, line: str, created: bool = False) -> None:
    LogEntry.objects.log_actions(staff_id(request), [subject], ADDITION if created else CHANGE, line)
