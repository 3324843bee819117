"""A game's styles travel inside its page. On a first visit the board is then drawn a round trip sooner."""

import re
from base64 import b64encode
from hashlib import sha256

from django.conf import settings
from django.utils.safestring import mark_safe

FILES = ["base.css", "play.css"]
COMMENT_OR_PADDING = re.compile(r"/\*.*?\*/|(?<=[{};:,])\s+|\s+(?=[{}])", re.DOTALL)


def _read() -> str:
    text = "".join(
        (settings.BASE_DIR / "static" / "css" / name).read_text(encoding="utf-8") for name in FILES
    )
    return COMMENT_OR_PADDING.sub("", text)


PLAY_STYLES = mark_safe(_read())
# The security policy allows this one style element by its hash.
PLAY_STYLES_HASH = f"sha256-{b64encode(sha256(PLAY_STYLES.encode()).digest()).decode()}"
