"""A form that is sent twice acts once, and leads to the same page both times.

Django masks the CSRF token afresh for each page. So only the very same page sends the very same fields.
"""

import time
from collections.abc import Callable
from datetime import timedelta

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from lexicon.admin.access import staff_id
from lexicon.models import Submission

REMEMBERED = timedelta(minutes=1)
# How long the second sending waits for the first, which may have died with its worker.
LOOKS, SECONDS_BETWEEN_LOOKS = 40, 0.05


def once(request: HttpRequest, act: Callable[[], HttpResponse]) -> HttpResponse:
    if "csrfmiddlewaretoken" not in request.POST:
        return act()
    sender, digest = staff_id(request), _digest(request)
    if not _claim(sender, digest) and (location := _outcome(sender, digest)):
        messages.info(request, _("That had already been sent, so it was not done again."))
        return HttpResponseRedirect(location)
    ours = Submission.objects.filter(sender=sender, digest=digest)
    response = act()
    # Only a redirect follows a change. A refused form, a question or a download can be had again.
    if isinstance(response, HttpResponseRedirect):
        ours.update(location=response.url)
    else:
        ours.delete()
    return response


def _digest(request: HttpRequest) -> str:
    files = [(file.name, file.size) for file in request.FILES.values()]  # type: ignore[union-attr]
    sent = ascii((request.get_full_path(), sorted(request.POST.lists()), files))
    return salted_hmac(__name__, sent, algorithm="sha256").hexdigest()


@transaction.atomic
def _claim(sender: int, digest: str) -> bool:
    """Whether this is the form's first sending."""
    last, _created = Submission.objects.select_for_update().get_or_create(sender_id=sender)
    if last.digest == digest and last.sent and timezone.now() - last.sent < REMEMBERED:
        return False
    Submission(sender_id=sender, digest=digest, sent=timezone.now()).save()
    return True


def _outcome(sender: int, digest: str) -> str | None:
    first = Submission.objects.filter(sender=sender, digest=digest).values_list("location", flat=True)
    for _look in range(LOOKS):
        if (location := first.first()) != "":
            return location
        time.sleep(SECONDS_BETWEEN_LOOKS)
    return None
