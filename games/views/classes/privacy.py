"""What is stored about pupils, for a school to show to parents."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.http import require_safe

from games.models.room_kinds import CLASS
from games.session.lasting import LIFETIME
from lexicon.languages import LANGUAGES, Language


@require_safe
def page(request: HttpRequest, language: Language) -> HttpResponse:
    """In the language of its address, which a parent may read better than the browser's."""
    context = {
        "language": language,
        "languages": LANGUAGES.values(),
        "class_days": CLASS.lifetime.days,
        "player_days": LIFETIME.days,
        "snapshot_days": settings.SNAPSHOT_DAYS,
    }
    with translation.override(language.code):
        response = render(request, "classes/privacy.html", context)
    response["Content-Language"] = language.code
    return response
