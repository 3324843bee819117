import segno
from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from games.models import Report
from games.sharing import described
from lexicon.languages import Language
from lexicon.piles import Answer

register = template.Library()
register.simple_tag(described)


@register.simple_tag
def icon(name: str) -> SafeString:
    return mark_safe(f'<svg class="icon" aria-hidden="true"><use href="#{escape(name)}-icon"/></svg>')


@register.simple_tag
def qr_code(link: str) -> SafeString:
    code = segno.make_qr(link)
    svg = code.svg_inline(
        omitsize=True, dark="#000", light="#fff", svgclass="qr", title=gettext("QR code of the link")
    )
    return mark_safe(svg.replace("<svg", '<svg role="img"', 1))


@register.simple_tag
def report_reasons() -> list[Report.Reason]:
    return list(Report.Reason)


@register.filter
def wiktionary(answer: Answer, language: Language) -> str:
    return language.wiktionary_url(answer.spelling)
