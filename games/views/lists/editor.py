"""One page for a new list, a copy and a change: paste, look, correct and save."""

import logging
from collections.abc import Callable
from functools import wraps

from django import db
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.formats import date_format
from django.utils.translation import gettext, ngettext

from games import limits
from games.daily.days import local_now
from games.players.lists import ONLY_STAFF, ListRefused, as_entry, entries_of, too_many_entries
from games.players.preferences import preferences_of
from games.session.cookie import Player
from games.views.errors import sorry
from games.views.lists.access import at_list, editable_list, is_teacher, may_make_lists, own_lists
from games.views.lists.drafts import Draft, revise
from games.views.lists.forms import ListForm
from games.views.lists.lines import judged, mark_of, posted_lines
from games.views.lists.pages import not_yours
from games.views.lists.parts import ALL_IDS, ids_asked, parts_of
from games.views.lists.saving import SETTINGS, ChangedMeanwhile, save_changes, save_new, save_parts
from games.views.lists.sources import unsigned
from games.views.me.recognition import without_card
from games.views.methods import form_or_page
from lexicon.importing.entries import Entry
from lexicon.languages import LANGUAGES, Language
from lexicon.models import WordList
from lexicon.slow import reads_files

logger = logging.getLogger(__name__)


def keeps_entries(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """If the database fails, what was posted comes back in the form, which is drawn without it."""

    @wraps(view)
    def guarded(request: HttpRequest, language: Language, **link: str) -> HttpResponse:
        try:
            return view(request, language, **link)
        except db.Error:
            if request.method != "POST":
                raise
            logger.exception("A list could not be saved")
        language = LANGUAGES.get(request.POST.get("language", ""), language)
        form = ListForm(request.POST)
        form.add_error(
            None, gettext("The site cannot save just now. Your work is still here: try again in a moment.")
        )
        draft = Draft(form, language.code, posted_lines(request.POST, language), status=503)
        return _drawn(request, draft, is_change=bool(link))

    return guarded


@reads_files
@form_or_page
@keeps_entries
@without_card
def new(request: HttpRequest, language: Language) -> HttpResponse:
    if not may_make_lists(request):
        return _only_staff(request)
    if request.method == "POST":
        return _posted(request, language, None)
    if "copy" not in request.GET:
        return _page(request, Draft(ListForm(initial={"language": language.code}), language.code))
    return _copy(request, language, request.GET["copy"].replace("\0", ""))


@at_list
def _copy(request: HttpRequest, language: Language, original: WordList) -> HttpResponse:
    return _opened(request, original, None)


@reads_files
@form_or_page
@keeps_entries
def edit(request: HttpRequest, language: Language, token: str) -> HttpResponse:
    if not (word_list := editable_list(request, language, token)):
        return not_yours(request)
    if not (may_make_lists(request) or is_teacher(request, "change")):
        return _only_staff(request)
    if request.method == "POST":
        return _posted(request, language, word_list, token)
    if ids_asked(request) == ALL_IDS and (parts := parts_of(_stored(word_list))):
        return redirect(f"{request.path}?{parts[0].query}")
    return _opened(request, word_list, word_list)


def _only_staff(request: HttpRequest) -> HttpResponse:
    return sorry(request, gettext("Make a list"), ONLY_STAFF, status=403)


def _stored(word_list: WordList | None) -> list[Entry]:
    return list(map(as_entry, entries_of(word_list, word_list.meanings))) if word_list else []


def _opened(request: HttpRequest, original: WordList, word_list: WordList | None) -> HttpResponse:
    answers = entries_of(original, original.meanings if word_list else preferences_of(request).reader)
    answers = [each for each in answers if each.id in ids_asked(request)]
    if len(answers) > limits.LIST_ENTRIES:
        return sorry(request, original.title, too_many_entries(len(answers)), status=200)
    meanings = answers[0].meaning_language if answers else original.meanings
    values = {name: getattr(original, name) for name in (*SETTINGS, "language", "stamp")}
    lines = judged([], list(map(as_entry, answers)), original.language, meanings)
    # An empty list's first words say which language its meanings are in.
    form = ListForm(
        initial=values | {"meanings": meanings if lines else None, "seen": _marks_of_refused(lines)}
    )
    return _page(request, Draft(form, original.language, lines, word_list))


def _posted(
    request: HttpRequest, language: Language, word_list: WordList | None, token: str = ""
) -> HttpResponse:
    if not word_list:
        language = LANGUAGES.get(request.POST.get("language", ""), language)
    form, stored, action = (
        ListForm(request.POST, request.FILES),
        _stored(word_list),
        request.POST.get("do", ""),
    )
    draft = Draft(form, language.code, posted_lines(request.POST, language, stored), word_list)
    if not form.is_valid():
        return _page(request, draft)
    draft.elsewhere = [each for each in stored if each.id not in ids_asked(request)]
    draft.source = unsigned(form.cleaned_data["source"])
    has_news, seen = revise(draft, action), form.cleaned_data["seen"].split()
    is_known = all(mark_of(line) in seen for line in draft.lines if line.is_refused)
    is_ready = action == ("cut" if draft.is_too_long else "save") and is_known and not has_news
    if is_ready and (response := _save(request, player := Player.of(request), draft, token)):
        player.remember(response)
        return response
    form.show(seen=_marks_of_refused(draft.lines), language=draft.language)
    return _page(request, draft)


def _save(request: HttpRequest, player: Player, draft: Draft, token: str) -> HttpResponse | None:
    values = draft.form.cleaned_data
    # The day tells one week's from the next in a gradebook. Its words would give answers away.
    day = date_format(local_now(request), "MONTH_DAY_FORMAT")
    values["title"] = values["title"] or gettext("Words of %(day)s") % {"day": day}
    try:
        if draft.is_too_long:
            count = len(save_parts(request, player, draft.language, values, draft.parts))
            done = ngettext("%(count)d list was made.", "%(count)d lists were made.", count)
            messages.info(request, done % {"count": count})
            return redirect("list-own", draft.language)
        if draft.word_list:
            saved = save_changes(request, draft.word_list, values, draft.playable)
        else:
            saved = save_new(request, player, draft.language, values, draft.playable)
        messages.info(request, gettext("The list has been saved."))
        is_by_private_link = token not in ("", saved.token)
        return redirect("list-private", saved.language, token) if is_by_private_link else redirect(saved)
    except ListRefused as reason:
        draft.form.add_error(None, str(reason))
        draft.status = 429
    except ChangedMeanwhile as change:
        warning = gettext("The list has changed since you opened it. Save again to replace it with this.")
        draft.form.add_error(None, warning)
        draft.form.show(stamp=change.stamp)
    return None


def _marks_of_refused(lines: list[Entry]) -> str:
    return " ".join(mark_of(line) for line in lines if line.is_refused)


def _page(request: HttpRequest, draft: Draft) -> HttpResponse:
    return _drawn(
        request,
        draft,
        is_change=draft.word_list is not None,
        parts=parts_of(_stored(draft.word_list)),
        own_lists=own_lists(request),
        days=0 if is_teacher(request) else limits.UNUSED_LIST_LIFETIME.days,
    )


def _drawn(request: HttpRequest, draft: Draft, **context: object) -> HttpResponse:
    context |= {
        "draft": draft,
        "form": draft.form,
        "language": LANGUAGES[draft.language],
        "refused": len(draft.lines) - len(draft.playable),
        "limits": {"entries": limits.LIST_ENTRIES, "lists": limits.LISTS, "bytes": limits.LIST_FILE_BYTES},
    }
    response = render(request, "lists/editor.html", context, status=draft.status)
    # Both posts of a double tap must come from one player.
    Player.of(request).remember(response)
    return response
