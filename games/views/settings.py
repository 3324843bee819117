from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_http_methods, require_POST

from games.players.preferences import Preferences, preferences_of
from games.views.changes import announce_change
from games.views.detours import way_back
from games.views.forms import SettingsForm


@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: HttpRequest) -> HttpResponse:
    current, back = preferences_of(request).as_dict(), way_back(request)
    form = SettingsForm(request.POST if request.method == "POST" else None, initial=current)
    if not form.is_valid():
        return render(request, "pages/settings.html", {"form": form, "back": back})
    chosen = Preferences.chosen(current | form.cleaned_data)
    return announce_change(request, gettext_noop("Settings saved."), chosen, to=back or "settings")


@require_POST
def by_ear(request: HttpRequest) -> HttpResponse:
    """The one setting that a game's page offers, so that it takes a single press."""
    current = preferences_of(request)
    chosen = replace(current, ear=current.ear or "full")
    return announce_change(
        request, gettext_noop("Play by ear is on."), chosen, to=way_back(request) or "home"
    )
