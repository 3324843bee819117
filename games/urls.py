from django.urls import URLPattern, URLResolver, include, path, register_converter

from games.modes.challenged import Challenged
from games.modes.daily import Daily
from games.modes.endless import Endless, Relaxed
from games.modes.practice import Practice
from games.modes.themed import Themed
from games.views import app, challenges, coach, errors, home, play, progress, records, routing, settings

register_converter(routing.LanguageConverter, "language")
register_converter(routing.GameConverter, "game")
register_converter(routing.DayConverter, "day")

run: list[URLPattern] = [
    path("", play.play),
    path("summary/", play.summary),
    path("coach/", coach.coach),
    path("invite/", challenges.invite),
]

game: list[URLPattern | URLResolver] = [
    path("", include(run), {"mode": Endless}),
    path("relaxed/", include(run), {"mode": Relaxed}),
    path("practice/", include(run), {"mode": Practice}),
    path("daily/", include(run), {"mode": Daily}),
    path("daily/<day:day>/", include(run), {"mode": Daily}),
    path("list/<slug:token>/", include(run), {"mode": Themed}),
    path("challenge/<slug:token>/", include(run), {"mode": Challenged}),
    path("challenge/<slug:token>/link/", challenges.link, {"mode": Challenged}),
    path("calendar/", records.calendar),
    path("calendar/<day:day>/", records.calendar),
]

urlpatterns = [
    path("<language:language>/<game:game>/", include(game)),
    path("", home.home, name="home"),
    path("<language:language>/", home.home),
    path("help/", home.help),
    path("<language:language>/help/", home.help),
    path("<language:language>/list/<slug:token>/", home.word_list),
    path("<language:language>/statistics/", records.statistics),
    path("<language:language>/missed/", records.missed),
    path("<language:language>/challenge/", challenges.own_word),
    path("settings/", settings.settings, name="settings"),
    path("progress/", progress.overview),
    path("progress/send/", progress.send),
    path("progress/receive/<slug:token>/", progress.receive, name="receive"),
    path("progress/backup/", progress.backup),
    path("progress/restore/", progress.restore),
    path("progress/forget/", progress.forget),
    path("cookies/", errors.cookies),
    path("offline/", app.offline),
    path("manifest.webmanifest", app.manifest),
    path("worker.js", app.service_worker),
    path("notice.txt", app.notice),
    path("robots.txt", app.robots),
]
