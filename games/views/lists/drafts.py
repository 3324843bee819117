"""A list in the editor, and what pasting more or choosing other columns does to it."""

from dataclasses import dataclass, field

from django.utils.translation import get_language, gettext

from games import limits
from games.players.lists import too_many_entries
from games.views.lists.forms import ListForm
from games.views.lists.lines import Line, judged
from games.views.lists.sources import Source
from lexicon.importing.entries import Entry
from lexicon.importing.limits import Unreadable
from lexicon.models import WordList


@dataclass
class Draft:
    """What the editor shows."""

    form: ListForm
    language: str
    lines: list[Line] = field(default_factory=list)
    word_list: WordList | None = None
    source: Source | None = None
    # What was left out of the rows that have just been read.
    notes: list[str] = field(default_factory=list)
    status: int = 200

    @property
    def playable(self) -> list[Line]:
        return [line for line in self.lines if not line.is_refused]


def revise(draft: Draft, swaps: bool) -> bool:
    """Reads what is new, and judges every line. True if there is something that the maker has yet to see."""
    form, values = draft.form, draft.form.cleaned_data
    values["meanings"] = values["meanings"] or None
    try:
        read = _added(draft) or _reread(draft, swaps)
    except Unreadable as fault:
        form.add_error(None, str(fault))
        read = []
    if read and draft.source:
        values["meanings"] = values["meanings"] or draft.source.layout.meanings
    meanings = values["meanings"] = str(values["meanings"] or get_language())
    draft.lines = judged(draft.lines, read, draft.language, meanings)
    if draft.lines:
        form.show(meanings=meanings, source=draft.source.signed() if draft.source else "")
    if len(draft.playable) > limits.LIST_ENTRIES:
        form.add_error(None, too_many_entries(len(draft.playable)))
    elif not draft.playable and not form.errors:
        form.add_error(None, gettext("There is no word to play yet. Type or paste some, or choose a file."))
    form.check_title(draft.language, meanings)
    return bool(read or form.errors)


def _added(draft: Draft) -> list[Entry]:
    """A file comes first. What was pasted beside it stays in its box, for the next turn."""
    values = draft.form.cleaned_data
    file, pasted = values["file"], values["pasted"]
    if not (file or pasted.strip()):
        return []
    data, name = (file.read(), file.name) if file else (pasted.encode(), "")
    source = Source.read(data, name, draft.language, str(values["meanings"] or get_language()))
    read = _within_room(draft.lines, source)
    if read and not file:
        draft.form.show(pasted="")
    draft.source, draft.notes = source, source.table.notes
    return read


def _reread(draft: Draft, swaps: bool) -> list[Entry]:
    """With other columns, or in another language. A line that has been corrected by hand stays."""
    if not (old := draft.source):
        return []
    values, columns = draft.form.cleaned_data, (0, *old.table.columns)
    word = values["word_column"] if values["word_column"] in columns else old.layout.word
    meaning = values["meaning_column"] if values["meaning_column"] in columns else old.layout.meaning
    if old.layout.meaning and (swaps or (word == meaning == old.layout.meaning)):
        source = old.swapped(keeps_language=draft.word_list is not None)
    elif (word, meaning) != (old.layout.word, old.layout.meaning):
        source = old.taken_as(draft.language, word, meaning)
    elif draft.language != old.language:
        source = old.taken_as(draft.language)
    else:
        return []
    as_read = {line.mark for line in judged([], old.entries, old.language, old.language)}
    lines = [line for line in draft.lines if line.id or line.mark not in as_read]
    read = _within_room(lines, source)
    draft.lines, draft.source, draft.language = lines, source, source.language
    values["meanings"] = source.layout.meanings or values["meanings"]
    return read


def _within_room(lines: list[Line], source: Source) -> list[Entry]:
    read = source.entries
    count = len(lines) + len({(each.article, each.spelling or each.line) for each in read})
    if count > limits.LIST_ENTRIES:
        raise Unreadable(too_many_entries(count))
    return read
