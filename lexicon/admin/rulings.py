from typing import Any

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from lexicon import bulk
from lexicon.admin.access import staff_id
from lexicon.admin.base import DeskAdmin
from lexicon.models import BlockedWord, DictionaryEdit, Word


class RulingAdmin(DeskAdmin):
    ordering = ["keys"]
    search_fields = ["spelling"]


class BlockedWordAdmin(RulingAdmin):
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
        answers = Word.objects.filter(language=obj.language, word_list=None, status=Word.Status.LIVE)
        if not obj.is_word and answers.filter(keys=obj.keys).exists():
            caveat = _("“%(word)s” is a live answer, so it counts as a word until it is retired.")
            messages.warning(request, caveat % {"word": obj})


def retire_blocked(request: HttpRequest, block: BlockedWord) -> None:
    """A blocked word is never dealt, so it should not go on looking live, in the pool or in any list."""
    if count := bulk.retire(Word.objects.filter(language=block.language, keys=block.keys), staff_id(request)):
        done = ngettext("%(count)d word was retired.", "%(count)d words were retired.", count)
        messages.info(request, done % {"count": count})
