import secrets
from datetime import timedelta
from hashlib import sha256

from django.db import models
from django.utils import timezone


class Invitation(models.Model):
    """A link that creates the first administrator. Its token is kept only as a hash."""

    LIFETIME = timedelta(days=1)

    digest = models.CharField(max_length=64, primary_key=True)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"until {self.expires}"

    @classmethod
    def issue(cls) -> str:
        token = secrets.token_urlsafe(24)
        cls.objects.create(digest=_digest(token), expires=timezone.now() + cls.LIFETIME)
        return token

    @classmethod
    def is_open(cls, token: str) -> bool:
        return cls.objects.filter(digest=_digest(token), expires__gt=timezone.now()).exists()


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()


class Heartbeat(models.Model):
    """One row, which /healthz rewrites. Only a real write shows that the disk has room."""

    time = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.time)
