"""Saving a word, hearing it, and reviewing it."""

import json

from playwright.sync_api import expect

from tests.browser.play import act, expect_text, follow, guess, open_game, wait_until_ready
from tests.words import add_words

REMOTE = {"lang": "es-ES", "voiceURI": "cloud", "localService": False}
ENGLISH = {"lang": "en-US", "voiceURI": "english", "localService": True, "default": True}
TOY = {"lang": "es-ES", "voiceURI": "com.apple.eloquence.es-ES.Eddy", "localService": True}
ANDROID = {"lang": "es_MX", "voiceURI": "spanish", "localService": True}


def install_voices(page, *voices):
    """They arrive late, as on a real device."""
    page.add_init_script(
        f"""
        window.spoken = [];
        window.SpeechSynthesisUtterance = class {{ constructor(text) {{ this.text = text; }} }};
        let voices = [];
        Object.defineProperty(window, "speechSynthesis", {{ value: {{
          getVoices: () => voices,
          cancel() {{}},
          speak: ({{ text, lang, voice }}) => spoken.push([text, lang, voice.voiceURI]),
          get onvoiceschanged() {{ return this.tell; }},
          set onvoiceschanged(tell) {{
            this.tell = tell;
            setTimeout(() => {{ voices = {json.dumps(voices)}; tell(); window.hasVoices = true; }}, 50);
          }},
        }} }});
        """
    )


def test_a_solved_word_is_heard_saved_and_reviewed(page):
    add_words("limón", language="es", article="el", meaning="lemon")
    install_voices(page, REMOTE, ENGLISH, TOY, ANDROID)
    open_game(page, "/es/quintet/")
    guess(page, "limon")
    page.get_by_role("button", name="Listen").tap()
    assert page.evaluate("spoken") == [["el limón", "es-MX", "spanish"]]
    act(page, "save")
    expect_text(page, "Saved for review.")
    expect(page.get_by_role("button", name="Listen")).to_be_visible()

    follow(page, "All games")
    follow(page, "1 word to review")
    act(page, "start")
    wait_until_ready(page)
    expect(page.locator("#prompt")).to_have_text("lemon")
    page.keyboard.type("limon\n")
    expect_text(page, "That is all for today.")
    follow(page, "All games")
    expect(page.locator("[data-lesson=won]")).to_be_visible()
    expect(page.locator("[data-due]")).to_have_count(0)


def test_with_no_voice_of_the_language_on_the_device_there_is_no_button(page):
    add_words("limón", language="es")
    install_voices(page, REMOTE, ENGLISH)
    open_game(page, "/es/quintet/")
    guess(page, "limon")
    page.wait_for_function("() => window.hasVoices")
    expect(page.locator("[data-answer]")).to_be_visible()
    expect(page.get_by_role("button", name="Listen")).to_have_count(0)
