"""Who a request is from. A page can hand a cookie out freely, since nothing is stored until a move."""

import re
import secrets
from dataclasses import dataclass, replace
from hashlib import blake2b

from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from games.session.lasting import set_lasting_cookie

COOKIE = "player"
WELL_FORMED = re.compile(r"[\w-]{32}", re.ASCII)


@dataclass(frozen=True)
class SignIn:
    """A player who lies over the device's guest."""

    player: str
    name: str
    is_own_device: bool = False
    is_card: bool = False
    is_staff: bool = False
    preferences: str = ""


@dataclass(frozen=True)
class Player:
    # The device's cookie.
    secret: str
    address: str = ""
    sign_in: SignIn | None = None
    # What kept the database from saying who is signed in. Only a view that needs to know meets it.
    outage: Exception | None = None

    @staticmethod
    def new(address: str = "") -> "Player":
        return Player(secrets.token_urlsafe(24), address)

    @staticmethod
    def guest_of(request: HttpRequest) -> "Player":
        secret, address = request.COOKIES.get(COOKIE, ""), request.META.get("REMOTE_ADDR", "")
        return Player(secret, address) if WELL_FORMED.fullmatch(secret) else Player.new(address)

    @staticmethod
    def of(request: HttpRequest) -> "Player":
        """An error page may be drawn before the middleware has found who is signed in."""
        return getattr(request, "player", None) or Player.guest_of(request)

    @property
    def id(self) -> str:
        if self.outage:
            raise self.outage
        return self.sign_in.player if self.sign_in else self.device

    @property
    def device(self) -> str:
        return blake2b(self.secret.encode(), digest_size=16).hexdigest()

    @property
    def guest(self) -> "Player":
        return replace(self, sign_in=None)

    @property
    def has_card(self) -> bool:
        return bool(self.sign_in and self.sign_in.is_card)

    @property
    def is_on_own_device(self) -> bool:
        return bool(self.sign_in and self.sign_in.is_own_device)

    @property
    def mark(self) -> str:
        """Names this sign-in to the page's scripts, and cannot be forged. A guest has none."""
        if not self.sign_in:
            return ""
        source = f"{self.secret}/{self.id}/{self.sign_in.is_own_device}"
        return salted_hmac("mark", source, algorithm="sha256").hexdigest()[:12]

    def remember(self, response: HttpResponse) -> None:
        set_lasting_cookie(response, COOKIE, self.secret)
