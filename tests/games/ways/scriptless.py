"""A browser without scripts, which can send only what its page's links and forms can."""

from dataclasses import dataclass
from urllib.parse import urljoin

from django.test import Client
from lxml import etree


@dataclass(eq=False)
class Element:
    tag: str
    attributes: dict
    parent: "Element | None"

    def __getitem__(self, name):
        return self.attributes.get(name)

    @property
    def lineage(self):
        return [self, *(self.parent.lineage if self.parent else [])]

    @property
    def is_usable(self):
        is_hidden = any("hidden" in each.attributes or each.tag == "template" for each in self.lineage)
        return not is_hidden and "disabled" not in self.attributes and self["aria-disabled"] != "true"


class Page:
    def __init__(self, html):
        self.elements, self._open = [], None
        etree.fromstring(html, etree.HTMLParser(target=self))

    def start(self, tag, attributes):
        self._open = Element(tag, dict(attributes), self._open)
        self.elements.append(self._open)

    def end(self, tag):
        self._open = self._open.parent

    def close(self):
        """The parser calls this and the two above."""

    def find(self, tag=None, **wanted):
        """Those that can be seen and used. `data_key=...` asks for that attribute with any value."""
        wanted = {name.replace("_", "-"): value for name, value in wanted.items()}
        return [
            each
            for each in self.elements
            if tag in (None, each.tag)
            and all(name in each.attributes and value in (..., each[name]) for name, value in wanted.items())
            and each.is_usable
        ]

    def form_of(self, control):
        if control["form"]:
            return next(each for each in self.elements if each["id"] == control["form"])
        return next((each for each in control.lineage if each.tag == "form"), None)

    def controls_of(self, form, tag):
        return [each for each in self.elements if each.tag == tag and self.form_of(each) is form]


class Scriptless:
    def __init__(self, client=None):
        self.client = client or Client()

    def open(self, url):
        """As from the address bar, or a link that a friend has sent."""
        self._show(self.client.get(url, follow=True))
        return self

    def reload(self):
        return self.open(self.url)

    def follow(self, *urls):
        for url in urls:
            assert self.page.find("a", href=url), f"{self.url} has no link to {url}"
            self.open(url)
        return self

    def press(self, **wanted):
        buttons = self.page.find("button", type="submit", **wanted)
        assert buttons, f"{self.url} has no button with {wanted}"
        return self._submit(buttons[0], {})

    def fill_in(self, **entries):
        """Types or chooses, and presses Enter, which stands for the form's first button."""
        for name, value in entries.items():
            fields = [each for each in self.page.find("input", name=name) if each["type"] != "hidden"]
            fields = [each for each in fields if each["type"] != "radio" or each["value"] == value]
            assert fields, f"{self.url} has no field {name} that takes {value}"
        buttons = self.page.controls_of(self.page.form_of(fields[0]), "button")
        return self._submit(next(each for each in buttons if each["type"] == "submit"), entries)

    def _submit(self, button, entries):
        form = self.page.form_of(button)
        fields = {
            each["name"]: each["value"] or ""
            for each in [*self.page.controls_of(form, "input"), button]
            if each["name"] and (each["type"] not in ("radio", "checkbox") or "checked" in each.attributes)
        }
        action = urljoin(self.url, button["formaction"] or form["action"] or "")
        self._show(self.client.post(action, fields | entries, follow=True))
        return self

    def _show(self, response):
        self.response, self.url = response, response.wsgi_request.get_full_path()
        assert response.status_code == 200, f"{self.url} answers {response.status_code}"
        self.page = Page(response.text)
