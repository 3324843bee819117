"""A list's private link, which lets whoever has it change or delete the list."""

from lexicon.models import WordList
from lexicon.models.word_list import new_token


def renew_link(word_list: WordList) -> None:
    """Shuts out those who had it. Of two calls that read the same link, only one replaces it."""
    WordList.objects.filter(pk=word_list.pk, edit_token=word_list.edit_token).update(edit_token=new_token())
