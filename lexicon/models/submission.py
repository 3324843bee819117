from django.conf import settings
from django.db import models


class Submission(models.Model):
    """The last form that a member of staff sent, by which its second sending is known."""

    sender = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    digest = models.CharField(max_length=64, default="")
    sent = models.DateTimeField(null=True)
    # Where it led. Empty while it is being worked on.
    location = models.TextField(default="")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.sender)
