"""What the import contracts in `pyproject.toml` can't say."""

import ast
import graphlib

from tests.helpers import ROOT

PACKAGE = ROOT / "python" / "kitchen"
TREES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): (
        ast.parse(path.read_bytes())
    )
    for path in PACKAGE.rglob("*.py")
}


def imports_of(tree):
    """Late imports and those for types count too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                whole = f"{node.module}.{alias.name}"
                yield whole if whole in TREES or "kitchen" not in whole else node.module


def test_no_modules_import_each_other_in_a_circle():
    graph = {name: set(imports_of(tree)) - {name} for name, tree in TREES.items()}
    assert set(graphlib.TopologicalSorter(graph).static_order()) >= set(TREES)


def private_names(tree):
    """The private modules of Textual that it imports, and the private attributes it never defines."""
    nodes = [*ast.walk(tree)]
    used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    defined = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    imported = {name for name in imports_of(tree) if name.startswith("textual") and "._" in name}
    return imported, {name for name in used | defined if name[0] == "_" and name[-1] != "_"}


def test_one_module_uses_textuals_private_parts():
    from textual.app import App
    from textual.screen import Screen

    textuals = {*dir(App()), *dir(Screen()), *dir(App().driver_class)}
    found = {}
    for name, tree in TREES.items():
        imported, attributes = private_names(tree)
        has_textual = name.startswith(("kitchen.ui", "kitchen.server")) or name.endswith(".table")
        if private := imported | (attributes & textuals if has_textual else set()):
            found[name] = private
    assert [*found] == ["kitchen.ui.textual_patches"], found


def test_no_file_is_read_or_written_in_the_systems_own_encoding():
    """That is not UTF-8 on Windows."""
    folders = ("python", "tests", "scripts", "benches", "examples")
    lacking = [
        f"{path}:{call.lineno}"
        for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py"))
        for call in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute)
        if (call.func.attr, len(call.args)) in (("read_text", 0), ("write_text", 1))
        if not call.keywords and ast.unparse(call.func.value) != "settings"
    ]
    assert lacking == []
