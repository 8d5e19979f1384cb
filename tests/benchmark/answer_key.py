"""`key --json` on a large pack, against merely loading the file."""

import subprocess
import sys
from functools import partial

from tests.benchmark.tools import TRAINER, Figure, in_turns, processor_seconds_of

LOAD = "import sys, yaml; yaml.load(open(sys.argv[1], 'rb'), Loader=yaml.CSafeLoader)"


def measure(folder):
    def pack(count, seats):
        path = folder / f"{count}-{seats}.yaml"
        with path.open("wb") as file:
            options = ["--seed", "1", "--level", "1", "--count", str(count), "--seats", str(seats)]
            subprocess.run([*TRAINER, "generate", *options], stdout=file, check=True)
        return path

    def key(path):
        return partial(processor_seconds_of, [*TRAINER, "key", path, "--json"])

    for seats in (1, 7):
        large = pack(10_000, seats)
        ours, load = in_turns(key(large), partial(processor_seconds_of, [sys.executable, "-c", LOAD, large]), times=5)
        detail = f"{ours:.2f} s of processor time against {load:.2f} s, {large.stat().st_size / 1e6:.1f} MB"
        yield Figure(f"key --json on 10,000 {seats}-seat scenarios / CSafeLoader", ours / load, 1.3, detail)
    whole, quarter = in_turns(key(large), key(pack(2_500, 7)), times=5)
    detail = f"{whole:.2f} s for 10,000 against {quarter:.2f} s for 2,500"
    yield Figure("key --json, time for each scenario at 10,000 / at 2,500", whole / quarter / 4, 1.15, detail)
