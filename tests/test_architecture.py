"""Data flows one way, and the game does no I/O."""

import ast
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "trainer"
LAYERS = [
    "game", "grading", "text", "audit", "formats", "library", "practice", "storage", "desk", "classroom", "reports",
    "faces",
]  # fmt: skip
WITHOUT_IO = LAYERS[:4]


def imports(layer):
    for path in (PACKAGE / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module


def test_every_folder_is_a_layer():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS[:-1])
def test_a_layer_imports_nothing_above_it_and_no_screen_library(layer):
    above = (*(f"trainer.{name}" for name in LAYERS[LAYERS.index(layer) + 1 :]), "textual", "rich", "click")
    assert [name for name in imports(layer) if name.startswith(above)] == []


@pytest.mark.parametrize("layer", WITHOUT_IO)
def test_the_core_uses_the_standard_library_only_with_no_clock_chance_or_io(layer):
    outside = {name.split(".")[0] for name in imports(layer)} - {"trainer"}
    assert outside <= sys.stdlib_module_names - {"time", "datetime", "random", "os", "sys", "io", "pathlib", "sqlite3"}
    assert outside
