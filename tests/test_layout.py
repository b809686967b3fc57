"""The shape of the source, where import-linter cannot check it."""

import ast
from collections import Counter, defaultdict
from pathlib import Path

ROOT = Path(__file__).parent.parent
MODULES = [path for package in ("bot", "rules") for path in (ROOT / package).rglob("*.py")]


def test_no_folder_holds_more_than_fifteen_modules():
    sizes = Counter(path.parent for path in MODULES if path.stem != "__init__")
    assert len(sizes) > 10
    assert {folder: size for folder, size in sizes.items() if size > 15} == {}


def test_a_class_name_means_one_thing():
    homes = defaultdict(list)
    for path in MODULES:
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                homes[node.name].append(path)
    assert "Fight" in homes
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}
