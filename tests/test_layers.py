"""A folder imports only from those that are earlier in the list `LAYERS`, and never in a circle."""

import ast
from graphlib import TopologicalSorter

from tools.server import CHECKOUT

LAYERS = ["scoring", "", "play", "store", "history", "transfer", "web", "server pocket", "cli"]
MODULES = {
    ".".join(path.relative_to(CHECKOUT).with_suffix("").parts).removesuffix(".__init__"): path
    for package in ("scoring", "scorepad")
    for path in (CHECKOUT / package).rglob("*.py")
    if path.stem != "__main__"
}


def imports_of(module):
    found = set()
    for node in ast.walk(ast.parse(MODULES[module].read_bytes())):
        if isinstance(node, ast.ImportFrom):
            named = [f"{node.module}.{alias.name}" for alias in node.names]
            found |= {name if name in MODULES else node.module for name in named}
        elif isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
    return found & MODULES.keys()


def folder(module):
    name = "scoring" if module.startswith("scoring") else f"{module}.".split(".")[1]
    return name if name in " ".join(LAYERS).split() else ""


def layer(module):
    return next(n for n, names in enumerate(LAYERS) if folder(module) in names.split(" "))


def test_a_folder_imports_only_from_those_earlier_in_the_list():
    pairs = [(one, other) for one in MODULES for other in imports_of(one)]
    assert [(a, b) for a, b in pairs if folder(a) != folder(b) and layer(b) >= layer(a)] == []


def test_migrations_import_nothing_of_the_app():
    """They must do the same to a released database, whatever becomes of the code."""
    migrations = [module for module in MODULES if module.startswith("scorepad.store.migrations.")]
    assert "scorepad.store.migrations.env" in migrations
    assert [(one, other) for one in migrations for other in imports_of(one)] == []


def test_no_imports_go_in_a_circle():
    order = TopologicalSorter({module: imports_of(module) for module in MODULES}).static_order()
    assert set(order) == MODULES.keys()
