import re

from django.http import HttpRequest
from django.urls import is_valid_path


def way_back(request: HttpRequest) -> str:
    """The page that `?next=` names, if it is one of the site's own."""
    path = request.GET.get("next", "")
    return path if re.fullmatch(r"[\w/-]+", path) and is_valid_path(path) else ""
