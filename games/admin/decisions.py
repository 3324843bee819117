"""The review queue's buttons."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from django.contrib import admin, messages
from django.contrib.admin.models import ADDITION, CHANGE, LogEntry
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import Model
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.admin.review import HARDER
from games.models import Report, WordRequest
from lexicon.admin.access import is_curator, staff_id, visible
from lexicon.admin.rulings import retire_blocked, retired_by_block
from lexicon.curating import bulk
from lexicon.models import BlockedWord, DictionaryEdit, Word
from lexicon.models.edition import one_editor_at_a_time

Subject = TypeVar("Subject", bound=Model)


@require_POST
def decide_word(request: HttpRequest, pk: int) -> HttpResponse:
    choices = {"retire": _retire, "block": _block, "dismiss": _dismiss, "harder": _make_harder, "keep": _keep}
    if not is_curator(request) and not _is_owners_decision(request, pk):
        raise PermissionDenied
    return _decide(request, Word, pk, choices)


@require_POST
def decide_request(request: HttpRequest, pk: int) -> HttpResponse:
    if not is_curator(request):
        raise PermissionDenied
    return _decide(request, WordRequest, pk, {"accept": _accept, "decline": _decline})


@require_safe
def ask_to_block(request: HttpRequest, pk: int) -> HttpResponse:
    if not is_curator(request):
        raise PermissionDenied
    if (word := Word.objects.filter(pk=pk).first()) is None:
        messages.info(request, _("Someone has already dealt with that word."))
        return redirect("admin:index")
    context = admin.site.each_context(request) | {
        "title": _("Block “%(word)s” everywhere?") % {"word": word},
        "opts": BlockedWord._meta,
        "word": word,
        "retired": retired_by_block(word.language, word.keys),
    }
    return TemplateResponse(request, "admin/tinygames/block.html", context)


def _is_owners_decision(request: HttpRequest, pk: int) -> bool:
    """A teacher settles the reports on their own words, in the ways that reach no further than the list."""
    word = Word.objects.filter(pk=pk)
    return (
        request.user.has_perm("lexicon.change_word")
        and request.POST.get("decision") in ("retire", "dismiss")
        and (visible(word, request).exists() or not word.exists())
    )


def _decide(
    request: HttpRequest,
    model: type[Subject],
    pk: int,
    choices: Mapping[str, Callable[[HttpRequest, Subject], str]],
) -> HttpResponse:
    if (decide := choices.get(request.POST.get("decision", ""))) is None:
        raise BadRequest
    with one_editor_at_a_time():
        subject = model._default_manager.filter(pk=pk).first()
        if subject is None:
            messages.info(request, _("Someone has already dealt with that word."))
        elif isinstance(subject, Word) and _is_stale(subject, request.POST):
            stale = _("“%(word)s” or its reports have changed since you looked, so nothing was done.")
            messages.warning(request, stale % {"word": subject})
        else:
            messages.success(request, decide(request, subject) % {"word": subject})
    return redirect("admin:index")


def _is_stale(word: Word, sent: QueryDict) -> bool:
    """Whether the page that the decision was made on showed something else. More of the same reports pass."""
    reasons = set(word.reports.values_list("reason", flat=True))
    return "version" in sent and (sent["version"], set(sent.getlist("reason"))) != (word.version, reasons)


def _retire(request: HttpRequest, word: Word) -> str:
    bulk.retire(Word.objects.filter(pk=word.pk), staff_id(request))
    Report.objects.filter(word=word).delete()
    return _("“%(word)s” is retired.")


def _block(request: HttpRequest, word: Word) -> str:
    block, created = BlockedWord.objects.update_or_create(
        language=word.language,
        keys=word.keys,
        # A phrase may be too long for a block, but its keys never are.
        defaults={
            "spelling": word.spelling if word.spelling.isalpha() else word.keys,
            "kind": BlockedWord.Kind.NEVER_SHOWN,
        },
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
