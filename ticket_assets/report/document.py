"""Puts the figures and the page into one file."""

import base64
import hashlib
from contextlib import suppress
from pathlib import Path
from string import Template
from typing import Any

import orjson

from ticket_assets.errors import InputError

_PAGE = Path(__file__).with_name("page")


def write_page(path: Path, page: str) -> None:
    """Writes atomically."""
    draft = path.with_name(f".{path.name}.draft")
    try:
        draft.write_bytes(page.encode())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose a file with `report --out FILE`.") from None


def render(figures: dict[str, Any], *, is_review: bool) -> str:
    """A review has panels of its own, and not even the code of the desk's."""
    kind = "review" if is_review else "desk"
    script = "\n".join(map(_part, ("words.js", "draw.js", "panels.js", f"{kind}.js", "filters.js")))
    return Template(_part("report.html")).substitute(
        style=_part("report.css"),
        panels=_part(f"{kind}.html"),
        # With no `<` left in the data, no text can end the element that holds it.
        figures=orjson.dumps(figures, default=float).decode().replace("<", "\\u003c"),
        script=script,
        allowed_script=_fingerprint(script),
    )


def _part(name: str) -> str:
    return (_PAGE / name).read_text(encoding="utf-8")


def _fingerprint(script: str) -> str:
    """A script's hash for the page's content security policy, which lets no other script run."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"
