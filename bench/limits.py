"""Try the size limits, each case in a process with a cap on memory and CPU time.

    python -m bench.limits [--readers-only] [--formats md,html] [--cases large,line]

Each case runs at a tenth of its size and at full size. It fails if it crashes, takes over 1 GB, or
costs more than twelve times as much at full size. Start-up is not counted. Needs Linux.
"""

import argparse
import json
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

SAMPLES = Path(__file__).parent.parent / "tests" / "formats" / "samples"
FORMATS = "md,mdx,html,rst,adoc,tex,txt,docx,py,ipynb,json,yaml,csv"
MAX_MEGABYTES = 1000
MAX_RATIO = 12
# Below this, a ratio says more about the clock than about the code.
NOISE_SECONDS = 0.25
ADDRESS_SPACE_CAP = 4 << 30
CPU_SECONDS_CAP = 300

SENTENCE = "The team reviews each change and then writes a short note about the result. "
PARAGRAPH = f"{SENTENCE}\n{SENTENCE}\n{SENTENCE}\n\n"


def large(suffix: str, tenths: int) -> str:
    """10 MB: paragraphs, among every kind of markup that the format has."""
    sample = SAMPLES / f"guide.{suffix}"
    markup = sample.read_text(encoding="utf-8") if sample.exists() else ""
    unit = f'def f():\n    """{PARAGRAPH}"""\n' if suffix == "py" else f"{markup}\n{PARAGRAPH * 4}"
    return unit * (tenths * 1_000_000 // len(unit))


def line(suffix: str, tenths: int) -> str:
    """One line of 1 MB."""
    return "# " * (suffix == "py") + SENTENCE * (tenths * 100_000 // len(SENTENCE))


def nested(opener: str, closer: str) -> Callable[[str, int], str]:
    """10,000 levels."""
    return lambda suffix, tenths: (
        "# " * (suffix == "py") + opener * tenths * 1000 + SENTENCE + closer * tenths * 1000
    )


def repeated(default: str, **units: str) -> Callable[[str, int], str]:
    """10 MB of one small shape, which a format may spell in its own way."""

    def make(suffix: str, tenths: int) -> str:
        unit = units.get(suffix, default)
        return unit * (tenths * 1_000_000 // len(unit))

    return make


def contained(case: str, suffix: str, tenths: int) -> str:
    """A data file holds the text as one value, or in the case of `words` as many."""
    text = CASES[case](suffix, tenths)
    if suffix == "ipynb":
        source = json.dumps(text)[: len(text)].rstrip("\\").removesuffix('"')
        return f'{{"cells": [{{"cell_type": "markdown", "source": {source}"}}]}}'
    if case == "words":
        return f"[{text}0]" if suffix == "json" else text
    if suffix == "csv":
        return '"{}"'.format(text.replace('"', '""'))
    return json.dumps({"text": text}) if suffix in ("json", "yaml") else text


CASES: dict[str, Callable[[str, int], str]] = {
    "words": repeated(
        "Ab\n\n", html="<p>Ab", py="#Ab\n\n", json='"Ab",', yaml="- Ab\n", csv="Ab,Ab\n"
    ),
    "lines": repeated("Ab\n", html="A<br>", py="#Ab\n"),
    "emphasis": repeated("*a*b", html="<b>a</b>b", tex="{a}b", py="#a\u00adb "),
    "findings": repeated("chairman\n\n", html="<p>chairman", py="#chairman\n\n"),
    "people": repeated("Ann Lee met Bo. ", py="#Ann Lee met Bo.\n"),
    "large": large,
    "line": line,
    "brackets": nested("[", "]"),
    "braces": nested("{", "}"),
    "block-quotes": nested("> ", ""),
    "quotes": nested('"a ', ' a"'),
    "tags": nested("<div>", "</div>"),
}


def measure(case: str, suffix: str, readers_only: bool) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (ADDRESS_SPACE_CAP, ADDRESS_SPACE_CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS_CAP, CPU_SECONDS_CAP))
    from lintbias.config import Settings
    from lintbias.formats import read
    from lintbias.reports.run import FileError
    from lintbias.run.tasks import Task, perform

    def seconds(text: str) -> float:
        start = time.process_time()
        if readers_only or suffix == "py":
            read(text, f"a.{suffix}", code_comments=True)
        elif isinstance(answer := perform(Task(f"a.{suffix}", text, Settings())), FileError):
            sys.exit(answer.message)
        return time.process_time() - start

    small, full = contained(case, suffix, 1), contained(case, suffix, 10)
    seconds(contained("brackets", suffix, 1))
    tenth = seconds(small)
    whole = seconds(full)
    print(json.dumps([tenth, whole, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024]))


def run(case: str, suffix: str, readers_only: bool) -> bool:
    command = [sys.executable, __file__, "--cases", case, "--formats", suffix, "--measure"]
    command += ["--readers-only"] * readers_only
    child = subprocess.run(command, capture_output=True, text=True, check=False)
    if child.returncode:
        print(f"{suffix:5} {case:13} FAILED, status {child.returncode}: {child.stderr[-200:]}")
        return False
    tenth, whole, megabytes = json.loads(child.stdout)
    ratio = whole / max(tenth, 1e-6)
    passed: bool = megabytes < MAX_MEGABYTES and (ratio <= MAX_RATIO or whole < NOISE_SECONDS)
    verdict = "ok" if passed else "FAILED"
    growth = f"{ratio:5.1f} x" if whole >= NOISE_SECONDS else "      -"
    print(f"{suffix:5} {case:13} {whole:7.2f} s {growth} {megabytes:5.0f} MB  {verdict}")
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description="Try the size limits under a cap.")
    parser.add_argument("--readers-only", action="store_true", help="do not run the rules")
    parser.add_argument("--formats", default=FORMATS)
    parser.add_argument("--cases", default=",".join(CASES))
    parser.add_argument("--measure", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.measure:
        measure(args.cases, args.formats, args.readers_only)
        return 0
    results = [
        run(case, suffix, args.readers_only)
        for suffix in args.formats.split(",")
        for case in args.cases.split(",")
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
