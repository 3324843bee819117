from lexicon.models.edition import Edition
from lexicon.models.pick import Pick
from lexicon.models.rulings import BlockedWord, DictionaryEdit
from lexicon.models.shipment import Shipment
from lexicon.models.submission import Submission
from lexicon.models.word import Word
from lexicon.models.word_import import WordImport
from lexicon.models.word_list import WordList

__all__ = [
    "BlockedWord",
    "DictionaryEdit",
    "Edition",
    "Pick",
    "Shipment",
    "Submission",
    "Word",
    "WordImport",
    "WordList",
]
