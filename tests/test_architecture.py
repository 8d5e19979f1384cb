"""Data flows one way, the game does no I/O, storage has all the SQL, and a name means one thing."""

import ast
import re
import sys
from collections import Counter
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "trainer"
LAYERS = [
    "game", "grading", "text", "audit", "formats", "library", "practice", "storage", "trainee", "classroom", "reports",
    "teaching", "pages", "faces",
]  # fmt: skip
WITHOUT_IO = LAYERS[:4]
ALLOWED = {"reports": {"rich.cells"}}  # it only measures how wide text is
MOST_POSITIONAL = 6
SQL = re.compile(r"\b(SELECT|INSERT|UPDATE|DELETE|CREATE|ALTER|DROP|PRAGMA) \S")
UNNAMED_COLUMNS = re.compile(r"(SELECT( DISTINCT)?|,)\s+(\w+\.)?\*|\bINTO\s+\S+\s+(VALUES|SELECT)")


def module_name(path):
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")


MODULES = {module_name(path): path for path in sorted(PACKAGE.rglob("*.py"))}


@cache
def nodes_of(module):
    return list(ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8"))))


@pytest.fixture(scope="module", autouse=True)
def forgotten_afterwards():
    """Or the garbage collector would look at every node again and again during later tests."""
    yield
    nodes_of.cache_clear()


def nodes(*kinds):
    return [(name, node) for name in MODULES for node in nodes_of(name) if isinstance(node, kinds)]


def imported_by(module):
    """Wherever the import stands: at the top, in a function, or under TYPE_CHECKING."""
    for node in nodes_of(module):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            for alias in node.names:
                yield whole if (whole := f"{node.module}.{alias.name}") in MODULES else node.module


def is_in(module, layer):
    return module.split(".")[1:2] == [layer]


def imports(layer):
    return {name for module in MODULES if is_in(module, layer) for name in imported_by(module)}


def texts():
    """Each string with its place. An f-string comes whole, with {} for what is put in."""
    for module, node in nodes(ast.Constant, ast.JoinedStr):
        parts = node.values if isinstance(node, ast.JoinedStr) else [node]
        yield (
            module,
            node.lineno,
            "".join(str(part.value) if isinstance(part, ast.Constant) else "{}" for part in parts),
        )


def test_every_folder_is_a_layer():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS[:-1])
def test_a_layer_imports_nothing_above_it_and_no_screen_library(layer):
    above = (*(f"trainer.{name}" for name in LAYERS[LAYERS.index(layer) + 1 :]), "textual", "rich", "click")
    assert [name for name in imports(layer) - ALLOWED.get(layer, set()) if name.startswith(above)] == []


@pytest.mark.parametrize("layer", WITHOUT_IO)
def test_the_core_uses_no_clock_chance_or_io_and_no_library_but_that_of_its_values(layer):
    outside = {name.split(".")[0] for name in imports(layer)} - {"trainer", *["msgspec"] * (layer == "game")}
    assert outside <= sys.stdlib_module_names - {"time", "datetime", "random", "os", "sys", "io", "pathlib", "sqlite3"}
    assert outside


def test_no_modules_import_each_other_in_a_circle():
    graph = {module: set(imported_by(module)) & set(MODULES) for module in MODULES}
    order = list(TopologicalSorter(graph).static_order())  # its CycleError names the circle
    assert order.index("trainer.game.cards") < order.index("trainer.game.hands")


def test_only_storage_has_sql_or_touches_a_database():
    found = {module for module, _, text in texts() if SQL.search(text)}
    found |= {module for module, node in nodes(ast.Attribute) if node.attr == "database"}
    found |= {module for module in MODULES if {"sqlite3", "trainer.storage.database"} & set(imported_by(module))}
    assert "trainer.storage.store" in found
    assert [module for module in found if not is_in(module, "storage")] == []


def test_sql_names_its_columns():
    assert [each for each in texts() if SQL.search(each[2]) and UNNAMED_COLUMNS.search(each[2])] == []


def test_no_public_class_name_has_two_meanings():
    homes = {}
    for module, node in nodes(ast.ClassDef):
        if not node.name.startswith("_"):
            homes.setdefault(node.name, []).append(module)
    assert {name: modules for name, modules in homes.items() if len(modules) > 1} == {}


def test_a_long_call_uses_keywords():
    assert [f"{module}:{node.lineno}" for module, node in nodes(ast.Call) if len(node.args) > MOST_POSITIONAL] == []


def test_a_value_that_holds_a_function_is_seen_by_the_garbage_collector():
    values = [node for _, node in nodes(ast.ClassDef) if "Value" in map(ast.unparse, node.bases)]
    fields = [(node, each) for node in values for each in node.body if isinstance(each, ast.AnnAssign)]
    holders = {node for node, field in fields if "Callable" in ast.unparse(field.annotation)}
    assert "Button" in {node.name for node in holders}
    assert [node.name for node in holders if "gc=True" not in map(ast.unparse, node.keywords)] == []


def test_no_test_imports_another():
    tests = (ast.parse(path.read_text(encoding="utf-8")) for path in (PACKAGE.parent / "tests").rglob("*.py"))
    found = [ast.unparse(node) for tree in tests for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    assert any("tests.support." in line for line in found)
    assert [line for line in found if re.search(r"^from tests\b.*[. ]test_", line)] == []


def test_no_folder_has_more_than_twenty_modules():
    folders = Counter(path.parent for path in PACKAGE.rglob("*.py") if path.name != "__init__.py")
    assert [(folder.name, modules) for folder, modules in folders.items() if modules > 20] == []


def test_the_browsers_side_needs_no_server_command_line_or_thread():
    """Also by way of whatever it imports, so that it can run inside a browser."""
    found, left = set(), [module for module in MODULES if module.startswith("trainer.faces.browser")]
    while left:
        found.add(module := left.pop())
        left += set(imported_by(module)) - found if module in MODULES else ()
    assert "trainer.storage.store" in found
    barred = ("aiohttp", "click", "threading", "asyncio", "concurrent", "queue", "textual", "trainer.faces.server")
    assert [name for name in found if name.startswith((*barred, "trainer.faces.cli"))] == []
