"""One encoder with its heads."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from transformers import AutoModel

from lintbias.scoring.labels import LABELS
from lintbias.scoring.stereotypes import FEMININE, STEREOTYPES

_EDOS_CATEGORIES = 5
_RARE = -5.0
# Training in bfloat16 is faster only where the CPU has instructions for it.
_HAS_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))


class Logits(NamedTuple):
    which: Tensor
    """Which stereotype, if there is one. Keeping "if" apart stops neutral text from tilting it."""
    stereotyped: Tensor
    sexism: Tensor
    category: Tensor
    is_generic: Tensor
    holds: Tensor
    """For each label, whether the sentence has it."""
    tags: Tensor
    """The same for each token."""

    def stereotypes(self) -> Tensor:
        return self.which.softmax(-1) * self.stereotyped.sigmoid().unsqueeze(-1)

    def lean(self) -> Tensor:
        shares = self.stereotypes()
        return shares[:, len(FEMININE) :].sum(-1) - shares[:, : len(FEMININE)].sum(-1)


class Network(nn.Module):
    def __init__(self, base: str) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(base, attention_probs_dropout_prob=0.0)
        # Words that training never sees stay comparable with those that it does.
        self.encoder.embeddings.requires_grad_(False)
        self._widths = [len(STEREOTYPES), 1, 1, _EDOS_CATEGORIES, 1, len(LABELS)]
        size = self.encoder.config.hidden_size
        tags = nn.Linear(size, len(LABELS))
        nn.init.constant_(tags.bias, _RARE)
        self.heads = nn.ModuleDict({"sentence": nn.Linear(size, sum(self._widths)), "tags": tags})

    def forward(self, ids: Tensor, types: Tensor, mask: Tensor | None = None) -> Logits:
        with torch.autocast("cpu", enabled=self.training and _HAS_BFLOAT16):
            states = self.encoder(ids, attention_mask=mask, token_type_ids=types).last_hidden_state
        own = (1 - types if mask is None else mask - types).unsqueeze(-1).float()
        out = self.heads["sentence"]((states * own).sum(1) / own.sum(1))
        which, stereotyped, sexism, category, is_generic, holds = out.split(self._widths, 1)
        tags = self.heads["tags"](states)
        # A short fault in a long sentence would vanish in the mean.
        holds = holds + (tags - 100 * (1 - own)).amax(1)
        return Logits(
            which, stereotyped[:, 0], sexism[:, 0], category, is_generic[:, 0], holds, tags
        )
