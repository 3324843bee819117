"""Django's own handler, but for the address of a move, which is the same from one to the next."""

from functools import lru_cache

from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpRequest
from django.urls import ResolverMatch, resolve

LONGEST_KEPT_PATH = 100

_resolve_once = lru_cache(maxsize=512)(resolve)


class Handler(WSGIHandler):
    def resolve_request(self, request: HttpRequest) -> ResolverMatch:
        if request.method != "POST" or len(request.path_info) > LONGEST_KEPT_PATH:
            return super().resolve_request(request)
        request.resolver_match = _resolve_once(request.path_info)
        return request.resolver_match
