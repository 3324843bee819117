"""Changes to a list's entries as a whole."""

from collections.abc import Container, Iterable, Sequence

from django.db.models import TextField
from django.db.models.functions import Cast

from lexicon.curating.bulk import erase
from lexicon.importing.entries import Entry
from lexicon.languages import LANGUAGES, Level
from lexicon.models import Pick, Word, WordList
from lexicon.models.edition import new_edition, one_editor_at_a_time

EDITED = ["spelling", "keys", "article", "note", "meaning", "forms", "status"]
# By spelling and article.
Entries = dict[tuple[str, str], Entry]


def set_entries(word_list: WordList, entries: Iterable[Entry], replaced: Container[int | None] = ()) -> None:
    """Puts these in the place of the words whose ids are `replaced`.

    An entry stays the word that it was, by its id or else its spelling: results and review cards follow that.
    """
    wanted = {(each.spelling, each.article): each for each in entries}
    with one_editor_at_a_time():
        if word_list.topic:
            wanted = _beyond_picks(word_list, wanted, replaced)
        stored = word_list.words.in_bulk()
        names = {word.pk: (word.spelling, word.article) for word in stored.values()}
        words = {name: stored.pop(each.id) for name, each in wanted.items() if each.id in stored}
        words |= {
            name: stored.pop(id)
            for id, name in names.items()
            if id in stored and name in wanted and name not in words
        }
        if gone := [id for id in stored if id in replaced or names[id] in wanted]:
            erase(word_list.words.filter(pk__in=gone))
        changed = [
            word for name, word in words.items() if _values(word) != _values(_filled(word, wanted[name]))
        ]
        # Two entries may exchange their spellings, which no two may share on the way.
        if renamed := [word.pk for name, word in words.items() if names[word.pk] != name]:
            word_list.words.filter(pk__in=renamed).update(spelling=Cast("pk", TextField()))
        Word.objects.bulk_update(changed, EDITED, batch_size=50)
        Word.objects.bulk_create(_new(word_list, each) for name, each in wanted.items() if name not in words)


def _beyond_picks(pack: WordList, wanted: Entries, replaced: Container[int | None]) -> Entries:
    """Has the pack name each entry that is a public word. Returns the rest, which are the pack's own."""
    keys = [LANGUAGES[pack.language].keys_of(spelling) for spelling, _ in wanted]
    public = Word.objects.filter(
        language=pack.language, word_list=None, status=Word.Status.LIVE, keys__in=keys
    )
    by_spelling, own = {word.spelling: word for word in public}, pack.words.in_bulk()
    ids, rest = [], {}
    for name, entry in wanted.items():
        word = None if entry.id in own else by_spelling.get(entry.spelling)
        if word and _agrees(entry, word):
            ids.append(word.pk)
        elif word and word.pk == entry.id:
            rest[name] = entry._replace(translations=word.translations)
        else:
            rest[name] = entry
    with new_edition([(pack.language, pack.pk)]):
        gone = [id for id in pack.picks.values_list("word", flat=True) if id in replaced and id not in ids]
        pack.picks.filter(word__in=gone).delete()
        Pick.objects.bulk_create([Pick(word_list=pack, word_id=id) for id in ids], ignore_conflicts=True)
    return rest


def _agrees(entry: Entry, word: Word) -> bool:
    """A new entry may leave out what the public word has. One that named it was shown it all."""
    meanings = [word.meaning, *word.translations.values(), *word.plain_translations.values()]
    choices: list[tuple[object, Sequence[object]]] = [
        (entry.meaning, meanings),
        (entry.article, [word.article]),
        (entry.note, [word.note]),
        (entry.forms, [word.listed_forms]),
    ]
    return all(given in stored or (not given and entry.id != word.pk) for given, stored in choices)


def erase_lists(ids: Sequence[int]) -> None:
    if not ids:
        return
    with one_editor_at_a_time():
        erase(Word.objects.filter(word_list__in=ids))
        WordList.objects.filter(pk__in=ids).delete()


def _new(word_list: WordList, entry: Entry) -> Word:
    level = entry.level or Level.MEDIUM.value
    word = Word(language=word_list.language, word_list=word_list, level=level, grade=entry.grade)
    word.translations = dict(entry.translations) if word_list.topic else {}
    return _filled(word, entry)


def _filled(word: Word, entry: Entry) -> Word:
    word.spelling, word.article, word.note = entry.spelling, entry.article, entry.note
    word.meaning, word.status = entry.meaning, entry.status or Word.Status.LIVE
    word.forms = [list(form) for form in entry.forms]
    return word.folded()


def _values(word: Word) -> list[object]:
    return [getattr(word, name) for name in EDITED]
