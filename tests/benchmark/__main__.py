"""The benchmark: python -m tests.benchmark [PART ...]

Every figure is a ratio to a reference measured in the same run, or a size. Each part is a module beside this one with
a `measure(folder)` that yields figures. It needs a pseudo-terminal, so Linux or macOS.
"""

import compileall
import importlib
import os
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).parent
PARTS = sorted(path.stem for path in HERE.glob("*.py") if path.stem not in ("__main__", "tools"))


def main(names):
    if unknown := set(names) - set(PARTS):
        sys.exit(f"Unknown: {', '.join(unknown)}. The parts are: {', '.join(PARTS)}.")
    # An installed package has its bytecode, as the libraries here do; a checkout may not.
    compileall.compile_dir(HERE.parent.parent / "trainer", quiet=1)
    missed = 0
    for name in names or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["DEALER_TRAINER_HOME"] = str(Path(folder, "home"))
            for figure in importlib.import_module(f"tests.benchmark.{name}").measure(Path(folder)):
                met = figure.value <= figure.most
                missed += not met
                print(f"{'met   ' if met else 'MISSED'} {figure.what}: {figure.value:.2f} (at most {figure.most:g})")
                print(f"       {figure.detail}", flush=True)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
