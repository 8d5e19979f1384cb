"""What earlier releases wrote, laid out as it was on their users' disks. Each folder of samples has a README.md."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

SAMPLES = Path(__file__).parents[1] / "samples"
FOLDER = SAMPLES / "release-1"


def expected(release):
    return json.loads((SAMPLES / f"release-{release}" / "expected.json").read_text(encoding="utf-8"))


EXPECTED = expected(1)


class Samples(NamedTuple):
    home: Path  # the data folder
    class_file: Path
    class_records: Path  # the folder of the class's databases
    export: Path


def lay_out(home, release=1):
    """Fills the data folder `home`, and puts the class and the export beside it."""
    folder = SAMPLES / f"release-{release}"
    shutil.copytree(folder / "home", home, dirs_exist_ok=True)
    for dump in list(home.rglob("*.sql")):
        with closing(sqlite3.connect(dump.with_suffix(".sqlite"))) as database:
            database.executescript(dump.read_text(encoding="utf-8"))
        dump.unlink()
    class_folder = shutil.copytree(folder / "class", home.parent / f"{folder.name}-class")
    export = shutil.copyfile(folder / "export.json", home.parent / f"{folder.name}-export.json")
    (records,) = (home / "classes").iterdir()
    return Samples(home, class_folder / "class.yaml", records, export)


def counted_mistakes(progress):
    """In order. Their names are left out, as wording may change from one release to the next."""
    return [(each["id"], each["count"]) for each in progress["mistakes"]]
