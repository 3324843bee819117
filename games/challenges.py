"""Makes and finds challenges."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import msgspec
from django.utils import timezone

from games import limits
from games.backends.base import Backend
from games.frame.cards import answers_on_card, card_of
from games.frame.dealers import EndlessDealer
from games.frame.deck import Deck
from games.frame.run import Run
from games.models import Challenge
from games.models.puzzle import new_seed
from games.session.allowance import AllowanceSpent, spend_challenge
from games.session.store import LockedSession
from lexicon.piles import Answer
from lexicon.wordbook import Wordbook

# A quicker friend needs words beyond the last that the challenger saw.
SPARE_WORDS = 15


def challenge_from_run(game: Backend[Any], words: Wordbook, run: Run[Any]) -> Challenge:
    answers = answers_on_card(game, run)
    card = card_of(game, run)
    if game.pace:
        # A very long run remembers only its last words, and the friend gets only those.
        card = replace(card, solved=sum(result.won for result in run.results))
    challenge = Challenge(
        game=game.slug, language=words.language.code, seed=run.seed, timed=run.clock is not None
    )
    challenge.card = msgspec.to_builtins(card)
    challenge.answers = [*answers, *_spare_words(game, words, answers)] if challenge.timed else answers
    return challenge


def challenge_from_word(game: Backend[Any], words: Wordbook, answer: Answer) -> Challenge:
    challenge = Challenge(game=game.slug, language=words.language.code)
    challenge.answers = [answer]
    return challenge


def issue(session: LockedSession, challenge: Challenge) -> None:
    spend_challenge(session)
    if Challenge.objects.count() >= limits.CHALLENGES:
        raise AllowanceSpent
    challenge.maker = session.key
    challenge.expires = timezone.now() + limits.CHALLENGE_LIFETIME
    challenge.save(force_insert=True)


def open_challenge(game: Backend[Any], words: Wordbook, token: str) -> Challenge | None:
    current = Challenge.objects.filter(
        game=game.slug, language=words.language.code, expires__gt=timezone.now()
    )
    challenge = current.filter(token=token).first()
    return (
        challenge if challenge and all(words.may_show(answer.keys) for answer in challenge.answers) else None
    )


def _spare_words(game: Backend[Any], words: Wordbook, played: list[Answer]) -> Iterator[Answer]:
    dealer, deck, seen = EndlessDealer(game, words), Deck(new_seed()), {answer.keys for answer in played}
    for score in range(len(played), len(played) + SPARE_WORDS):
        if deal := dealer.deal(deck, score, score):
            answer, deck = deal
            if answer.keys not in seen:
                seen.add(answer.keys)
                yield answer
