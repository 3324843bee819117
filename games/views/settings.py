from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_http_methods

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
