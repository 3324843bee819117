from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from games.models import Report
from games.views.sharing import described
from lexicon.languages import Language
from lexicon.links import qr_code
from lexicon.piles import Answer

register = template.Library()
register.simple_tag(described)
register.simple_tag(qr_code)


@register.simple_tag
def icon(name: str) -> SafeString:
    return mark_safe(f'<svg class="icon" aria-hidden="true"><use href="#{escape(name)}-icon"/></svg>')


@register.simple_tag
def report_reasons() -> list[Report.Reason]:
    return list(Report.Reason)


@register.filter
def wiktionary(answer: Answer, language: Language) -> str:
    return language.wiktionary_url(answer.spelling)
