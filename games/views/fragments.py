import zlib

from django.http import HttpRequest, HttpResponse

GZIP_WITH_8_KB_WINDOW = 16 + 13


def is_from_htmx(request: HttpRequest) -> bool:
    return request.META.get("HTTP_HX_REQUEST") == "true"


class Fragment(HttpResponse):
    """The reply to a move. It holds no secret, so unlike a page it needs no padding against BREACH."""

    xframe_options_exempt = True

    def __init__(self, request: HttpRequest, html: str) -> None:
        if "gzip" not in request.META.get("HTTP_ACCEPT_ENCODING", ""):
            super().__init__(html)
            return
        # Setting up zlib's usual tables would cost more than compressing a board.
        gzip = zlib.compressobj(level=3, wbits=GZIP_WITH_8_KB_WINDOW, memLevel=5)
        super().__init__(gzip.compress(html.encode()) + gzip.flush(), headers={"Content-Encoding": "gzip"})
