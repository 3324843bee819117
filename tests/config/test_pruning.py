from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.sessions.models import Session as StaffSession

from config.operations import pruning
from games import limits
from games.models import Challenge, Device, EntryRow, Invitation, QuotaUse, SessionRow

pytestmark = pytest.mark.django_db


def store_one_of_each(name, expires):
    session = SessionRow.objects.create(id=name, expires=expires.date())
    EntryRow.objects.create(session=session, name=name, format=1, value="{}", written=0)
    Challenge.objects.create(token=name, expires=expires)
    seen = expires - limits.IDLE_SIGN_IN
    Device.objects.create(id=name, player=session, is_own=False, since=seen, seen=seen)
    QuotaUse.objects.create(key=name, expires=expires, times=1)
    Invitation.objects.create(digest=name, expires=expires)
    StaffSession.objects.create(session_key=name, expire_date=expires)


def test_what_has_expired_goes_and_the_rest_stays(clock):
    store_one_of_each("old", clock.now - timedelta(days=1))
    store_one_of_each("new", clock.now + timedelta(minutes=1))

    pruning.prune()

    for model in (SessionRow, Challenge, Device, QuotaUse, Invitation, StaffSession):
        assert [row.pk for row in model.objects.all()] == ["new"]
    assert EntryRow.objects.get().name == "new"


def test_a_failed_login_is_forgotten_once_it_no_longer_counts(clock):
    for name in ("old", "new"):
        AccessAttempt.objects.create(username=name, failures_since_start=1)
        clock.advance(minutes=10)

    pruning.prune()

    assert AccessAttempt.objects.get().username == "new"


def test_a_backlog_goes_in_batches_with_a_rest_between(clock, monkeypatch):
    yesterday = clock.now.date() - timedelta(days=1)
    SessionRow.objects.bulk_create(SessionRow(id=n, expires=yesterday) for n in range(2 * pruning.BATCH + 1))
    left_at_each_rest = []
    monkeypatch.setattr(pruning, "sleep", lambda _: left_at_each_rest.append(SessionRow.objects.count()))

    pruning.prune()

    assert left_at_each_rest == [pruning.BATCH + 1, 1]
    assert not SessionRow.objects.exists()
