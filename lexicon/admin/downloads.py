from django.http import HttpResponse
from django.utils.http import content_disposition_header


def csv_download(text: str, name: str) -> HttpResponse:
    # Without the byte-order mark, Excel would garble every accent.
    response = HttpResponse(text.encode("utf-8-sig"), content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, f"{name}.csv") or ""
    return response
