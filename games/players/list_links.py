"""A list's private link, which lets whoever has it change or delete the list."""

from django.db import transaction

from games.players.claims import keep_alone
from lexicon.models import WordList
from lexicon.models.word_list import new_token


def renew_link(word_list: WordList, keeper: str) -> None:
    """Shuts out those who had it. Of two calls that read the same link, only one replaces it."""
    with transaction.atomic():
        as_read = WordList.objects.filter(pk=word_list.pk, edit_token=word_list.edit_token)
        if as_read.update(edit_token=new_token()):
            keep_alone(word_list.keepers.all(), keeper)
