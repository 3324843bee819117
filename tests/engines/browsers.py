"""Finds and starts WebKit and Firefox, which Playwright can drive only in builds of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from selenium import webdriver

from tests.engines.phone import Phone
from tests.server import ROOT

# Where `make browsers` puts what Debian has no package for.
CONDA_PROGRAMS = ROOT / ".browsers" / "bin"

os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


def required(path, what, remedy):
    if not path:
        pytest.skip(f"no {what}, so that engine's tests did not run: {remedy}")
    return str(path)


class Firefox(Phone):
    def resize(self, width, height):
        # Its window is 450 px wide at least, so the page's frame inside the window is sized instead.
        style = f"min-width: {width}px; max-width: {width}px; min-height: {height}px; max-height: {height}px"
        with self.driver.context("chrome"):
            self.driver.execute_script("gBrowser.selectedBrowser.style.cssText = arguments[0]", style)
        self.expect("[innerWidth, innerHeight]", [width, height])


class WebKit(Phone):
    def resize(self, width, height):
        self.driver.set_window_size(width, height + self.read("outerHeight - innerHeight"))
        self.expect("[innerWidth, innerHeight]", [width, height])


@contextmanager
def _firefox(program):
    driver = shutil.which("geckodriver", path=CONDA_PROGRAMS) or shutil.which("geckodriver")
    service = webdriver.FirefoxService(
        required(driver, "geckodriver for Firefox", "run `make browsers`"),
        service_args=["--allow-system-access"],
    )
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en")
    # As on a phone, a scroll bar takes no room.
    options.set_preference("ui.useOverlayScrollbars", 1)
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(1000, 1000)
        yield Firefox(driver)


def firefox():
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    return _firefox(required(program, "Firefox", "install firefox-esr"))


def old_firefox():
    """Firefox 107, which like iOS 15.0 has neither container units nor :has()."""
    program = shutil.which("firefox", path=CONDA_PROGRAMS / "FirefoxApp")
    return _firefox(required(program, "Firefox 107", "run `make browsers`"))


@contextmanager
def _virtual_screen():
    """Yields the name of its display."""
    program = required(shutil.which("Xvfb"), "Xvfb for WebKit", "install xvfb")
    command = [program, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "2000x2000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit():
    program = max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), default=None)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = required(program, "WebKit", "install webkit2gtk-driver")
    options.add_argument("--automation")
    driver = required(shutil.which("WebKitWebDriver"), "WebKitWebDriver", "install webkit2gtk-driver")
    with _virtual_screen() as display, TemporaryDirectory() as home:
        # The toolbar's buttons would keep the window 447 px wide.
        theme = Path(home, "gtk-3.0", "gtk.css")
        theme.parent.mkdir()
        theme.write_text("* { min-width: 0; margin: 0; padding: 0; }")
        desktop = {"DISPLAY": display, "GDK_BACKEND": "x11", "XDG_CONFIG_HOME": home}
        service = webdriver.WebKitGTKService(driver, env=os.environ | desktop)
        with webdriver.WebKitGTK(options, service) as driver:
            yield WebKit(driver)
