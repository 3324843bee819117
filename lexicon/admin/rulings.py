from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from lexicon.admin.access import staff_id
from lexicon.admin.base import BaseAdmin
from lexicon.admin.merging import MergingForm
from lexicon.curating import bulk
from lexicon.languages import LANGUAGES
from lexicon.models import BlockedWord, DictionaryEdit, Word


class RulingAdmin(BaseAdmin):
    ordering = ["keys"]
    search_fields = ["spelling"]


class BlockForm(MergingForm):
    """Before a block retires any word, it names them and waits to be saved again."""

    named = forms.CharField(widget=forms.HiddenInput, required=False, initial="-")

    def clean(self) -> dict[str, Any] | None:
        cleaned = super().clean()
        if self.errors or not self.cleaned_data["named"]:
            return cleaned
        code = self.cleaned_data["language"]
        keys = LANGUAGES[code].keys_of(self.cleaned_data["spelling"])
        words = retired_by_block(code, keys, self.cleaned_data["kind"])
        named = ",".join(str(word.pk) for word in words)
        if words and named != self.cleaned_data["named"]:
            self.data["named"] = named
            question = _("This retires the word in: %(places)s. Save again to block it.")
            raise forms.ValidationError(question % {"places": "; ".join(word.place for word in words)})
        return cleaned


class BlockedWordAdmin(RulingAdmin):
    form = BlockForm
    list_display = ["spelling", "language", "kind"]
    list_filter = ["language", "kind"]

    def save_model(self, request: HttpRequest, obj: BlockedWord, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        retire_blocked(request, obj)


class DictionaryEditAdmin(RulingAdmin):
    list_display = ["spelling", "language", "is_word"]
    list_filter = ["language", "is_word"]

    def save_model(self, request: HttpRequest, obj: DictionaryEdit, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        answers = Word.objects.filter(
            language=obj.language, word_list=None, status=Word.Status.LIVE, lessons_only=False
        )
        if not obj.is_word and answers.filter(keys=obj.keys).exists():
            caveat = _("“%(word)s” is a live answer, so it counts as a word until it is retired.")
            messages.warning(request, caveat % {"word": obj})


def retired_by_block(code: str, keys: str, kind: str = BlockedWord.Kind.NEVER_SHOWN) -> QuerySet[Word]:
    """A word that is never an answer may still be taught, or be a teacher's own choice."""
    words = Word.objects.filter(language=code, keys=keys).exclude(status=Word.Status.RETIRED)
    if kind == BlockedWord.Kind.NEVER_ANSWER:
        words = words.filter(word_list=None, lessons_only=False)
    return words.select_related("word_list__owner").order_by("pk")


def retire_blocked(request: HttpRequest, block: BlockedWord) -> None:
    """A blocked word is never dealt, so it should not go on looking live."""
    if count := bulk.retire(retired_by_block(block.language, block.keys, block.kind), staff_id(request)):
        done = ngettext("%(count)d word was retired.", "%(count)d words were retired.", count)
        messages.info(request, done % {"count": count})
