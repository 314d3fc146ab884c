"""Shared code names no help desk: what is true of one is declared in its own folder."""

import ast
import re
from pathlib import Path

import ticket_assets
from ticket_assets import vendors
from ticket_assets.build.project import PROJECT_DIR
from ticket_assets.cli.commands import init

_PACKAGE = Path(ticket_assets.__file__).parent
_NAMES = "|".join([*vendors.help_desks(), "jira", "help.?scout"])
_NAME = re.compile(rf"(?<![a-z])(?i:{_NAMES})(?![a-z])")
_SQL_COMMENT = re.compile(r"\{#.*?#\}|--[^\n]*|/\*.*?\*/", re.DOTALL)


def _python_words(text):
    """Identifiers and strings, other than docstrings and the help of a command's options."""
    nodes = list(ast.walk(ast.parse(text)))
    prose = {node.value for node in nodes if isinstance(node, ast.Expr)}
    prose |= {node.value for node in nodes if isinstance(node, ast.keyword) and node.arg == "help"}
    fields = (value for node in nodes if node not in prose for _, value in ast.iter_fields(node))
    return " ".join(value for value in fields if isinstance(value, str))


def _named(root, pattern, own, words):
    found = set()
    for path in root.glob(pattern):
        name = path.relative_to(root).as_posix()
        if not name.startswith(own) and _NAME.search(text := path.read_text(encoding="utf-8")):
            found |= {(name, desk) for desk in _NAME.findall(words(text))}
    return found


def test_shared_python_names_no_help_desk():
    own = ("sandbox/", *(f"vendors/{name}/" for name in vendors.names()))
    # There it is a usual name for a field that holds a Salesforce account's id, in any help desk.
    assert _named(_PACKAGE, "**/*.py", own, _python_words) == {("cli/doctor/sources.py", "sfdc")}


def test_shared_sql_names_no_help_desk():
    own = ("macros/vendors/", "macros/registry.sql", *(f"models/staging/{name}/" for name in vendors.names()))
    for pattern in ("models/**/*.sql", "macros/**/*.sql"):
        assert _named(PROJECT_DIR, pattern, own, lambda text: _SQL_COMMENT.sub(" ", text)) == set()


def test_one_help_desk_is_the_default_and_the_help_of_init_names_it():
    assert [name for name in vendors.names() if vendors.get(name).is_default] == ["zendesk"]
    (option,) = init.init.__annotations__["vendor"].__metadata__
    assert option.help.endswith(f"Default: {vendors.default_help_desk()}.")
