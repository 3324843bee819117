"""What makes the site installable, and its plain-text files."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.translation import gettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from rjsmin import jsmin

from games.views.detours import way_back
from games.views.inlined import OFFLINE

# The word lists' licences ask that their makers be named wherever the words are used.
NOTICE = settings.BASE_DIR / "NOTICE"
PAPER = "#f7f1e5"
for_a_day = cache_control(private=True, max_age=24 * 60 * 60)


@require_safe
@for_a_day
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"icons/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    description = gettext("Small word games in five languages. No account, no adverts.")
    app = {
        "name": "TinyGames",
        "short_name": "TinyGames",
        "description": description,
        "id": "/",
        "start_url": "/",
    }
    look = {"display": "standalone", "background_color": PAPER, "theme_color": PAPER, "icons": icons}
    return JsonResponse(app | look, content_type="application/manifest+json")


@require_safe
@for_a_day
def service_worker(request: HttpRequest) -> HttpResponse:
    return HttpResponse(jsmin(render_to_string("app/worker.js")), "text/javascript; charset=utf-8")


@require_safe
@for_a_day
def plain_notice(request: HttpRequest) -> HttpResponse:
    return HttpResponse(NOTICE.read_bytes(), "text/plain; charset=utf-8")


@require_safe
def notice(request: HttpRequest) -> HttpResponse:
    """As a page too, since an app on a home screen has no Back to leave a text file by."""
    context = {"notice": NOTICE.read_text(encoding="utf-8"), "back": way_back(request)}
    return render(request, "pages/notice.html", context)


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return OFFLINE.render(request, "app/offline.html", {})


@require_safe
@for_a_day
def robots(request: HttpRequest) -> HttpResponse:
    return render(request, "app/robots.txt", content_type="text/plain")
