"""Moves progress to another device, saves it to a file, brings it back, or erases it."""

from contextlib import suppress

from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games import limits, preferences
from games.days import ZONE_COOKIE
from games.models import Transfer
from games.preferences import preferences_of
from games.session import cookie
from games.session.cookie import Player
from games.session.progress import (
    Progress,
    Unusable,
    backup_file,
    progress_of,
    read_backup_file,
    replace_progress,
    unsigned,
)
from games.session.store import Session, locked
from games.views.errors import sorry
from lexicon.links import public_url


@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    return render(request, "progress/overview.html")


@require_POST
def send(request: HttpRequest) -> HttpResponse:
    now = timezone.now()
    Transfer.objects.filter(expires__lte=now).delete()
    if Transfer.objects.count() >= limits.TRANSFERS:
        return sorry(request, gettext("Back in a moment"), gettext("The site is busy. Try again soon."), 429)
    session = Session(Player.of(request))
    transfer = Transfer(sender=session.key, expires=now + limits.TRANSFER_LIFETIME)
    transfer.progress = progress_of(session, preferences_of(request)).signed()
    # A new link takes the place of the player's last.
    Transfer.objects.filter(sender=session.key).delete()
    Transfer.objects.bulk_create([transfer], ignore_conflicts=True)
    context = {
        "link": public_url(request, reverse("receive", args=[transfer.token])),
        "minutes": limits.TRANSFER_LIFETIME.seconds // 60,
    }
    return render(request, "progress/link.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def receive(request: HttpRequest, token: str) -> HttpResponse:
    """Only a confirming tap spends the link, so a preview of it cannot."""
    waiting = Transfer.objects.filter(token=token, expires__gt=timezone.now())
    if progress := _carried_by(waiting.first()):
        player = Player.of(request)
        if not _is_confirmed(request):
            return _ask(request, progress)
        with locked(player) as session:
            # Of two devices that confirm at once, one deletes the row.
            if waiting.delete()[0]:
                replace_progress(session, progress)
                return _arrived(request, player, progress)
    reason = gettext("This link has been used, or has expired. Make a new one on your other device.")
    return sorry(request, gettext("This link no longer works"), reason, status=404)


@require_safe
def backup(request: HttpRequest) -> HttpResponse:
    content = backup_file(progress_of(Session(Player.of(request)), preferences_of(request)))
    attachment = f'attachment; filename="tinygames-{timezone.now().date()}.json"'
    return HttpResponse(content, "application/json", headers={"Content-Disposition": attachment})


@require_POST
def restore(request: HttpRequest) -> HttpResponse:
    try:
        progress = _uploaded(request)
    except Unusable as reason:
        return render(request, "progress/overview.html", {"fault": reason})
    if not _is_confirmed(request):
        return _ask(request, progress, carry=True)
    player = Player.of(request)
    with locked(player) as session:
        replace_progress(session, progress)
    return _arrived(request, player, progress)


@require_http_methods(["GET", "HEAD", "POST"])
def forget(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "progress/forget.html")
    with locked(Player.of(request)) as session:
        session.erase()
    messages.info(request, gettext("Everything about you has been erased."))
    response = redirect("home")
    for name in (cookie.COOKIE, preferences.COOKIE, ZONE_COOKIE):
        response.delete_cookie(name)
    response["Clear-Site-Data"] = '"storage"'
    return response


def _carried_by(transfer: Transfer | None) -> Progress | None:
    # It is unusable if the site's secret has changed since the link was made.
    with suppress(Unusable):
        return unsigned(transfer.progress) if transfer else None
    return None


def _uploaded(request: HttpRequest) -> Progress:
    if isinstance(file := request.FILES.get("backup"), UploadedFile):
        return read_backup_file(file.read(limits.BACKUP_BYTES + 1))
    if signed := request.POST.get("signed"):
        return unsigned(signed)
    raise Unusable(gettext("Choose a backup file first."))


def _is_confirmed(request: HttpRequest) -> bool:
    """Progress that is already here goes only if the player was warned of it."""
    answer = request.POST.get("confirm")
    return answer == "replace" or (answer == "bring" and not Session(Player.of(request)).stored())


def _ask(request: HttpRequest, progress: Progress, carry: bool = False) -> HttpResponse:
    session = Session(Player.of(request))
    context = {
        "arriving": progress.words_played,
        "signed": progress.signed() if carry else "",
        "has_progress": bool(session.stored()),
        "here": progress_of(session, preferences_of(request)).words_played,
    }
    return render(request, "progress/confirm.html", context)


def _arrived(request: HttpRequest, player: Player, progress: Progress) -> HttpResponse:
    messages.info(request, gettext("Your progress is here."))
    response = redirect("home")
    player.remember(response)
    progress.preferences.save(response)
    return response
