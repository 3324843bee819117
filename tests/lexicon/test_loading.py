from dataclasses import replace

import pytest

from lexicon.cache import current_wordbook
from lexicon.curating.loading import load_shipped
from lexicon.languages import LANGUAGES
from lexicon.languages.data_files import DataFileError
from lexicon.models import BlockedWord, DictionaryEdit, Pick, Word, WordList
from tests.words import add_words

pytestmark = pytest.mark.django_db
HEADER = "word\tlevel\tarticle\tmeaning\n"
HEADERS = {"packs": "topic|word", "examples": "word|example"}


@pytest.fixture
def release(tmp_path):
    """Writes a language's files, as a release would."""

    def write(code="en", never_answer="", never_shown="", text=None, **meanings):
        folder = tmp_path / code
        folder.mkdir(exist_ok=True)
        rows = "".join(f"{word}\teasy\t\t{meaning}\n" for word, meaning in meanings.items())
        (folder / "answers.tsv").write_bytes(text or (HEADER + rows).encode())
        (folder / "never-answer.txt").write_text(never_answer)
        (folder / "never-shown.txt").write_text(never_shown)
        return replace(LANGUAGES[code], folder=folder)

    return write


def stored(field="meaning"):
    return dict(Word.objects.values_list("spelling", field))


def test_newer_lists_add_words_and_corrections(release):
    load_shipped([release(crane="a brid")])
    load_shipped([release(crane="a bird", otter="a swimmer")])
    assert stored() == {"crane": "a bird", "otter": "a swimmer"}


def test_unchanged_files_are_not_loaded_again(release):
    assert len(load_shipped([release(crane="a bird")])) == 1
    assert load_shipped([release(crane="a bird")]) == []


def test_a_curators_edit_outlives_a_correction_but_other_fields_still_follow(release):
    load_shipped([release(crane="a brid")])
    Word.objects.update(meaning="a machine")
    load_shipped([release(text=f"{HEADER}crane\thard\t\ta bird\n".encode())])
    assert (stored(), stored("level")) == ({"crane": "a machine"}, {"crane": "hard"})


def test_a_retired_deleted_or_respelt_word_does_not_come_back(release):
    load_shipped([release(crane="a", otter="b", gray="c")])
    Word.objects.filter(keys="crane").update(status="retired")
    Word.objects.filter(keys="otter").delete()
    respelt = Word.objects.get(keys="gray")
    respelt.spelling = "grey"
    respelt.save()
    load_shipped([release(lemon="d")])
    load_shipped([release(crane="e", otter="f", gray="g", lemon="d")])
    assert {word: stored("status").get(word) for word in ("crane", "otter", "gray", "grey")} == {
        "crane": "retired",
        "otter": None,
        "gray": None,
        "grey": "live",
    }


def test_a_withdrawn_word_is_retired_once_and_only_if_unedited(release):
    load_shipped([release(crane="a", otter="b")])
    Word.objects.filter(keys="otter").update(meaning="mine")
    load_shipped([release(lemon="c")])
    assert stored("status") == {"crane": "retired", "otter": "live", "lemon": "live"}
    Word.objects.update(status="live")
    load_shipped([release(lemon="d")])
    assert stored("status")["crane"] == "live"


def test_a_curators_own_word_stays_theirs_when_it_is_later_shipped(release):
    add_words("crane", meaning="mine", status="pending")
    load_shipped([release(crane="theirs")])
    assert (stored(), stored("status")) == ({"crane": "mine"}, {"crane": "pending"})


def test_blocklists_follow_releases_but_an_unblocked_word_stays_unblocked(release):
    load_shipped([release(never_answer="# why\nrude\nfine\ndamn\n")])
    BlockedWord.objects.filter(keys="fine").delete()
    load_shipped([release(never_answer="fine\n", never_shown="damn\n")])
    assert dict(BlockedWord.objects.values_list("keys", "kind")) == {"damn": "never_shown"}


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        (b"otter\teasy\ta swimmer", "expected 4 columns"),
        (b"otter\tsimple\t\ta swimmer", "not one of easy, medium, hard"),
        (b"otter\teasy\tder\ta swimmer", "article"),
        (b"otter\teasy\t\t", "needs a meaning"),
        (b"r2d2\teasy\t\ta robot", "not on the keyboard"),
        (b"a" * 31 + b"\teasy\t\ta cry", "has 31 keys"),
        (b"crane\teasy\t\ta machine", "is here twice"),
        (b"Rude\teasy\t\timpolite", "on a blocklist"),
        (b"caf\xe9\teasy\t\ta place", "not UTF-8"),
    ],
)
def test_a_malformed_file_names_file_line_and_reason_and_changes_nothing(release, row, reason):
    bad = release(never_answer="rude\n", text=f"{HEADER}crane\teasy\t\ta bird\n".encode() + row)
    with pytest.raises(DataFileError, match=rf"answers\.tsv, line 3: .*{reason}"):
        load_shipped([release("es", libro="book"), bad])
    assert not Word.objects.exists()
    assert not BlockedWord.objects.exists()


