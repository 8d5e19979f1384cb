import re
from contextlib import closing

from tests.support.classes import PRACTICE, ROSTER, make_codes, write_class
from tests.support.trainees import Clock
from tests.support.written_rounds import run
from trainer.classroom.records import class_store, folder_of
from trainer.library.classes import load_class
from trainer.storage.codes import Codes


def owners(path, codes):
    class_ = load_class(path)
    with class_store(class_) as store, closing(Codes(folder_of(class_))) as kept:
        names = {each.key: each.name for each in store.trainees()}
        return [names.get(kept.owner(code)) for code in codes]


def test_each_student_gets_a_code_once_and_a_latecomer_changes_no_other(tmp_path):
    path = write_class(tmp_path, PRACTICE)
    codes = make_codes(path)
    assert make_codes(path) == []
    write_class(tmp_path, PRACTICE, roster=f"{ROSTER}Student D,004,\n")
    assert owners(path, codes + make_codes(path)) == ["Student A", "Student B", "Étudiante C", "Student D"]


def test_a_code_is_taken_in_any_case_and_spacing_but_only_in_its_own_class(tmp_path):
    path, other = write_class(tmp_path, PRACTICE), write_class(tmp_path / "other", PRACTICE, more="id: other\n")
    code = make_codes(path)[0]
    make_codes(other)
    typed = [code.lower(), f" {code.replace('-', ' ')} ", code[:-1], ""]
    assert owners(path, typed) == ["Student A", "Student A", None, None]
    assert owners(other, [code]) == [None]


def test_neither_a_code_nor_a_token_is_on_the_disk(tmp_path):
    with closing(Codes(tmp_path)) as codes:
        codes.give({"student-key": "ACDEF-HJKMN"})
        token = codes.sign_in("student-key")
    stored = b"".join(each.read_bytes() for each in tmp_path.glob("codes.sqlite*"))
    assert b"student-key" in stored
    assert [each for each in ("ACDEF", "HJKMN", token) if each.encode() in stored] == []


def test_a_reset_replaces_only_the_named_code(tmp_path):
    path = write_class(tmp_path, PRACTICE)
    old = make_codes(path)
    new = make_codes(path, "--reset", "student a", "--reset", "003")
    assert owners(path, old + new) == [None, "Student B", None, "Student A", "Étudiante C"]
    assert len(make_codes(path, "--reset", "all")) == 3
    assert owners(path, old + new) == [None] * 5


def test_a_mistyped_name_resets_nobody(tmp_path):
    path = write_class(tmp_path, PRACTICE)
    codes = make_codes(path)
    result = run("codes", path, "--reset", "Student A", "--reset", "Etudiante C")
    assert result.exit_code == 2
    assert "Did you mean 'Étudiante C'?" in result.stderr
    assert None not in owners(path, codes)


def test_a_sign_in_ends_on_signing_out_on_a_reset_and_after_twelve_hours(tmp_path):
    clock = Clock()
    with closing(Codes(tmp_path, clock)) as codes:
        tokens = [codes.sign_in(key) for key in "abc"]
        codes.sign_out(tokens[0])
        codes.give({"b": "ACDEF-HJKMN"})
        clock.now = 43_199
        assert list(map(codes.signed_in, tokens)) == [None, None, "c"]
        clock.now = 43_201
        assert codes.signed_in(tokens[2]) is None


def test_slips_hold_working_codes_and_escape_names(tmp_path):
    path, slips = write_class(tmp_path, PRACTICE, roster="name\n<i>Student A\n"), tmp_path / "slips.html"
    assert run("codes", path, "--html", slips, "--url", "https://class.example.com").exit_code == 0
    page = slips.read_text(encoding="utf-8")
    assert owners(path, re.findall(r'class="code">(.*?)<', page)) == ["<i>Student A"]
    assert "&lt;i&gt;Student A" in page
    assert "https://class.example.com" in page


def test_no_code_changes_when_its_slip_cannot_be_saved(tmp_path):
    path, slips = write_class(tmp_path, PRACTICE), tmp_path / "slips.html"
    codes = make_codes(path)
    slips.write_text("earlier slips")
    assert run("codes", path, "--reset", "all", "--html", slips).exit_code == 2
    assert slips.read_text() == "earlier slips"
    assert None not in owners(path, codes)


def test_asking_for_slips_when_everyone_has_a_code_says_how_to_get_them(tmp_path):
    path, slips = write_class(tmp_path, PRACTICE), tmp_path / "slips.html"
    codes = make_codes(path)
    said = " ".join(run("codes", path, "--html", slips).stdout.split())
    assert ("No slips are saved" in said, "--reset all" in said, slips.exists()) == (True, True, False)
    assert owners(path, codes) == ["Student A", "Student B", "Étudiante C"]
