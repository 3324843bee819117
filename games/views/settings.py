from dataclasses import asdict

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.views.decorators.http import require_http_methods

from games.forms import SettingsForm
from games.preferences import Preferences, preferences_of


@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: HttpRequest) -> HttpResponse:
    current = asdict(preferences_of(request))
    form = SettingsForm(request.POST if request.method == "POST" else None, initial=current)
    if not form.is_valid():
        return render(request, "pages/settings.html", {"form": form})
    chosen = Preferences.chosen(current | form.cleaned_data)
    with translation.override(chosen.interface or translation.get_language_from_request(request)):
        messages.info(request, translation.gettext("Settings saved."))
    response = redirect("settings")
    chosen.save(response)
    return response
