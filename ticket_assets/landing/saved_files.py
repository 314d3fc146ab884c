"""Reads saved response bodies and JSON Lines."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ticket_assets.errors import InputError
from ticket_assets.user_files import read_text

MAX_FILE_BYTES = 512 * 2**20
_SPACE = re.compile(r"\s*")


def bodies_in(path: Path) -> Iterator[Any]:
    """Each JSON value in a file: one for a saved response, and one a line for JSON Lines."""
    text = read_text(path, MAX_FILE_BYTES, if_larger=". Split it into several files")
    decoder = json.JSONDecoder()
    position = _skip_space(text, 0)
    if position == len(text):
        raise InputError(f"{path} is empty. Save the response body again.")
    while position < len(text):
        try:
            body, position = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            raise InputError(
                f"{path}, line {error.lineno}, column {error.colno}, is not JSON: {error.msg}. "
                "Give a whole response body, or one record a line."
            ) from None
        except (RecursionError, ValueError):
            raise InputError(f"{path} holds JSON that is nested too deeply, or a number that is too long.") from None
        yield body
        position = _skip_space(text, position)


def _skip_space(text: str, position: int) -> int:
    match = _SPACE.match(text, position)
    return match.end() if match else position
