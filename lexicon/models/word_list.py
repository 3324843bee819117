import secrets
from itertools import count
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from lexicon.models.edition import new_stamp
from lexicon.models.spelt import language_choices

if TYPE_CHECKING:
    from lexicon.models.word import Word

LONGEST_TITLE = 80
# For meanings in none of the site's languages. As a `lang` attribute it means "unknown".
OTHER_LANGUAGE = ""


def new_token() -> str:
    return secrets.token_urlsafe(12)


class WordList(models.Model):
    """A themed list. Its link holds the token, since a slug can be guessed."""

    title = models.CharField(_("title"), max_length=LONGEST_TITLE)
    language = models.CharField(_("language"), max_length=8, choices=language_choices)
    slug = models.SlugField(_("short name"), max_length=80)
    token = models.CharField(max_length=32, unique=True, default=new_token, editable=False)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, verbose_name=_("owner"), null=True, blank=True
    )
    featured = models.BooleanField(_("featured on the home page"), default=False)
    meanings = models.CharField(
        _("language of the meanings"), max_length=8, choices=language_choices, default="en", blank=True
    )
    requires_accents = models.BooleanField(_("Recall requires accents"), default=False)
    requires_articles = models.BooleanField(_("Recall requires articles"), default=False)
    # These two are empty unless a player made the list. The first is what its private link holds.
    edit_token = models.CharField(max_length=32, default="", db_default="", db_index=True, editable=False)
    last_used = models.DateField(null=True, editable=False)
    # How many players have reported the list as a whole.
    reports = models.PositiveIntegerField(_("Reports"), default=0, db_default=0, editable=False)
    # Of a starter pack.
    topic = models.CharField(max_length=32, default="", editable=False)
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

    @property
    def all_words(self) -> "models.QuerySet[Word]":
        """Its own, and the public words that a pack names."""
        if not self.topic:
            return self.words.all()
        ids = self.picks.values("word").union(self.words.values("pk"))
        return self.words.model.objects.filter(pk__in=ids)

    def note_use(self) -> None:
        """Puts off the expiry of a player's list, with at most one write a day."""
        today = timezone.now().date()
        if self.last_used and self.last_used < today:
            self.last_used = today
            WordList.objects.filter(pk=self.pk).update(last_used=today)

    def free_slug(self) -> str:
        stem = slugify(self.title)[:70] or "list"
        alike = WordList.objects.filter(language=self.language, slug__startswith=stem)
        taken = set(alike.values_list("slug", flat=True))
        slugs = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        return next(slug for slug in slugs if slug not in taken)
