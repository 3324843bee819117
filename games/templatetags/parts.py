from django import template
from django.templatetags.static import static

from games.backends import MAIN_GAMES
from games.models import Report
from games.views.sharing import described, score_of
from lexicon.languages import LANGUAGES
from lexicon.links import qr_code
from lexicon.piles import Answer
from lexicon.rules.examples import parted

register = template.Library()
register.simple_tag(described)
register.simple_tag(score_of)
register.simple_tag(qr_code)
register.filter(parted)


@register.inclusion_tag("parts/languages.html", takes_context=True)
def language_menu(context: template.Context, route: str, query: str = "") -> dict[str, object]:
    return {"language": context["language"], "languages": LANGUAGES.values(), "route": route, "query": query}


@register.inclusion_tag("parts/icon.html")
def icon(name: str) -> dict[str, str]:
    return {"name": name}


@register.simple_tag
def preview_picture(game: object) -> str:
    family = getattr(game, "family", "")
    return static(f"previews/{family if family in MAIN_GAMES else 'site'}.png")


@register.simple_tag
def report_reasons(example: str) -> list[Report.Reason]:
    return [reason for reason in Report.Reason if example or reason != Report.Reason.EXAMPLE]


@register.filter
def wiktionary(answer: Answer, reader: str) -> str:
    return LANGUAGES[reader].wiktionary_url(answer.spelling)


@register.filter
def times(number: int, factor: int) -> int:
    return number * factor
