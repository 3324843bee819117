"""Takes the HTML of flash cards, and the emphasis of Markdown, out of a cell."""

import html
import re

SIGNS_OF_HTML = re.compile(r"#html:true|\[sound:|&nbsp;|<(?:br|div|span|img|font)\b")
SIGNS_OF_MARKDOWN = re.compile(r"\*\*\w|__\w|`\w|\| ?:?--|^#{1,6} \w|\w\]\(", re.MULTILINE)
UNSEEN = re.compile(r"\[sound:[^][]{0,300}\]|<(style|script)\b[^<>]{0,300}>[^<]*</\1>")
CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}")
BREAK = re.compile(r"</?(?:br|div|p|li|tr|hr)\b[^<>]*>", re.IGNORECASE)
TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
LINK = re.compile(r"!?\[([^][]{0,200})\]\([^()]{0,500}\)|^\[\[?([^][]{1,200})\]?\]$")
EMPHASIS = re.compile(r"\*\*|__|`|(?<![\w*])[*_]([^*_\s][^*_]{0,200})[*_](?![\w*])")


def without_html(cell: str) -> str:
    if "<" in cell or "[" in cell or "{" in cell:
        cell = TAG.sub("", BREAK.sub("\n", CLOZE.sub(r"\1", UNSEEN.sub("", cell))))
    return html.unescape(cell)


def without_markdown(text: str) -> str:
    return EMPHASIS.sub(r"\1", LINK.sub(r"\1\2", text))
