"""Checking many files: from the cache where possible, in workers where that pays."""

import contextlib
import os
from collections.abc import Callable, Generator, Iterator, Sequence
from pathlib import Path

from lintbias import formats
from lintbias.config import ConfigFinder
from lintbias.reports.run import FileError, FileResult
from lintbias.run.cache import Cache
from lintbias.run.pace import Pace
from lintbias.run.tasks import Outcome, Task, file_error, perform


def default_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    # Each worker holds its own copy of the models.
    return min(cores or 1, 4)


def result_of(task: Task, outcome: Outcome, unused_ignores: bool) -> FileResult:
    findings = outcome.findings
    if unused_ignores:
        findings = sorted([*findings, *outcome.unused_ignores], key=lambda finding: finding.start)
    text = task.text if findings else ""
    return FileResult(task.path, text, findings, outcome.notes, outcome.stopped_at)


class Runner:
    """One run over files. `on_progress` hears how many of them are done."""

    def __init__(
        self,
        finder: ConfigFinder,
        *,
        cache: Cache | None = None,
        jobs: int = 1,
        unused_ignores: bool = False,
        on_progress: Callable[[int], None] = lambda done: None,
    ) -> None:
        self._finder = finder
        self._cache = cache
        self._jobs = jobs
        self._unused_ignores = unused_ignores
        self._on_progress = on_progress
        self._results: dict[str, FileResult | FileError] = {}

    def check(self, paths: Sequence[str]) -> list[FileResult | FileError]:
        """A result or an error for each path, in order."""
        try:
            # Closed at once, so that Ctrl-C stops the workers too.
            with contextlib.closing(self._answers(paths)) as answers:
                for task, answer in answers:
                    if self._cache and isinstance(answer, Outcome) and not answer.stopped_at:
                        self._cache.put(task, answer)
                    self._record(task, answer)
        finally:
            if self._cache:
                self._cache.save()
        return [self._results[path] for path in paths]

    def _answers(
        self, paths: Sequence[str]
    ) -> Generator[tuple[Task, Outcome | FileError], None, None]:
        tasks = self._uncached(paths)
        pace = Pace(paths)
        for task in tasks:
            with pace.timing(len(self._results)):
                answer = perform(task)
            yield task, answer
            if self._jobs > 1 and (repaid := pace.processes_repaid(len(self._results))) > 1:
                from lintbias.run.workers import perform_in_workers

                yield from perform_in_workers(tasks, min(self._jobs, repaid) - 1)
                self._jobs = 1

    def _uncached(self, paths: Sequence[str]) -> Iterator[Task]:
        """Read each file, settling at once those that fail or that the cache knows."""
        for path in paths:
            try:
                settings = self._finder.settings_for(path)
                task = Task(path, formats.load(Path(path)).text, settings)
            except Exception as error:
                self._settle(file_error(path, error))
                continue
            if self._cache and (outcome := self._cache.get(task)):
                self._record(task, outcome)
            else:
                yield task

    def _record(self, task: Task, answer: Outcome | FileError) -> None:
        if isinstance(answer, FileError):
            self._settle(answer)
        else:
            self._settle(result_of(task, answer, self._unused_ignores))

    def _settle(self, result: FileResult | FileError) -> None:
        self._results[result.path] = result
        self._on_progress(len(self._results))
