"""An assignment does not go on past an answer that is not saved."""

import asyncio
import re
import shutil
import subprocess

import pytest

from tests.support.classes import EXAM, ClassTime, account_of, make_codes, press, saved, served, write_class
from tests.support.http_client import PATIENCE, client
from tests.support.link_client import PROCEED, LinkClient, act, seat
from tests.support.written_rounds import run
from trainer.classroom.changes import StudentRecord
from trainer.faces.browser.face import BrowserFace
from trainer.formats.problems import Unusable

TIMED = "{title: Final, pack: two.yaml, mode: exam, pass_mark: 50, minutes: 10}"
WAIT = "Please wait"


def refuse_writes(database, refuses=True):
    database.read(f"PRAGMA query_only = {int(refuses)}")


def test_a_last_answer_that_is_not_saved_shows_no_result_and_takes_no_press(tmp_path):
    path = write_class(tmp_path, EXAM)
    with account_of(path) as account:
        press(account.attempt(account.class_.assignments[0]), ".1sos1x.1sos1")
        face = BrowserFace(account)
        refuse_writes(account.store.database)
        for each in (act("take"), PROCEED, PROCEED, {"button": "Leave at once"}):
            face.press(each)
            scene = face.visit.scene()
            assert (face.screen()["title"], scene.table, scene.results) == (WAIT, None, None)
        assert (len(saved(path)), face.tick(), bool(account.waiting_to_save)) == (7, False, True)
        refuse_writes(account.store.database, refuses=False)
        assert (face.tick(), len(saved(path))) == (True, 8)
        face.screen()
        face.press(PROCEED)
        result = face.screen()["blocks"][0]
        assert (result["figure"], result["lines"][0]) == ("0%", "0 of 2 correct.")


def test_no_attempt_starts_or_goes_on_while_the_classs_clock_is_stopped(tmp_path):
    path, clock = write_class(tmp_path, TIMED), ClassTime()
    with account_of(path, clock=clock) as account, account_of(path, 1, clock=clock) as other:
        press(account.attempt(final := account.class_.assignments[0]), ".1")
        face, clock.stopped = BrowserFace(account), True
        face.press(act("move-on"))
        assert (face.screen()["title"], saved(path)) == (WAIT, [])
        with pytest.raises(Unusable):
            other.attempt(final)


def test_a_change_that_the_instructor_was_told_had_failed_is_not_made_later(tmp_path):
    with account_of(write_class(tmp_path, "{title: The shuffle, check_off: yes}")) as account:
        record, (shuffle,) = StudentRecord(account.store, account.class_, account.trainee), account.class_.assignments
        refuse_writes(account.store.database)
        with pytest.raises(Unusable):
            record.tick(shuffle, done=True)
        refuse_writes(account.store.database, refuses=False)
        account.keep_up()
        assert (account.trouble, record.standing(shuffle).done) == ("", False)


@pytest.fixture
def small_disk(home):
    home.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", home]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True, check=False).returncode:
        pytest.skip("only root on Linux can make a small file system")
    yield home
    subprocess.run(["umount", "--lazy", home], check=True)


def fill(filler):
    with pytest.raises(OSError, match="No space"), filler.open("ab", 0) as file:
        while True:
            file.write(bytes(4096))


def test_on_a_full_disk_the_class_waits_the_instructor_is_told_and_nothing_is_lost(tmp_path, small_disk, capfd):
    path, filler = write_class(tmp_path, TIMED), small_disk / "filler"
    codes = make_codes(path)
    own = re.search(r"\w{5}-\w{5}", run("codes", path, "--instructor").stdout)[0]

    async def until(happened):
        async with asyncio.timeout(PATIENCE):
            while not await happened():
                await asyncio.sleep(0.2)

    async def scene(url):
        async with client(url) as one, client(url) as other, client(url) as instructor:

            async def trouble():
                return (await (await instructor.get("/instructor/term")).json())["trouble"]

            async def all_saved():
                return not await trouble()

            await instructor.post("/instructor", data={"code": own})
            stays, goes = await LinkClient.open(one, codes[0]), await LinkClient.open(other, codes[1])
            for line in (stays, goes):
                await line.press("Final", "Start attempt 1 of 1", PROCEED, seat(1))
            fill(filler)
            await asyncio.gather(*(line.press(act("move-on")) for line in (stays, goes)))
            assert [line.screen["title"] for line in (stays, goes)] == [WAIT, WAIT]
            await goes.socket.close()
            await until(trouble)
            assert "the disk is full" in await trouble()
            student = (await (await instructor.get("/instructor/term")).json())["rows"][0]["key"]
            reset = await instructor.post("/instructor/change", data={"student": student, "kind": "code"})
            again = await other.post("/instructor", data={"code": own})
            assert (reset.status, again.status, "the disk is full" in await again.text()) == (503, 503, True)
            filler.unlink()
            await stays.wait(lambda: stays.screen["kind"] == "table")
            await until(all_saved)
            assert (await other.post("/", data={"code": codes[0]})).ok  # as the reset was refused

    with served(path) as (url, server):
        asyncio.run(scene(url))
        server.kill()
        server.wait(PATIENCE)
    assert sorted(saved(path)) == [("Student A", "right"), ("Student B", "right")]
    told = capfd.readouterr().err
    assert (told.count("Answers cannot be saved: the disk is full"), "Traceback" in told) == (1, False)
