import copy
from collections.abc import Sequence
from pathlib import Path

import onnx
import torch

# An example of an input, and names for those of its axes that vary.
Input = tuple[torch.Tensor, dict[int, str]]


def save(
    network: torch.nn.Module, inputs: dict[str, Input], outputs: list[str], symbols: Sequence[str], path: Path
) -> None:
    """As ONNX, with the symbols that its columns stand for."""
    torch.onnx.export(
        copy.deepcopy(network).eval(),
        tuple(example for example, _ in inputs.values()),
        path,
        input_names=list(inputs),
        output_names=outputs,
        dynamic_axes={name: axes for name, (_, axes) in inputs.items()},
        dynamo=False,
    )
    model = onnx.load(path)
    onnx.helper.set_model_props(model, {"symbols": " ".join(symbols)})
    onnx.save(model, path)
