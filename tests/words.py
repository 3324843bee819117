from lexicon.languages import LANGUAGES
from lexicon.models import Word
from lexicon.piles import Answer
from lexicon.wordbook import Wordbook


def add_words(*spellings, language="en", **fields):
    fields.setdefault("meaning", "a thing to find")
    return Word.objects.bulk_create(Word(language=language, spelling=each, **fields) for each in spellings)


def answer(spelling, language="en", **fields):
    return Answer(LANGUAGES[language].fold(spelling), spelling, **fields)


def wordbook(*spellings, language="en", **rulings):
    answers = [answer(spelling, language) for spelling in spellings]
    return Wordbook(LANGUAGES[language], {each.keys: each for each in answers}, **rulings)
