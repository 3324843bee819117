from hashlib import blake2b
from typing import Any

from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from lexicon.languages import Level
from lexicon.languages.shipped import LONGEST_MEANING
from lexicon.models.edition import Place
from lexicon.models.rulings import BlockedWord
from lexicon.models.spelt import Spelt
from lexicon.models.word_import import WordImport
from lexicon.models.word_list import WordList

LEVEL_NAMES = {Level.EASY.value: _("Easy"), Level.MEDIUM.value: _("Medium"), Level.HARD.value: _("Hard")}


class Word(Spelt):
    """An answer: in the public pool, or in one themed list."""

    class Status(models.TextChoices):
        LIVE = "live", _("Live")
        PENDING = "pending", _("Pending")
        RETIRED = "retired", _("Retired")

    article = models.CharField(_("article"), max_length=8, blank=True)
    meaning = models.CharField(_("meaning"), max_length=LONGEST_MEANING, blank=True)
    level = models.CharField(_("level"), max_length=8, choices=LEVEL_NAMES, default=Level.MEDIUM.value)
    status = models.CharField(_("status"), max_length=8, choices=Status, default=Status.LIVE)
    # Neither key has an index of its own: each would lengthen a large import's hold on the write lock.
    word_list = models.ForeignKey(
        WordList,
        models.CASCADE,
        "words",
        verbose_name=_("themed list"),
        null=True,
        blank=True,
        db_index=False,
    )
    batch = models.ForeignKey(WordImport, models.SET_NULL, "words", null=True, editable=False, db_index=False)
    # A curator has seen that players find it hard, and wants it as it is.
    level_confirmed = models.BooleanField(default=False, db_default=False, editable=False)

    class Meta:
        verbose_name = _("word")
        verbose_name_plural = _("words")
        permissions = [("curate", "Can keep the public words and everyone's lists")]
        constraints = [
            models.UniqueConstraint(
                fields=["language", "keys"],
                condition=models.Q(word_list=None),
                name="one_public_word_for_keys",
            ),
            models.UniqueConstraint(
                fields=["word_list", "keys"],
                condition=models.Q(word_list__isnull=False),
                name="one_listed_word_for_keys",
            ),
        ]

    @property
    def home(self) -> Place:
        return self.language, self.word_list.pk if self.word_list else None

    @property
    def place(self) -> str:
        return f"{self.word_list or gettext('Public words')}, {self.get_language_display()}"

    @property
    def version(self) -> str:
        """Changes with whatever a decision about the word could rest on."""
        state = (self.spelling, self.meaning, self.level, self.level_confirmed, self.status)
        return blake2b(ascii(state).encode(), digest_size=8).hexdigest()

    def fault(self) -> str | None:
        if self.word_list and self.word_list.language != self.language:
            return gettext("The list is in another language.")
        blocked = BlockedWord.objects.filter(language=self.language, keys=self.keys)
        if self.status != self.Status.RETIRED and blocked.exists():
            return gettext("This word is on a blocklist.")
        return super().fault()

    def peers(self) -> "models.QuerySet[Any]":
        if self.word_list and self.word_list.pk is None:
            return super().peers().none()
        return super().peers().filter(word_list=self.word_list)
