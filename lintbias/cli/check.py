"""`lintbias check`: find the files, check them, fix them if asked, and report."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from lintbias import formats
from lintbias.cli.check_arguments import add_arguments, reads_stdin, refuse_conflicts
from lintbias.cli.check_output import print_diffs, print_errors, print_notes
from lintbias.cli.peer_notice import notice_peers
from lintbias.cli.progress import progress_bar
from lintbias.cli.shared import config_finder, print_error
from lintbias.config import ConfigFinder, FailOn
from lintbias.core.catalogue import at_least
from lintbias.errors import ConfigError, InputError
from lintbias.formats.source import MAX_BYTES, Source
from lintbias.reports import write_report
from lintbias.reports.run import FileError, FileResult, Run
from lintbias.reports.terminal import counted, printable
from lintbias.run.cache import Cache, cache_folder
from lintbias.run.discovery import discover
from lintbias.run.filters import Filters
from lintbias.run.runner import Runner, default_jobs, result_of
from lintbias.run.skipping import Skipped
from lintbias.run.tasks import MOST_FINDINGS, Task, file_error, perform

if TYPE_CHECKING:
    from lintbias.run.diffs import Diff

__all__ = ["add_arguments", "run"]

_STRICTEST_FIRST: tuple[FailOn, ...] = ("info", "warning", "error", "never")


def run(args: argparse.Namespace) -> int:
    refuse_conflicts(args)
    keys = ("select", "ignore", "profile", "sensitivity", "threshold", "strict", "fail_on")
    finder = config_finder(args, **{key: getattr(args, key) for key in keys})
    baseline = finder if args.baseline is None else args.baseline
    if args.no_baseline or args.write_baseline is not None:
        baseline = None
    check = _Check(args, finder, Filters(baseline, args.changed_since))
    if reads_stdin(args):
        check.standard_input()
    else:
        check.paths()
    return check.report()


class _Check:
    """What one run has found so far."""

    def __init__(self, args: argparse.Namespace, finder: ConfigFinder, filters: Filters) -> None:
        self._args = args
        self._finder = finder
        self._filters = filters
        self._files: list[FileResult] = []
        self._errors: list[FileError] = []
        self._skipped = Skipped()
        self._diffs: list[Diff] = []
        self._fixed = 0
        self._rewrites = args.fix and not args.diff
        # Standard output is taken when the fixed text goes there.
        self._out = sys.stderr if self._rewrites and reads_stdin(args) else sys.stdout

    def paths(self) -> None:
        args = self._args
        paths = []
        for found in discover(
            args.paths or ["."], self._finder, skip_unknown=args.skip_unknown, skipped=self._skipped
        ):
            if isinstance(found, FileError):
                self._errors.append(found)
            elif self._filters.wants_file(found):
                paths.append(found)
        self._finder.require_known_rules(paths)
        folder = None if args.no_cache else cache_folder()
        notice_peers(self._finder, folder)
        with progress_bar("Checking", len(paths)) as on_progress:
            results = Runner(
                self._finder,
                cache=Cache(folder) if folder and paths else None,
                jobs=args.jobs or default_jobs(),
                unused_ignores=args.report_unused_ignores,
                on_progress=on_progress,
            ).check(paths)
        with progress_bar("Fixing" if args.fix else "Reporting", len(paths)) as on_progress:
            for done, result in enumerate(results, 1):
                self._add(result)
                on_progress(done)

    def standard_input(self) -> None:
        path = self._args.stdin_filename or "stdin.md"
        self._finder.require_known_rules([path])
        if sys.stdin is None:
            raise InputError("standard input is closed")
        data = sys.stdin.buffer.read(MAX_BYTES + 1)
        try:
            if not (self._args.stdin_filename and self._finder.excludes(path)):
                source = formats.decode(data, path)
                data = self._add(self._lint(path, source.text), source) or data
        except Exception as error:
            self._errors.append(file_error(path, error))
        if self._rewrites:
            # An editor replaces its buffer with this, so it is written whatever went wrong.
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.writelines(iter(lambda: sys.stdin.buffer.read(MAX_BYTES), b""))

    def report(self) -> int:
        args = self._args
        if args.write_baseline is not None:
            self._write_baseline(Path(args.write_baseline))
        levels = [self._finder.config_for(file.path).fail_on for file in self._files]
        strictest = min(levels, key=_STRICTEST_FIRST.index, default=args.fail_on or "warning")
        run = Run(self._files, self._errors, strictest, self._fixed)
        try:
            if args.diff:
                print_diffs(self._diffs, run)
            elif args.write_baseline is None or args.format != "text":
                write_report(args.format, run, self._out)
            sys.stdout.flush()
        finally:
            print_notes(run)
            for message in self._skipped.messages():
                print_error(message)
            print_errors(self._errors)
        if self._errors:
            return 2
        failed = any(
            level != "never" and at_least(finding.severity, level)
            for file, level in zip(self._files, levels, strict=True)
            for finding in file.findings
        )
        return 1 if failed else 0

    def _lint(self, path: str, text: str) -> FileResult | FileError:
        task = Task(path, text, self._finder.settings_for(path))
        answer = perform(task)
        if isinstance(answer, FileError):
            return answer
        return result_of(task, answer, self._args.report_unused_ignores)

    def _add(self, result: FileResult | FileError, piped: Source | None = None) -> bytes | None:
        """Filter, fix and keep a result. Returns the fixed bytes of a piped source."""
        if isinstance(result, FileError):
            self._errors.append(result)
            return None
        try:
            result = self._filters.apply(result)
        except ConfigError as error:
            self._errors.append(file_error(result.path, error))
            return None
        data = None
        if result.stopped_at:
            limit = f"over the limit of {MOST_FINDINGS:,} findings"
            message = f"{limit}, so it was not checked from line {result.stopped_at}; split it"
            self._errors.append(FileError(result.path, message))
        elif (self._args.fix or self._args.diff) and any(f.fixable for f in result.findings):
            try:
                result, data = self._fix(result, piped)
            except Exception as error:
                self._errors.append(file_error(result.path, error))
        self._files.append(result)
        return data

    def _fix(self, result: FileResult, piped: Source | None) -> tuple[FileResult, bytes | None]:
        from lintbias.run.diffs import diff_of
        from lintbias.run.fixing import fixed_text, write_back

        path = result.path
        source = piped or formats.load(Path(path))
        text = fixed_text(
            source, result, self._finder.settings_for(path), self._filters.narrows(path)
        )
        if text == source.text:
            return result, None
        if self._args.diff:
            self._diffs.append(diff_of(path, source, text))
            return result, None
        remaining = self._lint(path, text)
        if isinstance(remaining, FileError):
            raise InputError(remaining.message)
        data = source.encode(text)
        if piped is None:
            write_back(path, source, text)
        self._fixed += 1
        return self._filters.apply(remaining), data

    def _write_baseline(self, path: Path) -> None:
        from lintbias.run.baseline import write_baseline

        if self._errors and (not self._files or any(error.shared for error in self._errors)):
            self._errors.append(FileError(str(path), "not written, as it would be incomplete"))
            return
        write_baseline(path, self._files, self._rules_run)
        total = sum(len(file.findings) for file in self._files)
        print(printable(f"Recorded {counted(total, 'finding')} in {path}."), file=sys.stderr)
        self._files = [file._replace(findings=[]) for file in self._files]

    def _rules_run(self, path: str) -> frozenset[str]:
        rules = self._finder.settings_for(path).rules
        return rules | {"unused-ignore"} if self._args.report_unused_ignores else rules
