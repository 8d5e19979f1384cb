"""The pass in a slip's QR code is for a student's first sign-in."""

import asyncio
import hashlib
import sqlite3
from contextlib import closing

from tests.support.classes import PRACTICE, served, write_class
from tests.support.http_client import client
from tests.support.link_client import LinkClient
from tests.support.release_samples import expected, lay_out
from tests.support.servers import class_in_process
from tests.support.slips import make_slips
from trainer.storage.codes import Codes
from trainer.storage.database import Database

STORED = expected(2)["class"]


async def scan(browser, slip):
    return (await browser.post("/", data={"pass": slip.scanned}, allow_redirects=False)).status


def test_a_pass_lets_one_browser_in_and_never_leads_to_another_students_menu(tmp_path):
    path = write_class(tmp_path, PRACTICE)

    async def scene(url, a, b, _):
        async with client(url) as one, client(url) as other:
            assert [await scan(one, a), await scan(one, a), await scan(other, a)] == [303, 303, 403]
            assert [await scan(other, b), await scan(other, a)] == [303, 403]

    with served(path) as (url, _):
        asyncio.run(scene(url, *make_slips(path, url)))


def test_a_sign_in_that_cannot_be_saved_says_so_and_a_sign_out_holds(tmp_path, monkeypatch):
    path = write_class(tmp_path, PRACTICE)
    a, b, _ = make_slips(path, "127.0.0.1")

    async def scene():
        async with class_in_process(path) as (one, other):
            line = await LinkClient.open(one, a.code)
            monkeypatch.setattr(Database, "write", lambda *_: None)
            reply = await other.post("/", data={"code": b.code})
            assert (reply.status, "Tell your instructor" in await reply.text()) == (503, True)
            reply = await one.get("/", cookies={f"dealer-out-{line.who}": "yes"})
            assert "code on your slip" in await reply.text()

    asyncio.run(scene())


def test_a_new_slip_has_a_new_pass(tmp_path):
    with closing(Codes(tmp_path)) as codes:
        codes.give({"a": "ACDEF-HJKMN"}, {"a": "first"})
        codes.sign_in("a")
        codes.give({"a": "ACDEF-HJKMP"}, {"a": "second"})
        assert [codes.bearer("first"), codes.bearer("first", spent=True), codes.bearer("second")] == [None, None, "a"]


def test_an_unused_pass_of_version_2_works_once(home):
    with closing(Codes(lay_out(home, 2).class_records)) as codes:
        key = codes.owner(STORED["codes"][0])
        assert codes.bearer(STORED["pass"]) == key is not None
        codes.sign_in(key)
        assert codes.bearer(STORED["pass"]) is None


def test_a_sign_in_of_version_2_goes_on_and_its_pass_is_spent(home):
    folder = lay_out(home, 2).class_records
    with closing(sqlite3.connect(folder / "codes.sqlite")) as stored, stored:
        ((key,),) = stored.execute("SELECT trainee FROM passes")
        stored.execute("INSERT INTO sign_ins VALUES (?, ?, 200, 1)", (hashlib.sha256(b"token").hexdigest(), key))
    with closing(Codes(folder, lambda: 100)) as codes:
        assert (codes.signed_in("token"), codes.owner(STORED["codes"][0])) == (key, key)
        assert codes.bearer(STORED["pass"]) is None
