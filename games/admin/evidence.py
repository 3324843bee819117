"""Adds what play has shown to the pages for words and themed lists."""

from typing import Any

from django.contrib import admin
from django.db.models import F, FloatField, OuterRef, QuerySet, Subquery, Sum
from django.db.models.functions import Cast, NullIf
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _

from games.admin.pools import empty_pools, live_counts
from games.admin.review import SHOWN, reported
from games.backends import GAMES, MAIN_GAMES
from games.models import Report, WordPlay
from lexicon.admin.access import is_curator, visible
from lexicon.admin.base import BaseAdmin
from lexicon.admin.imports import WordImportAdmin
from lexicon.admin.word_form import MEANING_FIELDS, PLAIN_FIELDS
from lexicon.admin.word_lists import WordListAdmin
from lexicon.admin.words import WordAdmin
from lexicon.models import Word, WordList

MOST_MISSED = 20


def _over_all_games(total: Any) -> Any:
    return Subquery(
        WordPlay.objects.filter(word=OuterRef("pk")).values("word").annotate(total=total).values("total")
    )


def _per_play(field: str) -> Any:
    return Cast(Sum(field), FloatField()) / NullIf(Cast(Sum("plays"), FloatField()), 0.0)


class PlayedAdmin(BaseAdmin):
    def losses(self, words: QuerySet[Word]) -> dict[Any, int]:
        plays = WordPlay.objects.filter(word__in=words).aggregate(total=Sum("plays", default=0))
        reports = Report.objects.filter(word__in=words).aggregate(total=Sum("players", default=0))
        return super().losses(words) | {_("Results of plays"): plays["total"], _("Reports"): reports["total"]}


class PlayedImportAdmin(PlayedAdmin, WordImportAdmin):
    """Says what results would go with an import."""


class PlayedWordAdmin(PlayedAdmin, WordAdmin):
    list_display = [*WordAdmin.list_display, "times_played", "solve_rate"]
    change_form_template = "admin/tinygames/word.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Word]:
        words = super().get_queryset(request)
        return words.annotate(played=_over_all_games(Sum("plays")), rate=_over_all_games(_per_play("solves")))

    @admin.display(description=_("Plays"), ordering=F("played").asc(nulls_first=True))
    def times_played(self, word: Any) -> int | None:
        return None if word.pk is None else word.played or None

    @admin.display(description=_("Solved"), ordering=F("rate").asc(nulls_last=True))
    def solve_rate(self, word: Any) -> str | None:
        return None if word.pk is None or word.rate is None else f"{word.rate:.0%}"

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"warnings": empty_pools if is_curator(request) else []})

    def save_model(self, request: HttpRequest, obj: Word, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if not change:
            return
        doubts = obj.reports.filter(reason=Report.Reason.MEANING)
        if "meaning" in form.changed_data:
            doubts.exclude(reader__in=obj.translations).delete()
        boxes = MEANING_FIELDS | PLAIN_FIELDS
        if corrected := [code for name, code in boxes.items() if name in form.changed_data]:
            doubts.filter(reader__in=corrected).delete()
        if "example" in form.changed_data:
            obj.reports.filter(reason=Report.Reason.EXAMPLE).delete()

    def response_post_save_change(self, request: HttpRequest, obj: Word) -> Any:
        """Back to the queue or the list on which the word was tapped."""
        back = request.GET.get("next", "")
        if back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None):
            return HttpResponseRedirect(back)
        return super().response_post_save_change(request, obj)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        if word := context["original"]:
            plays = {play.game: play for play in word.plays.filter(plays__gt=0)}
            context["games"] = [_figures(plays[slug]) for slug in GAMES if slug in plays]
        return super().render_change_form(request, context, *args, **kwargs)


def _figures(play: WordPlay) -> dict[str, object]:
    return {
        "game": GAMES[play.game],
        "plays": play.plays,
        "solved": f"{play.solves / play.plays:.0%}",
        "tries": play.tries / play.plays,
        "hints": play.hints / play.plays,
    }


class PlayedListAdmin(PlayedAdmin, WordListAdmin):
    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        if word_list := context["original"]:
            live = live_counts(word_list.all_words, is_a_list=True)
            context["fits"] = [(game, live[word_list.language, slug]) for slug, game in MAIN_GAMES.items()]
            context["pending"] = word_list.all_words.filter(status=Word.Status.PENDING).count()
            context["most_missed"] = _most_missed(word_list)
            context["reported"] = reported(visible(word_list.all_words, request))[:SHOWN]
        return super().render_change_form(request, context, *args, **kwargs)


def _most_missed(word_list: WordList) -> QuerySet[Word]:
    words = word_list.all_words.annotate(
        played=Sum("plays__plays"), missed=F("played") - Sum("plays__solves")
    )
    return words.filter(missed__gt=0).order_by("-missed", "played", "keys")[:MOST_MISSED]
