import secrets
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from lexicon.models.edition import new_stamp
from lexicon.models.spelt import language_choices


def new_token() -> str:
    return secrets.token_urlsafe(12)


class WordList(models.Model):
    """A themed list. Its link holds the token, since a slug can be guessed."""

    title = models.CharField(_("title"), max_length=80)
    language = models.CharField(_("language"), max_length=8, choices=language_choices)
    slug = models.SlugField(_("short name"), max_length=80)
    token = models.CharField(max_length=32, unique=True, default=new_token, editable=False)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, verbose_name=_("owner"), null=True, blank=True
    )
    featured = models.BooleanField(_("featured on the home page"), default=False)
    meanings = models.CharField(
        _("language of the meanings"), max_length=8, choices=language_choices, default="en"
    )
    requires_accents = models.BooleanField(_("Recall requires accents"), default=False)
    requires_articles = models.BooleanField(_("Recall requires articles"), default=False)
    # Changes with the list or its words, so that workers read it again.
    stamp = models.CharField(max_length=16, default=new_stamp, editable=False)

    class Meta:
        verbose_name = _("themed list")
        verbose_name_plural = _("themed lists")
        constraints = [models.UniqueConstraint(fields=["language", "slug"], name="one_list_for_slug")]

    def __str__(self) -> str:
        return self.title

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.stamp = new_stamp()
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("word-list", args=[self.language, self.token])
