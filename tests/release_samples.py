"""What the first release wrote, laid out as it was on its users' disks. See samples/release-1/README.md."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent / "samples" / "release-1"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


class Samples(NamedTuple):
    home: Path  # the data folder
    class_file: Path
    class_records: Path  # the folder of the class's three databases
    export: Path


def lay_out(home):
    """Fills the data folder `home`, and puts the class and the export beside it."""
    shutil.copytree(FOLDER / "home", home, dirs_exist_ok=True)
    for dump in list(home.rglob("*.sql")):
        with closing(sqlite3.connect(dump.with_suffix(".sqlite"))) as database:
            database.executescript(dump.read_text(encoding="utf-8"))
        dump.unlink()
    class_folder = shutil.copytree(FOLDER / "class", home.parent / "release-1-class")
    export = shutil.copyfile(FOLDER / "export.json", home.parent / "release-1-export.json")
    (records,) = (home / "classes").iterdir()
    return Samples(home, class_folder / "class.yaml", records, export)
