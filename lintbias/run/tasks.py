"""The work of checking one file, in this process or in a worker."""

from typing import NamedTuple

from lintbias.config import Settings
from lintbias.core.findings import Finding
from lintbias.errors import InputError, LintbiasError
from lintbias.reports.run import FileError
from lintbias.run.crashes import describe_crash, wants_traceback

# A finding takes some kilobytes, and a file may hold little else.
MOST_FINDINGS = 100_000


class Task(NamedTuple):
    path: str
    text: str
    settings: Settings


class Outcome(NamedTuple):
    findings: list[Finding]
    unused_ignores: list[Finding]
    notes: tuple[str, ...] = ()
    stopped_at: int | None = None


def perform(task: Task) -> Outcome | FileError:
    # Imported here, as a run that the cache can answer has no use for it.
    from lintbias.engine.linter import linter_for

    try:
        result = linter_for(task.settings).lint(task.text, task.path, most=MOST_FINDINGS)
    except Exception as error:
        return file_error(task.path, error)
    unused = [] if result.stopped_at else result.unused_ignores
    return Outcome(result.findings, unused, result.notes, result.stopped_at)


def file_error(path: str, error: Exception) -> FileError:
    """Why one file failed. Even a bug must not cost the user the other files."""
    if isinstance(error, InputError):
        return FileError(path, str(error).removeprefix(f"{path}: "))
    if isinstance(error, LintbiasError):
        return FileError(path, str(error), shared=True)
    if wants_traceback():
        raise error
    return FileError(path, describe_crash(error))
