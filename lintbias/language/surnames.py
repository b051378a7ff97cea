"""Words that are seldom anything but a surname."""

from functools import cache

from lintbias.errors import ModelError
from lintbias.resources import MODELS

HEADER = "lintbias-surnames 1"
SURNAMES_FILE = "surnames.txt"


def is_surname(word: str) -> bool:
    return word in _surnames()


@cache
def _surnames() -> frozenset[str]:
    path = MODELS / "names" / SURNAMES_FILE
    try:
        header, *surnames = path.read_text(encoding="utf-8").splitlines()
    except (OSError, ValueError) as error:
        raise ModelError(f"{path}: cannot read the table of surnames: {error}") from error
    if header != HEADER:
        raise ModelError(f"{path}: not a table of surnames that this lintbias can read")
    return frozenset(surnames)
