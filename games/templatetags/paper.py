from django import template

from lexicon.piles import Answer
from lexicon.rules.forms import Form

register = template.Library()

# For each size of type on a card: the longest word that fits a line, and the longest text that fits the face.
CARD_SIZES = {"large": (10, 30), "medium": (14, 60)}
MOST_IN_A_PICTURE = 4


@register.filter
def other_forms(entry: Answer) -> list[Form]:
    """What the list accepts besides the entry as it is written."""
    return [form for form in entry.accepted if form != (entry.article, entry.spelling)]


@register.filter
def card_size(text: str) -> str:
    if len(text) <= MOST_IN_A_PICTURE and not any(sign.isalnum() for sign in text):
        return "pictured"
    longest = max(map(len, text.split()), default=0)
    fitting = (size for size, (word, whole) in CARD_SIZES.items() if longest <= word and len(text) <= whole)
    return next(fitting, "small")
