"""What each route asks of the engine. These calls block, so routes run them in a lane."""

import json
from dataclasses import replace
from typing import Any

from lintbias import formats
from lintbias.config import Config
from lintbias.config.settings import Settings
from lintbias.core.findings import Finding
from lintbias.engine.linter import Result, linter_for
from lintbias.engine.measures import score_text
from lintbias.language.text import Genre
from lintbias.scoring.posting_lean import LIMITS
from lintbias.version import __version__
from lintbias.web.limits import MOST_FINDINGS
from lintbias.web.schemas import TextRequest
from lintbias.word.document import WordDocument
from lintbias.word.review import annotate

Json = dict[str, Any]

_DEFAULT_FILENAME = "a.md"
_NEEDS_EVERY_MODEL = "She is a bossy and gentle chairman, as women are."


class Service:
    """One config, read before the first request, governs them all."""

    def __init__(self, config: Config) -> None:
        self._config = config

    def warm_up(self) -> None:
        """Load the packs and models, so that a fault in them shows at the start."""
        self.check(TextRequest(text=_NEEDS_EVERY_MODEL))
        self.score(TextRequest(text=_NEEDS_EVERY_MODEL))

    def info(self) -> Json:
        _, settings = self._named(TextRequest(text=""))
        return {
            "version": __version__,
            "profile": settings.profile,
            "sensitivity": settings.sensitivity,
            "strict": settings.strict,
        }

    def check(self, request: TextRequest, *, editable: bool = True) -> Json:
        result = self._lint(request)
        findings = result.findings if editable else list(map(_without_edits, result.findings))
        more = {"notes": result.notes, "truncated": result.stopped_at is not None}
        return {"diagnostics": findings} | {key: value for key, value in more.items() if value}

    def annotate(self, document: WordDocument, request: TextRequest) -> bytes:
        result = self._lint(request)
        return annotate(document, result.findings, result.notes).data

    def score(self, request: TextRequest) -> Json:
        return score_text(request.text, *self._named(request)).to_dict()

    def posting(self, request: TextRequest) -> Json:
        is_posting = self._genre(request) == "job-posting"
        return {"posting": self._lean(request) if is_posting else None}

    def summary(self, request: TextRequest) -> Json:
        genre = self._genre(request)
        return {
            "posting": self._lean(request) if genre == "job-posting" else None,
            "balance": self._balance(request) if genre == "reference" else None,
        }

    def document(self, request: TextRequest) -> formats.Document:
        name, settings = self._named(request)
        return formats.read(request.text, name, settings.code_comments)

    def _lint(self, request: TextRequest) -> Result:
        name, settings = self._named(request)
        result = linter_for(settings).lint(request.text, name, most=MOST_FINDINGS)
        if (line := result.stopped_at) is None:
            return result
        note = (
            f"the check stopped in line {line}, at this server's limit of {MOST_FINDINGS:,} "
            "findings; check the rest separately"
        )
        return result._replace(notes=(*result.notes, note))

    def _genre(self, request: TextRequest) -> Genre:
        name, settings = self._named(request)
        return linter_for(settings).analyse(self.document(request), name).genre

    def _lean(self, request: TextRequest) -> Json:
        name, settings = self._named(request)
        score = score_text(request.text, name, settings)
        return {
            "lean": round(score.lean, 5),
            "sentences": score.sentences,
            "note": score.note,
            "standing": score.standing,
            "wording": score.wording
            and {
                "side": score.wording.side,
                "phrases": score.wording.strength,
                "limit": LIMITS[settings.sensitivity],
            },
            "evidence": [sentence._asdict() for sentence in score.evidence],
        }

    def _balance(self, request: TextRequest) -> Json | None:
        balance = score_text(request.text, *self._named(request)).balance
        return balance and {
            kind: [{"line": sentence.line, "text": sentence.text} for sentence in sentences]
            for kind, sentences in balance.items()
        }

    def _named(self, request: TextRequest) -> tuple[str, Settings]:
        name = request.filename or _DEFAULT_FILENAME
        options = request.model_dump(exclude={"text", "filename"}, exclude_none=True)
        # The name is only matched against the config's patterns. The disk is never asked.
        return name, self._config.with_options(options).settings_for(self._config.root / name)


def encode(answer: Json) -> bytes:
    """Findings become objects one at a time: all at once, they could take hundreds of MB."""
    return json.dumps(answer, default=_diagnostic, separators=(",", ":")).encode()


def _without_edits(finding: Finding) -> Finding:
    replacements = tuple(replacement._replace(edits=()) for replacement in finding.replacements)
    return replace(finding, replacements=replacements, fixable=False)


def _diagnostic(finding: Finding) -> Json:
    return finding.to_dict() | {
        "start": finding.start,
        "end": finding.end,
        "sentence": dict(zip(("start", "end"), finding.sentence, strict=True)),
        "chain": finding.chain,
        "replacements": [
            {"text": text, "edits": [edit._asdict() for edit in edits]}
            for text, edits in finding.replacements
        ],
    }
