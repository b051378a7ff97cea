"""Cuts a huge document into parts, since what checks derive takes a hundred times its room."""

from collections.abc import Iterator
from dataclasses import replace

from lintbias.formats.block import Block, Document, Draft

MOST_CHARACTERS = 1_500_000


def parts_of(document: Document) -> Iterator[Document]:
    blocks: list[Block] = []
    size = 0
    for block in (piece for whole in document.blocks for piece in _pieces(whole)):
        if blocks and size + len(block.text) > MOST_CHARACTERS:
            yield replace(document, blocks=tuple(blocks))
            blocks, size = [], 0
        blocks.append(block)
        size += len(block.text)
    yield replace(document, blocks=tuple(blocks))


def _pieces(block: Block) -> Iterator[Block]:
    """Cut after a sentence, or failing that a word."""
    text, start = block.text, 0
    if len(text) <= MOST_CHARACTERS:
        yield block
        return
    while start < len(text):
        end = min(len(text), start + MOST_CHARACTERS)
        if end < len(text):
            stop, space = text.rfind(". ", start, end), text.rfind(" ", start, end)
            end = stop + 2 if stop >= 0 else space + 1 if space >= 0 else end
        draft = Draft()
        draft.copy(block, start, end)
        yield draft.block(block.kind, block.reserved)
        start = end
