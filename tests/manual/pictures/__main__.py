"""`python -m tests.manual.pictures` takes all of docs/pictures/ again. Give it `.svg` or a name to take fewer."""

import sys

from tests.manual.pictures.camera import FOLDER, names, take
from tests.support.chromium import chromium

wanted = [name for name in names() if any(part in name for part in sys.argv[1:] or [""])]
for name in wanted:
    if name.endswith(".svg"):
        (FOLDER / name).write_bytes(take(name))
if in_a_browser := [name for name in wanted if name.endswith(".png")]:
    with chromium() as browser:
        for name in in_a_browser:
            (FOLDER / name).write_bytes(take(name, browser))
