"""A game's styles and script travel inside its page, so a first visit is playable after one round trip."""

import re
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256

from django.conf import settings
from django.utils.safestring import SafeString, mark_safe
from rcssmin import cssmin
from rjsmin import jsmin

from games.backends import GAMES

IMPORT = re.compile(r'^import .* from "\./(\w+)\.js";$', re.MULTILINE)
CSS_IMPORT = re.compile(r'^@import "(\w+)\.css";$', re.MULTILINE)
EXPORT = re.compile(r"^export ", re.MULTILINE)


@dataclass(frozen=True)
class Inlined:
    styles: SafeString
    script: SafeString


def _source(kind: str, name: str) -> str:
    return (settings.BASE_DIR / "static" / kind / f"{name}.{kind}").read_text(encoding="utf-8")


def _modules(name: str) -> dict[str, str]:
    """The source of a module, after that of all which it imports."""
    source = _source("js", name)
    imported = {key: text for each in IMPORT.findall(source) for key, text in _modules(each).items()}
    return imported | {name: source}


def _inlined(name: str) -> Inlined:
    styles = "".join(_source("css", each) for each in ("base", "play", name))
    styles = CSS_IMPORT.sub(lambda found: _source("css", found[1]), styles)
    # The modules come to share one scope, so no two may use one name at their top level.
    script = EXPORT.sub("", IMPORT.sub("", "".join(_modules(name).values())))
    return Inlined(mark_safe(cssmin(styles)), mark_safe(jsmin(script)))


def _hashes(texts: Iterable[str]) -> str:
    return " ".join(f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'" for text in texts)


INLINED = {game.family: _inlined(game.family) for game in GAMES.values()}
# The security policy allows these elements and no others.
STYLE_HASHES = _hashes(each.styles for each in INLINED.values())
SCRIPT_HASHES = _hashes(each.script for each in INLINED.values())