def test_every_kind_of_change_reaches_a_workers_copy():
    english = LANGUAGES["en"]
    [crane, _] = add_words("crane", "otter")
    assert current_wordbook(english) is current_wordbook(english)
    crane.delete()
    assert list(current_wordbook(english).answers) == ["otter"]
    Word.objects.update(meaning="new")
    assert current_wordbook(english).answers["otter"].meaning == "new"
    DictionaryEdit.objects.create(language="en", spelling="Zorpy")
    assert current_wordbook(english).is_word("zorpy")
    BlockedWord.objects.create(language="en", spelling="OTTER")
    assert not current_wordbook(english).answers


def with_files(language, **texts):
    (language.folder / "meanings").mkdir(exist_ok=True)
    for name, text in texts.items():
        path = f"{name}.tsv" if name in HEADERS else f"meanings/{name}.tsv"
        header = HEADERS.get(name, "word|meaning|translation")
        (language.folder / path).write_text(f"{header}\n{text}\n".replace("|", "\t"))
    return language


def test_newer_meanings_arrive_but_never_undo_a_curators(release):
    load_shipped([with_files(release(crane="a bird"), fr="crane|gru", de="crane|Kran")])
    Word.objects.update(translations={"fr": "gru", "de": "Kranich"})
    load_shipped([with_files(release(crane="a bird"), fr="crane|grue", de="crane|Vogel", es="crane|grulla")])
    assert Word.objects.get().translations == {"fr": "grue", "de": "Kranich", "es": "grulla"}


def test_a_new_translation_and_example_arrive_but_never_hide_a_curators_meaning(release):
    load_shipped([with_files(release(crane="a bird"), fr="crane|oiseau", de="crane|Vogel")])
    Word.objects.update(translations={"fr": "oiseau", "de": "Stelzvogel"})
    files = {"fr": "crane|oiseau|grue", "de": "crane|Vogel|Kranich", "examples": "crane|A [crane] flies."}
    load_shipped([with_files(release(crane="a bird"), **files)])
    assert Word.objects.values_list("plain_translations", "example").get() == (
        {"fr": "grue"},
        "A [crane] flies.",
    )


def test_a_respelt_word_keeps_its_id_and_one_that_shares_its_keys_is_another(release):
    load_shipped([release(april="a month", march="to walk")])
    ids = stored("pk")
    load_shipped([release(April="a month", March="a month too", march="to walk")])
    assert (stored("pk")["April"], stored("pk")["march"]) == (ids["april"], ids["march"])
    assert stored("status") == dict.fromkeys(["April", "March", "march"], "live")


def test_a_pack_follows_releases_but_keeps_what_a_curator_took_out_or_put_in(release):
    words = dict.fromkeys(["cat", "dog", "fox", "hen", "owl"], "an animal")
    load_shipped([with_files(release(**words), packs="animals|cat\nanimals|dog\nanimals|fox")])
    Pick.objects.filter(word__keys="cat").update(word=Word.objects.get(keys="owl"))
    load_shipped([with_files(release(**words), packs="animals|cat\nanimals|dog\nanimals|hen")])
    assert list(current_wordbook(LANGUAGES["en"], WordList.objects.get()).theme) == ["owl", "dog", "hen"]


def test_a_starter_pack_is_a_list_in_the_readers_language_that_stays_deleted(release, client):
    load_shipped(
        [
            with_files(
                release("es", **{"¿Qué tal?": "How are you?"}),
                fr="¿Qué tal?|Ça va ?",
                packs="greetings|¿Qué tal?",
            )
        ]
    )
    french = {"Accept-Language": "fr"}
    assert "Salutations" in client.get("/es/packs/", headers=french).text
    assert "Ça va ?" in client.get("/es/recall/list/es-starter-greetings/", headers=french).text
    WordList.objects.all().delete()
    load_shipped([with_files(release("es", hola="hello"), fr="hola|salut", packs="greetings|hola")])
    assert not WordList.objects.exists()


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({"fr": "otter|loutre"}, r"fr\.tsv, line 2: otter is not in answers"),
        ({"fr": "crane|"}, r"fr\.tsv, line 2: crane needs a meaning"),
        ({"fr": "crane|grue\ncrane|grue"}, r"fr\.tsv, line 3: crane is here twice"),
        ({"packs": "space|crane"}, r"packs\.tsv, line 2: the topic 'space'"),
        ({"packs": "numbers|ten"}, r"packs\.tsv, line 2: ten is not in answers"),
        ({"examples": "crane|A crane flies."}, r"examples\.tsv, line 2: an example has one \[place\]"),
    ],
)
def test_a_malformed_file_of_meanings_or_packs_is_named_too(release, files, fault):
    with pytest.raises(DataFileError, match=fault):
        load_shipped([with_files(release(crane="a bird"), **files)])
