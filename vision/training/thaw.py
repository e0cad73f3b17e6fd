"""Loads exported weights back into a trainable network."""

import onnx
import torch
from onnx.numpy_helper import to_array
from torch import Tensor, nn


def _undo_norm(norm: nn.BatchNorm2d, inputs: tuple[Tensor]) -> None:
    variance, mean = torch.var_mean(inputs[0], (0, 2, 3))
    norm.running_mean.copy_(mean)
    norm.running_var.copy_(variance)
    norm.weight.mul_((variance + norm.eps).sqrt())
    norm.bias.add_(mean)


def thaw(network: nn.Module, exported: bytes, pictures: Tensor) -> None:
    """The export folds each batch norm away, so each is set to cancel itself on `pictures`."""
    graph = onnx.load_from_string(exported).graph
    stored = {tensor.name: torch.tensor(to_array(tensor)) for tensor in graph.initializer}
    nodes = [node for node in graph.node if node.op_type in ("Conv", "Gemm")]
    shipped = {node.name.rsplit("/", 1)[0]: node for node in nodes}
    modules = dict(network.requires_grad_(False).named_modules())
    hooks = []
    for place, module in modules.items():
        if not isinstance(module, nn.Conv2d | nn.Linear):
            continue
        norm = modules.get(place[:-1] + "1") if module.bias is None else None
        weight, bias = (stored[name] for name in shipped[_scope(place)].input[1:])
        module.weight.copy_(weight)
        (norm or module).bias.copy_(bias)
        if norm is not None:
            hooks.append(norm.register_forward_pre_hook(_undo_norm))
    network.eval()(pictures)
    network.train().requires_grad_(True)
    for hook in hooks:
        hook.remove()


def _scope(path: str) -> str:
    """The exporter's name for a module: `fine.0.0` is `/fine/fine.0/fine.0.0`."""
    scope = atom = ""
    for part in path.split("."):
        atom = f"{atom}.{part}" if part.isdigit() else part
        scope += f"/{atom}"
    return scope
