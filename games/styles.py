"""A game's styles travel inside its page. On a first visit the board is then drawn a round trip sooner."""

import re
from base64 import b64encode
from hashlib import sha256

from django.conf import settings
from django.utils.safestring import SafeString, mark_safe

from games.backends import GAMES

COMMENT_OR_PADDING = re.compile(r"/\*.*?\*/|(?<=[{};:,])\s+|\s+(?=[{}])", re.DOTALL)


def _joined(*names: str) -> SafeString:
    files = (settings.BASE_DIR / "static" / "css" / f"{name}.css" for name in names)
    return mark_safe(COMMENT_OR_PADDING.sub("", "".join(file.read_text(encoding="utf-8") for file in files)))


def _hash(styles: str) -> str:
    return f"'sha256-{b64encode(sha256(styles.encode()).digest()).decode()}'"


STYLES = {slug: _joined("base", "play", slug) for slug in GAMES}
# The security policy allows these style elements and no others.
STYLE_HASHES = " ".join(map(_hash, STYLES.values()))
