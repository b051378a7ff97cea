"""What a report is written from."""

from dataclasses import dataclass, field
from typing import NamedTuple

from lintbias.config.keys import FailOn
from lintbias.core.findings import Finding


class FileResult(NamedTuple):
    path: str
    text: str
    """The decoded source. It may be empty where there are no findings."""
    findings: list[Finding]
    notes: tuple[str, ...] = ()
    """What in it went unchecked, and why."""
    stopped_at: int | None = None
    """The line from which it went unchecked, as it had too many findings."""


class FileError(NamedTuple):
    """A file that could not be checked."""

    path: str
    message: str
    """The cause, without the file's path."""
    shared: bool = False
    """Whether the cause is a config, pack or model, and so the same for many files."""


@dataclass(frozen=True, slots=True)
class Run:
    files: list[FileResult]
    """Every file that was checked."""
    errors: list[FileError] = field(default_factory=list)
    fail_on: FailOn = "warning"
    fixed: int = 0
    """How many files `--fix` changed."""

    @property
    def findings(self) -> list[Finding]:
        return [finding for file in self.files for finding in file.findings]

    @property
    def notes(self) -> list[tuple[str, str]]:
        """Each note, after the path of its file."""
        return [(file.path, note) for file in self.files for note in file.notes]
