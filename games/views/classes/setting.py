"""Sets homework for one class or several, and changes it."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext, ngettext

from games.classes import homework
from games.classes.pupils import enrol
from games.daily.days import local_now
from games.models import Heat, Room
from games.models.room_kinds import CLASS
from games.rooms.hosting import delete_heat, open_room
from games.session.cookie import Player
from games.session.store import Session, locked
from games.views.classes.forms import ChangeForm, HomeworkForm, TermsForm
from games.views.rooms.access import ask_first, for_teacher
from games.views.rooms.lists import lists_on_offer
from lexicon.languages import LANGUAGES, Language


def for_any_classes(request: HttpRequest, player: Player, language: Language) -> HttpResponse:
    classes = [each for each in homework.classes_of(Session(player)) if each.language == language.code]
    form = _form(request, language, classes)
    if not _is_to_save(request, form):
        return render(request, "classes/set.html", {"language": language, "form": form})
    return _set(request, player, form, form.chosen_rooms)


def for_class(request: HttpRequest, player: Player, room: Room) -> HttpResponse:
    form = _form(request, LANGUAGES[room.language], [room])
    for name in ("classes", "name", "roster", "names"):
        del form.fields[name]
    if not _is_to_save(request, form):
        return render(request, "classes/set.html", {"language": form.language, "form": form, "room": room})
    return _set(request, player, form, [room])


@for_teacher
def edit(request: HttpRequest, player: Player, room: Room, number: int) -> HttpResponse:
    heat, language = get_object_or_404(room.heats, number=number, due__isnull=False), LANGUAGES[room.language]
    if "is_withdrawn" in request.POST:
        homework.withdraw(room, number, request.POST["is_withdrawn"] == "on")
        return redirect(room.host_url)
    own_list = heat.current_list()
    lists = lists_on_offer(request, language, [own_list.token] if own_list else [])
    data = request.POST if request.method == "POST" else None
    form = ChangeForm(data, language, lists, local_now(request), heat=heat)
    if not _is_to_save(request, form):
        return render(
            request, "classes/edit.html", {"language": language, "form": form, "room": room, "heat": heat}
        )
    homework.change_homework(
        room, number, form.chosen("title"), form.chosen("due"), form.now.tzinfo, form.plan
    )
    messages.info(request, gettext("The homework has been changed. All results are kept."))
    return redirect(room.host_url)


@for_teacher
def delete(request: HttpRequest, player: Player, room: Room, number: int) -> HttpResponse:
    heat = room.heats.defer("words").filter(number=number).first()
    if heat and request.method != "POST":
        question = gettext("Delete %(name)s?") % {"name": heat.title or gettext("Race")}
        warning = gettext("Everyone’s results in it will be deleted. This cannot be undone.")
        return ask_first(request, question, warning, gettext("Delete"), room.host_url)
    if heat:
        delete_heat(room, number)
    return redirect(room.host_url)


def _form(request: HttpRequest, language: Language, classes: Sequence[Room]) -> HomeworkForm:
    heats = Heat.objects.filter(room__in=classes, due__isnull=False)
    latest = heats.defer("words").order_by("pk").last()
    last_list = latest and latest.current_list()
    return HomeworkForm(
        request.POST if request.method == "POST" else None,
        language,
        lists_on_offer(request, language, [last_list.token] if last_list else []),
        local_now(request),
        initial={"list": request.GET.getlist("list")},
        classes=classes,
        latest=latest,
    )


def _is_to_save(request: HttpRequest, form: TermsForm) -> bool:
    return form.is_valid() and "preview" not in request.POST


def _set(request: HttpRequest, player: Player, form: HomeworkForm, rooms: Sequence[Room]) -> HttpResponse:
    """For all of them or for none."""
    draft, plan = form.heat(), form.plan
    for word_list in form.chosen_lists:
        word_list.note_use()
    with locked(player) as session:
        if form.opens_class:
            rooms = [*rooms, open_room(session, form.room(CLASS), draft, form.cleaned_data["roster"])]
            enrol(rooms[-1], form.cleaned_data["roster"])
        for room in sorted(rooms, key=lambda room: room.pk):
            homework.set_homework(session, room, draft, plan)
    done = gettext("%(title)s is set for %(classes)s.")
    messages.info(request, done % {"title": draft.title, "classes": ", ".join(room.label for room in rooms)})
    if count := len(plan.left_out):
        left_out = ngettext(
            "%(count)s word fits none of these games, and is left out.",
            "%(count)s words fit none of these games, and are left out.",
            count,
        )
        messages.info(request, left_out % {"count": count})
    return redirect(rooms[0].host_url) if len(rooms) == 1 else redirect("list-own", form.language)
