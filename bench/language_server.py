"""Times edits to a long biography through the language server, and watches its memory. Linux only.

    python -m bench.language_server DATA

The text is made of the passages in DATA/gap, those about women first, with a fault added to every
fifth. Each edit adds words after a pronoun in a random paragraph, so no cache has seen the result.
"""

import argparse
import itertools
import json
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from bench.gap import gap_passages
from lintbias.server.session import DEBOUNCE

_PRONOUN = re.compile(r"\b(?:s?he|her|his) ", re.I)
_ABOUT_A_WOMAN = re.compile(r"\b(?:she|her)\b", re.I)
_ADDED = ("also", "then", "later", "soon", "still", "first", "own", "new", "early", "former")
_FAULTS = (" She was bossy.", " She was the chairman.", " Her voice was shrill.")
_PARAGRAPHS_A_FAULT = 5


class Client:
    """Bare JSON-RPC, so that the time is the server's and not a client library's."""

    def __init__(self, folder: Path) -> None:
        command = [sys.executable, "-m", "lintbias", "server"]
        self.server = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=folder
        )
        self._uri = (folder / "biography.md").as_uri()
        self._version = 0
        self._send("initialize", {"rootUri": folder.as_uri(), "capabilities": {}}, id=0)
        self._receive()
        self._send("initialized", {})

    def check(self, text: str) -> int:
        """Sends a version, waits for its diagnostics and counts them."""
        self._version += 1
        document = {"uri": self._uri, "version": self._version}
        if self._version == 1:
            opened = {**document, "languageId": "markdown", "text": text}
            self._send("textDocument/didOpen", {"textDocument": opened})
        else:
            change = {"textDocument": document, "contentChanges": [{"text": text}]}
            self._send("textDocument/didChange", change)
        while (message := self._receive())["method"] != "textDocument/publishDiagnostics":
            pass  # Such as the note on text that is not English.
        answer = message["params"]
        if answer.get("version") != self._version:
            raise SystemExit(f"expected the diagnostics of version {self._version}: {answer}")
        return len(answer["diagnostics"])

    def cpu_seconds(self) -> float:
        # The clock of a whole process, as clock_getcpuclockid gives it.
        return time.clock_gettime((~self.server.pid << 3) | 2)

    def megabytes(self, field: str = "VmRSS") -> float:
        status = Path(f"/proc/{self.server.pid}/status").read_text()
        return int(status.partition(f"{field}:")[2].split()[0]) * 1024 / 1e6

    def _send(self, method: str, params: object, **more: object) -> None:
        assert self.server.stdin
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.server.stdin.flush()

    def _receive(self) -> Any:
        assert self.server.stdout
        length = int(self.server.stdout.readline().partition(b":")[2])
        while self.server.stdout.readline().strip():
            pass
        return json.loads(self.server.stdout.read(length))


def biography(data: Path, words: int) -> list[str]:
    passages = list(filter(_PRONOUN.search, gap_passages(data)))
    passages.sort(key=lambda passage: not _ABOUT_A_WOMAN.search(passage))
    paragraphs, faults = [], itertools.cycle(_FAULTS)
    for place, passage in enumerate(dict.fromkeys(passages)):
        # GAP writes a lost letter as an asterisk.
        passage = passage.replace("*", "é")
        paragraphs.append(passage + ("" if place % _PARAGRAPHS_A_FAULT else next(faults)))
        words -= len(paragraphs[-1].split())
        if words <= 0:
            return paragraphs
    raise SystemExit(f"{data / 'gap'} holds too little text")


def measure(data: Path, words: int, edits: int, folder: Path) -> None:
    paragraphs, chance = biography(data, words), random.Random(0)
    originals = list(paragraphs)
    client = Client(folder)
    try:
        started = time.perf_counter()
        findings = client.check("\n\n".join(paragraphs))
        print(
            f"{words:,} words, {findings} findings: opened in "
            f"{time.perf_counter() - started:.1f} s ({client.cpu_seconds():.1f} s of CPU)"
        )
        walls, cpus, sizes = [], [], []
        for number in range(edits):
            place = chance.randrange(len(paragraphs))
            # From the original, so that the text keeps its length however many edits there are.
            original = originals[place]
            at = chance.choice(list(_PRONOUN.finditer(original))).end()
            added = f"{chance.choice(_ADDED)} (note {number}) "
            paragraphs[place] = original[:at] + added + original[at:]
            text = "\n\n".join(paragraphs)
            started, cpu = time.perf_counter(), client.cpu_seconds()
            client.check(text)
            walls.append(time.perf_counter() - started - DEBOUNCE)
            cpus.append(client.cpu_seconds() - cpu)
            sizes.append(client.megabytes())
        for name, seconds in ((f"wall, after {DEBOUNCE * 1000:.0f} ms", walls), ("CPU", cpus)):
            print(
                f"  {edits:,} edits, {name}: median {median(seconds) * 1000:.0f} ms, "
                f"95th percentile {quantiles(seconds, n=20)[-1] * 1000:.0f} ms"
            )
        quarters = ", ".join(f"{sizes[edits * part // 4 - 1]:.0f}" for part in range(1, 5))
        print(f"  MB after each quarter: {quarters}; peak {client.megabytes('VmHWM'):.0f}")
    finally:
        client.server.kill()
        client.server.wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="a folder that holds gap/*.tsv")
    parser.add_argument("--words", type=int, help="one size, instead of 10,000 and 100,000")
    parser.add_argument("--edits", type=int, help="instead of 2,000 and 200")
    args = parser.parse_args()
    for words, edits in [(args.words, 200)] if args.words else [(10_000, 2000), (100_000, 200)]:
        with tempfile.TemporaryDirectory() as folder:
            measure(args.data, words, args.edits or edits, Path(folder))


if __name__ == "__main__":
    main()
