import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.teaching import Teacher
from tests.support.teaching_files import CLASS, HOUSE, PACK, ROSTER, check_pack, write
from trainer.classroom.records import folder_of
from trainer.formats import places
from trainer.formats.houses.reader import known_houses, load_house
from trainer.formats.problems import Unusable
from trainer.formats.standards import Standards, load_standards
from trainer.library import finding, own_files
from trainer.library.classes import load_class
from trainer.storage.store import FILE_NAME, Store
from trainer.teaching import listing
from trainer.teaching.folder import TeachingFolder

SHEET = "round,dealer,seat,bet,cards,play\n1,9 8,1,10,10 9,stand\n"
needs_links = pytest.mark.skipif(sys.platform == "win32", reason="Windows lets few users make a link")


def names(folder, kind):
    return [path.relative_to(folder.root).as_posix() for path in folder.files(kind)]


def test_files_are_known_by_what_they_hold_and_broken_ones_by_their_folder(home):
    files = {
        "classes/pack.yml": PACK,
        "old/term/rounds.csv": SHEET,
        "old/unclosed.yaml": "title: [a\nscenarios:\n",
        "packs/broken.yaml": "[",
        "packs/house.yaml": HOUSE,
        "houses/empty.yaml": "",
        "spring.yaml": CLASS,
        "standards.yaml": "school: Ours\n",
        "students.csv": ROSTER,
        "other.yaml": "name: build\njobs: none\n",
        ".hidden/pack.yaml": PACK,
        "packs/_received/pack.yaml": PACK,
        "removed/1/pack.yaml": PACK,
    }
    for name, text in files.items():
        write(home / name, text)
    folder = TeachingFolder()
    assert names(folder, "pack") == list(files)[:4]
    assert names(folder, "house") == ["houses/empty.yaml", "packs/house.yaml"]
    assert (names(folder, "class"), names(folder, "standards")) == (["spring.yaml"], ["standards.yaml"])
    stamp = folder.stamp()
    write(home / "classes" / "spring-0123abcd" / FILE_NAME, "results")
    assert folder.stamp() == stamp
    write(home / "spring.yaml", HOUSE)
    assert folder.stamp() != stamp
    assert names(folder, "class") == []


def test_a_huge_folder_is_looked_through_from_the_top_and_its_own_folders_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(listing, "MOST_ENTRIES", 5)
    for name in ("top.yaml", "a/b/c/d/e/deep.yaml", "packs/b/c/d/e/f/deep.yaml"):
        write(tmp_path / name, PACK)
    assert names(TeachingFolder(tmp_path), "pack") == ["packs/b/c/d/e/f/deep.yaml", "top.yaml"]


@pytest.mark.parametrize(
    ("kind", "title", "name"),
    [
        ("pack", "Ann's week: 1/2", "packs/anns-week-1-2.yaml"),
        ("pack", "../../<b>", "packs/b.yaml"),
        ("pack", " .. ", "packs/pack.yaml"),
        ("class", "CON", "classes/con-2.yaml"),
        ("class", "हिंदी 百家", "classes/हिंदी-百家.yaml"),
        ("house", "百" * 500, f"houses/{'百' * 20}.yaml"),
        ("house", "Hand held", "houses/hand-held-2.yaml"),
        ("pack", "1 Starter", "packs/1-starter-2.yaml"),
        ("pack", "Whole course", "packs/whole-course-2.yaml"),
        ("pack", "my pack", "packs/my-pack-2.yaml"),
    ],
)
def test_any_title_gives_a_safe_name_that_hides_no_other(home, kind, title, name):
    write(home / "packs" / "old" / "My_Pack.YML", PACK)
    folder = TeachingFolder()
    assert folder.new_path(kind, title) == folder.root / name
    assert folder.new_path(kind, title) != folder.root / name


def test_an_upload_is_kept_as_it_is_under_a_free_name(home):
    folder = TeachingFolder()
    added = [folder.add("pack", name, PACK.encode()) for name in ("C:\\x\\Mine.YML", "../mine.yaml.txt")]
    assert [path.name for path in added] == ["mine.yml", "mine-2.yaml"]
    assert [path.read_text() for path in folder.files("pack")] == [PACK, PACK]


def test_files_name_one_another_so_that_commands_find_them_and_their_users_are_known(tmp_path):
    folder = TeachingFolder(tmp_path / "work")
    house, pack, class_ = (folder.new_path(kind, "Ours") for kind in ("house", "pack", "class"))
    roster = folder.add("class", "students.csv", ROSTER.encode())
    write(house, HOUSE)
    write(pack, f"house: {folder.name_from(pack, house)}\n{PACK}")
    lesson = folder.name_from(class_, finding.lessons()[2])
    write(class_, f"{CLASS}  - pack: {folder.name_from(class_, pack)}\n  - pack: {lesson}\n")
    assert [each.pack.path.resolve() for each in load_class(class_).assignments[1:]] == [pack, finding.lessons()[2]]
    assert [folder.users_of(each) for each in (house, pack, roster, class_)] == [[pack, class_], [class_], [class_], []]


def test_a_name_has_only_letters_that_the_file_system_has(monkeypatch):
    monkeypatch.setattr("sys.getfilesystemencoding", lambda: "ascii")
    assert [TeachingFolder().new_path("pack", each).name for each in ("Zoë 1", "週")] == ["zo-1.yaml", "pack.yaml"]


def test_a_deleted_file_can_be_put_back_but_never_over_another(home):
    folder, path = TeachingFolder(), write(home / "packs" / "mine.yaml", PACK)
    folder.delete(path)
    assert folder.files("pack") == finding.own_packs() == []
    write(path, "title: Another\n")
    (deleted,) = folder.bin.files("pack")
    with pytest.raises(Unusable, match="taken its name"):
        folder.bin.put_back(deleted)
    path.unlink()
    folder.bin.put_back(deleted)
    assert (path.read_text(), folder.bin.files("pack")) == (PACK, [])


