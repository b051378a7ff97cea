"""Writes a model folder: the network as int8 ONNX, its tokenizer, its screen and a manifest."""

import copy
import hashlib
import json
import shutil
import tempfile
import warnings
from pathlib import Path
from typing import Any

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from lintbias.scoring.classifier import import_onnxruntime
from lintbias.scoring.folder import FILES, FORMAT_VERSION, MANIFEST, NETWORK, SCREEN, TOKENIZER
from lintbias.scoring.labels import LABELS
from lintbias.training.classifier.network import Network


class _Probabilities(nn.Module):
    """One sentence a call, so there is no mask."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, ids: Tensor, types: Tensor) -> tuple[Tensor, ...]:
        logits = self.network(ids, types)
        others = (logits.sexism, logits.holds, logits.tags)
        return logits.stereotypes(), *(head.sigmoid() for head in others)


class _PerToken(nn.Module):
    """A linear layer whose input has the same range for every token.

    onnxruntime rounds a whole input on one scale, which a few tokens' outliers would set.
    They come out of the activation, so only the layer after it needs this.
    """

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.linear = linear

    def forward(self, states: Tensor) -> Tensor:
        scale = states.abs().amax(-1, keepdim=True) + 1e-6
        return (states / scale) @ self.linear.weight.T * scale + self.linear.bias


def export(
    network: Network, tokenizer: Tokenizer, screen: dict[str, Any], about: dict[str, Any], out: Path
) -> None:
    """Other files in `out` stay, and a failure leaves the model that was there."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _write_network(network, folder / "float.onnx", folder / NETWORK)
        tokenizer.save(str(folder / TOKENIZER), pretty=False)
        (folder / SCREEN).write_text(json.dumps(screen, separators=(",", ":")))
        files = {name: _fingerprint(folder / name) for name in FILES}
        manifest = {"version": FORMAT_VERSION, **about, "labels": LABELS, "files": files}
        (folder / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n")
        for name in (*FILES, MANIFEST):
            shutil.copyfile(folder / name, out / name)


def _write_network(network: Network, scratch: Path, path: Path) -> None:
    import_onnxruntime()
    import onnx
    from onnxruntime.quantization import QuantType, quantize_dynamic

    network = copy.deepcopy(network)
    for layer in network.encoder.encoder.layer:
        layer.output.dense = _PerToken(layer.output.dense)
    network.encoder.set_attn_implementation("eager")
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            _Probabilities(network).eval(),
            (torch.ones((1, 7), dtype=torch.long), torch.zeros((1, 7), dtype=torch.long)),
            scratch,
            input_names=["ids", "types"],
            output_names=["stereotypes", "sexism", "holds", "tags"],
            dynamic_axes={name: {1: "tokens"} for name in ("ids", "types", "tags")},
            opset_version=17,
            dynamo=False,
        )
    nodes = onnx.load(scratch).graph.node
    heads = [node.name for node in nodes if "/sentence/" in node.name or "/tags/" in node.name]
    quantize_dynamic(
        scratch,
        path,
        # Signed weights are faster, but all eight bits overflow on processors without VNNI.
        weight_type=QuantType.QInt8,
        reduce_range=True,
        per_channel=True,
        nodes_to_exclude=[*heads, *(f"{name}_MatMul" for name in heads)],
    )


def _fingerprint(path: Path) -> dict[str, int | str]:
    content = path.read_bytes()
    return {"bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}
