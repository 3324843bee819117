from django.conf import settings
from django.http import HttpRequest

from games.preferences import preferences_of


def public_url(request: HttpRequest, path: str) -> str:
    """An address to give to someone else."""
    return f"{settings.PUBLIC_URL}{path}" if settings.PUBLIC_URL else request.build_absolute_uri(path)


def site(request: HttpRequest) -> dict[str, object]:
    preferences = preferences_of(request)
    return {
        "preferences": preferences,
        "language": preferences.word_language,
        "site_url": lambda: public_url(request, "/").rstrip("/"),
    }
