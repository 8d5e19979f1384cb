"""An instructor at the pages of `teach`: with no browser, or in Chromium."""

import socket
from contextlib import contextmanager

from tests.support.servers import LAPTOP, device, new_page
from tests.support.touch import WATCH, TouchPage, running
from trainer.faces.browser.backend import Backend
from trainer.faces.browser.face import BrowserFace
from trainer.faces.browser.press_filter import PressFilter
from trainer.faces.server.hosted_classes import HostedClasses
from trainer.faces.server.solo_server import SoloServer
from trainer.faces.server.teaching_server import teaching_server
from trainer.formats.places import data_folder
from trainer.pages.teach.home import home_page
from trainer.teaching.account import TeachingAccount
from trainer.teaching.folder import TeachingFolder


def parts_of(data):
    """Every dict and every text in a screen."""
    if isinstance(data, dict | str):
        yield data
    if isinstance(data, dict | list | tuple):
        for part in data.values() if isinstance(data, dict) else data:
            yield from parts_of(part)


def on_loopback(told=None):
    """Serves classes to this machine alone, from a port that is free."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    return HostedClasses(([] if told is None else told).extend, "127.0.0.1", port, 30)


class Teacher:
    """It sends what a browser would, and reads the screens that come back. `page` is given the navigator and folder."""

    def __init__(self, root, page=home_page):
        self.folder = TeachingFolder(root)
        account = TeachingAccount(self.folder)
        self.face = BrowserFace(account, lambda nav: nav.opens(page, self.folder)())
        self.screen = self.face.screen()

    def send(self, press):
        self.face.press(press)
        self.screen = self.face.screen()
        return self

    def _parts(self):
        return [each for each in parts_of(self.screen | {"keys": None}) if isinstance(each, dict)]

    @property
    def buttons(self):
        """By name. A row's tool is named like 'The row's label: Delete'."""
        return {each["press"]["button"]: each for each in self._parts() if "button" in (each.get("press") or ())}

    @property
    def fields(self):
        """By label, and by 'The form's title: The label'."""
        return {each[key]: each for each in self._parts() if "example" in each for key in ("label", "name")}

    @property
    def text(self):
        return "\n".join(each for each in parts_of(self.screen) if isinstance(each, str))

    def blocks(self, kind):
        return [each for each in (*self.screen["blocks"], *self.screen["aside"]) if each["kind"] == kind]

    def press(self, *names):
        for name in names:
            assert name in self.buttons and not self.buttons[name]["off"], f"{name}: {list(self.buttons)}"
            self.send(self.buttons[name]["press"])
        return self

    def fill(self, label, text):
        """Returns what is said under the field."""
        self.send({"field": self.fields[label]["name"], "text": text})
        return self.fields.get(label, {}).get("problem", "")

    def upload(self, button, name, data):
        self.face.received = name, data
        return self.press(button)

    def type(self, *keys):
        for key in keys:
            self.send({"key": key})
        return self


class TeacherInChromium(TouchPage):
    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def fill(self, label, text):
        self.field(label).fill(text)
        self.field(label).blur()
        self.settle()

    def choose(self, label, option):
        self.field(label).select_option(label=option)
        self.settle()


@contextmanager
def _in_chromium(browser, server, faults, size, options):
    with running(server, faults) as url, device(browser, size, **options) as context:
        context.add_init_script(WATCH)
        teacher = TeacherInChromium(new_page(context, url), [])
        teacher.settle()
        yield teacher
        assert teacher.page.errors == []


@contextmanager
def teaching(browser, root, size=LAPTOP, **options):
    """The server of `teach`, in this process."""
    faults = []
    with (
        teaching_server(root, faults.extend, on_loopback()) as server,
        _in_chromium(browser, server, faults, size, options) as teacher,
    ):
        yield teacher


@contextmanager
def showing(browser, page, root=None, size=LAPTOP, **options):
    """One page in place of the home."""
    faults = []

    def open_(clock):
        face = Teacher(root or data_folder(), page).face
        return Backend(PressFilter(face), face.nav.account.store.close)

    with _in_chromium(browser, SoloServer(open_, faults.extend), faults, size, options) as teacher:
        yield teacher
