"""Draws the app's icons and the pictures of shared links: `python -m tools.pictures`. It needs Chromium."""

import shutil
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
STATIC = ROOT / "static"
LOGO = (STATIC / "icons" / "icon.svg").read_text()
# The margin keeps the drawing inside the circle that a phone may crop an icon to.
ICON = f'<body style="margin:22vw;background:#2b2140;overflow:hidden">{LOGO}</body>'
# It has no words but the name, so it serves every language. A messenger may crop it to the middle square.
PREVIEW = """
<style>
  {styles}
  body {{ display: grid; height: 100vh; gap: 40px; place-content: center; justify-items: center; }}
  body {{ background: color-mix(in srgb, var(--accent) 12%, var(--card)); }}
  .picture {{ --tile: 150px; gap: 14px; }}
  .picture svg {{ width: 314px; height: 314px; }}
  h1 {{ color: var(--accent); font-size: 80px; }}
</style>
<body class="tinted {name}"><div class="picture">{picture}</div><h1>TinyGames</h1></body>
"""


def draw(browser: Browser, markup: str, width: int, height: int, file: str) -> None:
    page = browser.new_page(viewport={"width": width, "height": height})
    page.set_content(markup)
    page.screenshot(path=STATIC / file)


def main() -> None:
    styles = "".join((STATIC / "css" / name).read_text() for name in ("base.css", "pages.css"))
    pictures = {each.parent.name: each.read_text() for each in ROOT.glob("templates/*/picture.html")}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for size in (192, 512):
            draw(browser, ICON, size, size, f"icons/icon-{size}.png")
        for name, picture in (pictures | {"site": LOGO}).items():
            markup = PREVIEW.format(styles=styles, name=name, picture=picture)
            draw(browser, markup, 1200, 630, f"previews/{name}.png")


if __name__ == "__main__":
    main()
