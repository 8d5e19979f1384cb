"""Data flows one way: rules, then formats, then practice, then faces."""

import ast
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "trainer"
LAYERS = ["rules", "formats", "practice", "classroom", "faces"]


def imports(layer):
    for path in (PACKAGE / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module


@pytest.mark.parametrize("layer", LAYERS[:-1])
def test_a_layer_imports_nothing_above_it_and_no_screen_library(layer):
    above = (*(f"trainer.{name}" for name in LAYERS[LAYERS.index(layer) + 1 :]), "textual", "rich", "click")
    assert [name for name in imports(layer) if name.startswith(above)] == []


def test_the_rules_use_the_standard_library_only_with_no_clock_chance_or_io():
    outside = {name.split(".")[0] for name in imports("rules")} - {"trainer"}
    assert outside <= sys.stdlib_module_names - {"time", "datetime", "random", "os", "sys", "io", "pathlib", "sqlite3"}
    assert outside
