"""Rebuild the table of first names in models/names."""

import argparse
from collections import Counter
from pathlib import Path

from lintbias.errors import InputError
from lintbias.resources import MODELS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "data", type=Path, metavar="DATA", help="folder with first-names and wikipedia"
    )
    parser.add_argument(
        "--output",
        type=Path,
        default=MODELS / "names",
        metavar="DIR",
        help="where to write the table (default: over the shipped one)",
    )


def run(args: argparse.Namespace) -> int:
    from lintbias.language.first_names import TABLE_FILE, WIDER_TABLE_FILE
    from lintbias.language.surnames import SURNAMES_FILE
    from lintbias.training.names import build_table, build_wider_table, format_table
    from lintbias.training.surnames import find_surnames, format_surnames
    from lintbias.training.wikipedia import paragraphs

    strict = build_table(args.data)
    wider = build_wider_table(args.data, strict)
    surnames = find_surnames(paragraphs(args.data), strict | wider)
    for file, table in {TABLE_FILE: strict, WIDER_TABLE_FILE: wider}.items():
        counts = Counter(table.values())
        about = f"{counts['female']:,} female and {counts['male']:,} male names"
        _write(args.output / file, format_table(table), about)
    _write(args.output / SURNAMES_FILE, format_surnames(surnames), f"{len(surnames):,} surnames")
    return 0


def _write(path: Path, text: str, about: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        raise InputError(f"{path}: cannot write there: {error.strerror}") from error
    print(f"{path}: {about}")
