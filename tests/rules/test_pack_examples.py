"""Runs every example of every shipped pack. `-k loaded-word` picks a rule."""

import pytest

from lintbias.core.catalogue import RULES
from lintbias.packs.library import shipped_library

ENTRIES = list(shipped_library())


def entry_id(entry):
    return f"{entry.rule}:{entry.words[0]}"


def test_every_list_and_reference_exists():
    shipped_library().validate()


@pytest.mark.parametrize("entry", ENTRIES, ids=entry_id)
def test_examples(entry, lint):
    table = entry.table
    profile = table.get("profile", "any").replace("any", "prose")
    strict = table.get("strict", False)

    def severities(text):
        return {
            finding.severity for finding in lint(text, entry.rule, profile=profile, strict=strict)
        }

    loud = (
        {"info"}
        if table.get("severity", RULES[entry.rule].severity) == "info"
        else {"warning", "error"}
    )
    assert table.get("fires"), "an entry needs an example that fires"
    assert [text for text in table["fires"] if not severities(text) & loud] == []
    assert [text for text in table.get("silent", ()) if severities(text) & loud] == []
