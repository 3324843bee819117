from django.urls import URLPattern, URLResolver, include, path, register_converter

from games.learning.backend import LESSON
from games.modes.challenged import Challenged
from games.modes.daily import Daily
from games.modes.endless import Endless, Relaxed
from games.modes.lessons import Check, ListLesson, TodaysLesson
from games.modes.practice import Practice
from games.modes.themed import Themed
from games.views import (
    app,
    challenges,
    coach,
    errors,
    help,
    home,
    learning,
    packs,
    play,
    progress,
    records,
    review,
    routing,
    settings,
    word_list,
)
from games.views.lists import editor, paper
from games.views.lists import pages as list_pages

register_converter(routing.LanguageConverter, "language")
register_converter(routing.GameConverter, "game")
register_converter(routing.DayConverter, "day")

run: list[URLPattern] = [
    path("", play.play, name="play"),
    path("summary/", play.summary, name="summary"),
    path("coach/", coach.coach, name="coach"),
    path("invite/", challenges.invite, name="invite"),
]

sitting: list[URLPattern] = [*run[:2], path("sound/", learning.sound)]

learn: list[URLPattern | URLResolver] = [
    path("", include((sitting, "learn")), {"mode": TodaysLesson}),
    path("check/", include((sitting, "learn-check")), {"mode": Check}),
    path("list/<slug:token>/", include((sitting, "learn-list")), {"mode": ListLesson}),
]

game: list[URLPattern | URLResolver] = [
    path("", include((run, "endless")), {"mode": Endless}),
    path("relaxed/", include((run, "relaxed")), {"mode": Relaxed}),
    path("practice/", include((run, "practice")), {"mode": Practice}),
    path("practice/sound/", learning.sound, {"mode": Practice}),
    path("daily/", include((run, "today")), {"mode": Daily}),
    path("daily/<day:day>/", include((run, "daily")), {"mode": Daily}),
    path("list/<slug:token>/", include((run, "list")), {"mode": Themed}),
    path("challenge/<slug:token>/", include((run, "challenge")), {"mode": Challenged}),
    path("challenge/<slug:token>/link/", challenges.link, {"mode": Challenged}, name="challenge-link"),
    path("options/", settings.options, name="options"),
    path("calendar/", records.calendar, name="calendar"),
    path("calendar/<day:day>/", records.calendar, name="calendar"),
]

urlpatterns = [
    path("<language:language>/<game:game>/", include(game)),
    path("<language:language>/learn/", include(learn), {"game": LESSON}),
    path("<language:language>/learn/begin/", learning.begin, name="learn-begin"),
    path("<language:language>/learn/progress/", learning.progress, name="learn-progress"),
    path("<language:language>/list/<slug:token>/flashcards/", learning.flashcards, name="flashcards"),
    path("", include("games.views.rooms.urls")),
    path("", home.home, name="home"),
    path("<language:language>/", home.home, name="home"),
    path("help/", help.help, name="help"),
    path("<language:language>/help/", help.help, name="help"),
    path("<language:language>/list/<slug:token>/", word_list.word_list, name="word-list"),
    path("<language:language>/list/<slug:token>/export/", list_pages.export, name="list-export"),
    path("<language:language>/list/<slug:token>/report/", list_pages.report, name="list-report"),
    path("<language:language>/list/<slug:token>/renew/", list_pages.renew, name="list-renew"),
    path("<language:language>/list/<slug:token>/print/", paper.menu, name="list-print"),
    path("<language:language>/list/<slug:token>/print/<slug:slug>/", paper.sheet, name="list-sheet"),
    path("<language:language>/list/<slug:token>/save/", word_list.save, name="list-save"),
    path("<language:language>/lists/", list_pages.own, name="list-own"),
    path("<language:language>/lists/new/", editor.new, name="list-new"),
    path("<language:language>/lists/<slug:token>/", list_pages.private, name="list-private"),
    path("<language:language>/lists/<slug:token>/edit/", editor.edit, name="list-edit"),
    path("<language:language>/lists/<slug:token>/delete/", list_pages.delete, name="list-delete"),
    path("<language:language>/packs/", packs.packs, name="packs"),
    path("<language:language>/statistics/", records.statistics, name="statistics"),
    path("<language:language>/missed/", review.overview, name="missed"),
    path("<language:language>/missed/export/", review.export, name="review-export"),
    path("<language:language>/challenge/", challenges.own_word, name="own-word"),
    path("settings/", settings.settings, name="settings"),
    path("settings/ear/", settings.by_ear, name="by-ear"),
    path("me/", include("games.views.me.urls")),
    path("progress/", progress.overview, name="progress"),
    path("progress/backup/", progress.backup, name="backup"),
    path("progress/restore/", progress.restore, name="restore"),
    path("progress/forget/", progress.forget, name="forget"),
    path("cookies/", errors.cookies, name="cookies"),
    path("offline/", app.offline, name="offline"),
    path("manifest.webmanifest", app.manifest, name="manifest"),
    path("worker.js", app.service_worker),
    path("notice/", app.notice, name="notice"),
    path("notice.txt", app.plain_notice),
    path("robots.txt", app.robots),
]
