"""A word's own page, with boxes for its meaning and translation in each language, and its accepted forms."""

from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from lexicon.admin.merging import MergingForm
from lexicon.cache import current_wordbook
from lexicon.importing.entries import Entry, forms_after
from lexicon.importing.forms import forms_written
from lexicon.importing.judging import forms_fault
from lexicon.languages import LANGUAGES
from lexicon.languages.shipped import LONGEST_MEANING

# Each box's language. English is the word's own `meaning`.
MEANING_FIELDS = {f"meaning_{code}": code for code in LANGUAGES if code != "en"}
PLAIN_FIELDS = {f"translation_{code}": code for code in LANGUAGES}
# By the word's field that they fill.
BOXES = {"translations": MEANING_FIELDS, "plain_translations": PLAIN_FIELDS}
# Each meaning is followed by its translation.
IN_EVERY_LANGUAGE = [
    name
    for code in LANGUAGES
    for name in ("meaning" if code == "en" else f"meaning_{code}", f"translation_{code}")
]

PLAIN_HELP = _(
    "Only where the translation looks too like the word to be its meaning. "
    "It is shown in the meaning’s place once the word is known."
)


def _box(label: object, code: str, help_text: Any = "") -> forms.CharField:
    return forms.CharField(
        label=format_lazy("{} ({})", label, LANGUAGES[code].name),
        help_text=help_text,
        max_length=LONGEST_MEANING,
        required=False,
        widget=forms.TextInput({"lang": code, "class": "vTextField"}),
    )


_Boxes = type(
    "_Boxes",
    (forms.Form,),
    {name: _box(_("Meaning"), code) for name, code in MEANING_FIELDS.items()}
    | {
        name: _box(_("Translation"), code, PLAIN_HELP if code == "en" else "")
        for name, code in PLAIN_FIELDS.items()
    },
)


class WordForm(MergingForm, _Boxes):  # type: ignore[misc, valid-type]
    accepted = forms.CharField(
        label=_("Accepted forms"),
        help_text=_("What else Recall takes as right: el camarero; la camarera"),
        required=False,
        widget=forms.TextInput({"class": "vTextField"}),
    )

    def __init__(self, data: Any = None, *args: Any, **kwargs: Any) -> None:
        word = kwargs.get("instance")
        stored = {
            name: getattr(word, field, {}).get(code, "")
            for field, boxes in BOXES.items()
            for name, code in boxes.items()
        }
        stored["accepted"] = "; ".join(map(str, word.listed_forms)) if word else ""
        if data is not None:
            # A box that was not sent keeps its text.
            data = data.copy()
            data.update({name: text for name, text in stored.items() if name not in data})
        super().__init__(data, *args, **kwargs | {"initial": stored | (kwargs.get("initial") or {})})

    def clean(self) -> dict[str, Any] | None:
        word, typed = self.instance, self.cleaned_data
        if "language" not in self.fields and typed.get("word_list"):
            word.language = typed["word_list"].language
        if not self.errors and (language := LANGUAGES.get(typed.get("language", word.language))):
            was = Entry(0, word.spelling, "", word.article, word.note, word.listed_forms)
            is_edited = typed["accepted"] != was.written_forms
            listed = forms_written(typed["accepted"], language) if is_edited else was.forms
            now = Entry(0, typed["spelling"], "", typed["article"], typed["note"], listed)
            word.forms = forms_after(was, now, language)
            if word.forms != was.forms and (fault := forms_fault(word.forms, current_wordbook(language))):
                self.add_error("accepted", fault)
        return super().clean()

    def save(self, commit: bool = True) -> Any:
        for field, boxes in BOXES.items():
            merged = getattr(self.instance, field) | {
                code: self.cleaned_data[name] for name, code in boxes.items()
            }
            setattr(self.instance, field, {code: text for code, text in merged.items() if text})
        return super().save(commit)
