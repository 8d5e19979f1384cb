import ast
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[2]


def imported(path):
    """Even inside a function, or only for the type checker."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))


def test_the_screens_import_each_other_in_no_circle():
    paths = (ROOT / "trainer" / "faces" / "tui").rglob("*.py")
    graph = {".".join(path.relative_to(ROOT).with_suffix("").parts): set(imported(path)) for path in paths}
    order = list(TopologicalSorter(graph).static_order())  # raises CycleError, naming the circle
    assert order.index("trainer.faces.tui.base") < order.index("trainer.faces.tui.app")