def test_after_a_restart_the_bin_has_each_kind_with_the_latest_first(home):
    texts = {"a/one.yaml": "title: First\nscenarios: []", "two.csv": SHEET, "packs/bad.yaml": "[", "h.yml": HOUSE}
    for name, text in texts.items():
        TeachingFolder().delete(write(home / name, text))
    folder = TeachingFolder()
    assert [each.title for each in folder.bin.files("pack")] == ["bad", "two", "First"]
    assert folder.new_path("pack", "Bad").name == "bad-2.yaml"
    for each in (*folder.bin.files("pack"), *folder.bin.files("house")):
        folder.bin.put_back(each)
    assert {name: (home / name).read_text() for name in texts} == texts


@needs_links
def test_a_bin_that_leads_outside_is_neither_listed_nor_filled(tmp_path):
    path = write(tmp_path / "work" / "mine.yaml", PACK)
    write(tmp_path / "other" / "1" / "theirs.yaml", PACK)
    (tmp_path / "work" / ".deleted").symlink_to(tmp_path / "other")
    folder = TeachingFolder(tmp_path / "work")
    assert folder.bin.files("pack") == []
    with pytest.raises(Unusable, match="outside the folder"):
        folder.delete(path)


def test_a_file_outside_is_neither_opened_nor_deleted(tmp_path):
    folder, outside = TeachingFolder(tmp_path / "work"), write(tmp_path / "work-2" / "pack.yaml", PACK)
    for act in (folder.delete, lambda path: folder.open(path, check_pack)):
        with pytest.raises(Unusable, match="outside the folder"):
            act(outside)


NAMING = {
    "house": (f"house: NAME\n{PACK}", "x.yaml", HOUSE),
    "house without its suffix": (f"house: STEM\n{PACK}", "x.yaml", HOUSE),
    "based_on": ("based_on: NAME\n", "x.yaml", HOUSE),
    "roster": (CLASS.replace("students.csv", "NAME"), "x.csv", ROSTER),
    "standards": (f"{CLASS}standards: NAME\n", "x.yaml", "school: Ours\n"),
    "pack": (CLASS.replace("starter", "NAME"), "x.yaml", PACK),
    "sheet": (CLASS.replace("starter", "NAME"), "x.csv", SHEET),
    "folder of packs": (CLASS.replace("starter", "STEM"), "x/pack.yaml", PACK),
}


@needs_links
@pytest.mark.parametrize("route", ["../other/", "ABSOLUTE/", "link/"])
@pytest.mark.parametrize("what", NAMING)
def test_a_file_outside_gets_one_message_whether_or_not_it_exists(tmp_path, what, route):
    (text, name, content), folder = NAMING[what], TeachingFolder(tmp_path / "work")
    route = route.replace("ABSOLUTE", str(tmp_path / "other"))
    write(folder.root / "students.csv", ROSTER)
    (folder.root / "link").symlink_to(tmp_path / "other")
    path = write(folder.root / "mine.yaml", text.replace("NAME", route + name).replace("STEM", f"{route}x"))
    with folder.confined(), ThreadPoolExecutor() as threads:
        missing = own_files.lint(path)
        write(tmp_path / "other" / name, content)
        assert threads.submit(own_files.lint, path).result() == missing
    assert [places.OUTSIDE[0] in each.cause for each in missing] == [True]
    assert own_files.lint(path) == []


@needs_links
def test_a_link_or_a_detour_does_not_lead_outside(tmp_path):
    folder = TeachingFolder(tmp_path / "work")
    own, links = write(folder.root / "packs" / "own.yaml", PACK), []
    for name, content in (("pack.yaml", PACK), ("sheet.csv", SHEET)):
        links.append(own.with_name(name))
        links[-1].symlink_to(write(tmp_path / "other" / name, content))
    with folder.confined():
        assert folder.files("pack") == finding.find_files("packs", folder.root) == [own]
        for path in (*links, tmp_path / "other" / ".." / "work" / "packs" / "own.yaml"):
            assert [each.cause for each in own_files.lint(path)] == [places.OUTSIDE[0]]


def test_another_folder_has_the_built_in_files_and_the_results_but_not_what_is_installed(tmp_path, home):
    write(home / "houses" / "ours.yaml", HOUSE)
    write(home / "packs" / "mine.yaml", PACK)
    write(home / "standards.yaml", "school: Ours\n")
    folder = TeachingFolder(tmp_path / "work")
    write(folder.root / "students.csv", ROSTER)
    with folder.confined():
        assert ("ours" in known_houses(), finding.own_packs(), load_standards()) == (False, [], Standards())
        assert load_house("uk") == load_house("uk", places.BUILT_IN)
        results = folder_of(load_class(write(folder.root / "spring.yaml", CLASS))) / FILE_NAME
        Store(results).close()
    assert results.is_relative_to(home)
    assert results.is_file()


def test_drawing_a_page_looks_through_the_folder_once_and_the_next_drawing_sees_a_new_file(tmp_path, monkeypatch):
    teacher, looks, candidates = Teacher(tmp_path).press("Packs"), [], listing.candidates
    monkeypatch.setattr(listing, "candidates", lambda root: looks.append(root) or candidates(root))
    write(tmp_path / "packs" / "new.yaml", PACK)
    assert teacher.face.tick()
    looks.clear()
    assert teacher.face.screen()["blocks"] != teacher.screen["blocks"]
    assert len(looks) == 1
    assert not teacher.face.tick()
