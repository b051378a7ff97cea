"""One JSON array, with an object a finding."""

import json
from typing import TextIO

from lintbias.reports.run import Run


def write(run: Run, out: TextIO) -> None:
    # ASCII, so that neither the terminal's encoding nor its control codes matter.
    findings = run.findings
    for place, finding in enumerate(findings):
        out.write(f"{',' if place else '['}\n  {json.dumps(finding.to_dict())}")
    out.write("\n]\n" if findings else "[]\n")
