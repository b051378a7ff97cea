"""Findings kept between runs.

The cache is plain JSON in the user's cache folder, one file for each working folder. It is only
ever a short cut: whatever is wrong with it counts as a miss.
"""

import contextlib
import dataclasses
import json
import os
import re
import sys
from pathlib import Path
from typing import Any

from lintbias.config import Settings
from lintbias.core.findings import Edit, Evidence, Finding, Reference, Replacement
from lintbias.run.fingerprint import (
    digest,
    installation_fingerprint,
    settings_fingerprint,
    settings_name,
)
from lintbias.run.tasks import Outcome, Task
from lintbias.run.writing import write_atomically

VERSION = 2
MAX_ENTRY_BYTES = 1_000_000
MAX_FILE_BYTES = 8_000_000
MAX_FOLDER_BYTES = 64_000_000
MAX_FILES = 200

# The user may point us at a folder that holds other things, and those are never deleted.
_OUR_FILE = re.compile(r"results-v\d+-[0-9a-f]{24}\.json")
_SEAL_LENGTH = len(digest())


def cache_folder() -> Path | None:
    if chosen := os.environ.get("LINTBIAS_CACHE_DIR"):
        return Path(chosen)
    try:
        home = Path.home()
    except RuntimeError:
        return None
    if sys.platform == "win32":
        variable, usual = "LOCALAPPDATA", "AppData/Local"
    else:
        variable, usual = (
            "XDG_CACHE_HOME",
            "Library/Caches" if sys.platform == "darwin" else ".cache",
        )
    # A relative folder would land in the linted tree.
    bases = (Path(os.environ.get(variable, "")), home / usual)
    return next((base / "lintbias" for base in bases if base.is_absolute()), None)


class Cache:
    """An entry is a seal and then the findings, under a key made of the path and settings.

    The seal covers the text, the installation and the findings themselves, so one comparison
    catches a changed file, an upgrade and a damaged entry.
    """

    def __init__(self, folder: Path) -> None:
        self._file = folder / f"results-v{VERSION}-{digest(str(Path.cwd()))}.json"
        self._entries = self._read()
        self._new: dict[str, str] = {}
        self._installation = installation_fingerprint()
        self._described: dict[Settings, tuple[str, str]] = {}

    def get(self, task: Task) -> Outcome | None:
        entry = self._entries.get(self._key(task), "")
        seal, payload = entry[:_SEAL_LENGTH], entry[_SEAL_LENGTH:]
        if not entry or seal != self._seal(task, payload):
            return None
        try:
            findings, unused, notes = json.loads(payload)
            return Outcome([*map(_finding, findings)], [*map(_finding, unused)], tuple(notes))
        except (ValueError, TypeError, KeyError):
            return None

    def put(self, task: Task, outcome: Outcome) -> None:
        findings, unused, notes, _ = outcome
        payload = json.dumps([[*map(_row, findings)], [*map(_row, unused)], notes])
        if len(payload) <= MAX_ENTRY_BYTES:
            self._new[self._key(task)] = self._seal(task, payload) + payload

    def save(self) -> None:
        if not self._new:
            return
        # Read again, to keep what a concurrent run has saved meanwhile.
        others = {key: entry for key, entry in self._read().items() if key not in self._new}
        kept, size = [], 0
        for key, entry in reversed((others | self._new).items()):
            size += len(key) + len(entry)
            if size > MAX_FILE_BYTES:
                break
            kept.append((key, entry))
        data = json.dumps({"version": VERSION, "entries": dict(reversed(kept))})
        with contextlib.suppress(OSError):
            self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(self._file, data.encode(), durable=False)
            self._delete_oldest_files()

    def _read(self) -> dict[str, str]:
        try:
            stored = json.loads(self._file.read_bytes())
            entries = stored["entries"] if stored["version"] == VERSION else {}
            return {key: entry for key, entry in entries.items() if isinstance(entry, str)}
        except (OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
            return {}

    def _delete_oldest_files(self) -> None:
        ours = [path for path in self._file.parent.iterdir() if _OUR_FILE.fullmatch(path.name)]
        newest_first = sorted(((path.stat(), path) for path in ours), key=lambda x: -x[0].st_mtime)
        size = 0
        for number, (status, path) in enumerate(newest_first, 1):
            size += status.st_size
            if number > MAX_FILES or size > MAX_FOLDER_BYTES:
                path.unlink(missing_ok=True)

    def _describe(self, settings: Settings) -> tuple[str, str]:
        if settings not in self._described:
            self._described[settings] = settings_name(settings), settings_fingerprint(settings)
        return self._described[settings]

    def _key(self, task: Task) -> str:
        name, _ = self._describe(task.settings)
        return digest(task.path, name)

    def _seal(self, task: Task, payload: str) -> str:
        described = self._describe(task.settings)
        return digest(self._installation, *described, task.path, task.text, payload)


def _row(finding: Finding) -> dict[str, Any]:
    return {field.name: getattr(finding, field.name) for field in dataclasses.fields(finding)}


def _finding(row: dict[str, Any]) -> Finding:
    row["reference"] = row["reference"] and Reference(*row["reference"])
    row["evidence"] = tuple(Evidence(*item) for item in row["evidence"])
    row["replacements"] = tuple(
        Replacement(text, tuple(Edit(*edit) for edit in edits))
        for text, edits in row["replacements"]
    )
    row["sentence"] = tuple(row["sentence"])
    return Finding(**row)
