"""What to call the players who have a claim on something."""

from collections.abc import Iterable

from django.contrib.auth import get_user_model

from games.models import SessionRow
from games.models.claims import Claim

STAFF = "staff-"


def named(claims: Iterable[Claim]) -> list[tuple[Claim, str]]:
    """Each with the name of its player's key or login. A guest has none."""
    claims = sorted(claims, key=lambda claim: claim.pk)
    players = [claim.player for claim in claims]
    names = dict(SessionRow.objects.filter(pk__in=players).values_list("pk", "name"))
    logins = [each.removeprefix(STAFF) for each in players if each.startswith(STAFF)]
    names |= {
        f"{STAFF}{each.pk}": each.get_username() for each in get_user_model().objects.filter(pk__in=logins)
    }
    return [(claim, names.get(claim.player, "")) for claim in claims]
