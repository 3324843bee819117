"""A box for a word's meaning in each language."""

from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from lexicon.admin.merging import MergingForm
from lexicon.languages import LANGUAGES
from lexicon.languages.shipped import LONGEST_MEANING

# Each box's language. English is the word's own `meaning`.
TRANSLATION_FIELDS = {f"meaning_{code}": code for code in LANGUAGES if code != "en"}


def _box(code: str) -> forms.CharField:
    return forms.CharField(
        label=format_lazy("{} ({})", _("Meaning"), LANGUAGES[code].name),
        max_length=LONGEST_MEANING,
        required=False,
        widget=forms.TextInput({"lang": code, "class": "vTextField"}),
    )


_Boxes = type("_Boxes", (forms.Form,), {name: _box(code) for name, code in TRANSLATION_FIELDS.items()})


class TranslationsForm(MergingForm, _Boxes):  # type: ignore[misc, valid-type]
    def __init__(self, data: Any = None, *args: Any, **kwargs: Any) -> None:
        translations = word.translations if (word := kwargs.get("instance")) else {}
        stored = {name: translations.get(code, "") for name, code in TRANSLATION_FIELDS.items()}
        if data is not None:
            # A box that was not sent keeps its meaning.
            data = data.copy()
            data.update({name: meaning for name, meaning in stored.items() if name not in data})
        super().__init__(data, *args, **kwargs | {"initial": stored | (kwargs.get("initial") or {})})

    def save(self, commit: bool = True) -> Any:
        typed = {code: self.cleaned_data[name] for name, code in TRANSLATION_FIELDS.items()}
        merged = self.instance.translations | typed
        self.instance.translations = {code: meaning for code, meaning in merged.items() if meaning}
        return super().save(commit)
