# python3 train.py SAMPLES WEIGHTS [STEPS]
# Trains the digit network on what draw-samples.ts wrote, and writes its weights as a TypeScript file.
import base64
import sys

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

SIDE, FULL_INK = 32, 64
BATCH = 128
# The last pictures are not trained on. They set the temperature, and give the figures.
HELD_OUT = 81 * 150
# Each layer's channels, kernel, stride and padding. The last two kernels cover all their input, as dense layers do.
LAYERS = [(16, 5, 2, 2), (32, 3, 2, 1), (48, 3, 1, 1), (64, 3, 2, 1), (64, 3, 1, 1), (96, 4, 1, 0), (12, 1, 1, 0)]
HANDWRITTEN, UPRIGHT = 10, 11
# Real pictures are stranger than drawn ones, so the network is made less sure than the drawn ones warrant.
CAUTION = 1.15


def build() -> nn.Sequential:
    modules: list[nn.Module] = []
    inputs = 1
    for outputs, kernel, stride, padding in LAYERS[:-1]:
        modules += [nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(True)]
        inputs = outputs
    return nn.Sequential(*modules, nn.Conv2d(inputs, *LAYERS[-1]), nn.Flatten()).to(memory_format=torch.channels_last)


def unpack(samples: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    squares = samples[:, :-2].float().reshape(-1, 1, SIDE, SIDE) / FULL_INK
    return squares, samples[:, -2].long(), samples[:, -1].float()


def loss_of(network: nn.Sequential, samples: Tensor) -> Tensor:
    squares, digits, handwritten = unpack(samples)
    upright = torch.ones(BATCH)
    share = BATCH // 16
    for turns in (1, 2, 3):
        part = slice((turns - 1) * share, turns * share)
        squares[part] = squares[part].rot90(turns, (2, 3))
        upright[part] = 0
    squares *= torch.empty(BATCH, 1, 1, 1).uniform_(0.85, 1.15)
    scores = network(squares.contiguous(memory_format=torch.channels_last))
    logs = F.log_softmax(scores[:, :10], 1)
    inked = (digits > 0).float()
    # A turned digit need only be known for a digit.
    right = torch.where((upright == 0) & (digits > 0), logs[:, 1:].logsumexp(1), logs.gather(1, digits[:, None])[:, 0])
    kinds = F.binary_cross_entropy_with_logits(scores[:, HANDWRITTEN:], torch.stack([handwritten, upright], 1), reduction="none")
    return (0.5 * inked * kinds.sum(1) - right).mean()


def train(samples: Tensor, steps: int) -> nn.Sequential:
    network = build()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=steps, pct_start=0.1, anneal_strategy="linear")
    batches: list[Tensor] = []
    total = 0.0
    for step in range(1, steps + 1):
        batches = batches or list(torch.randperm(len(samples)).split(BATCH)[:-1])
        loss = loss_of(network, samples[batches.pop()])
        optimiser.zero_grad(set_to_none=True)
        loss.backward()
        optimiser.step()
        schedule.step()
        total += loss.item()
        if step % 1000 == 0:
            print(f"step {step}: loss {total / 1000:.4f}", flush=True)
            total = 0.0
    return network.eval()


def calibrate(network: nn.Sequential, samples: Tensor) -> None:
    squares, digits, handwritten = unpack(samples)
    scores = torch.cat([network(part) for part in squares.split(BATCH)])[:, :10]
    temperature = min(np.arange(0.7, 2, 0.05), key=lambda t: F.cross_entropy(scores / t, digits).item()) * CAUTION
    network[-2].weight /= temperature
    network[-2].bias /= temperature
    sureness, read = (scores / temperature).softmax(1).max(1)
    for name, kind in ("empty", digits == 0), ("printed", (digits > 0) & (handwritten == 0)), ("handwritten", handwritten == 1):
        wrong = kind & (read != digits)
        print(f"{name}: {wrong.sum()} of {kind.sum()} wrong, {(wrong & (sureness > 0.99)).sum()} of them 99% sure")


def layer_source(layer: nn.Conv2d) -> str:
    """Each channel's weights are signed bytes, by row, column and input channel, times that channel's scale."""
    weights = layer.weight.permute(0, 2, 3, 1).flatten(1)
    scales = weights.abs().amax(1) / 127
    data = base64.b64encode((weights / scales[:, None]).round().to(torch.int8).numpy().tobytes()).decode()
    scale_list, bias_list = (", ".join(f"{value:.5g}" for value in values.tolist()) for values in (scales, layer.bias))
    shape = f"kernel: {layer.kernel_size[0]}, stride: {layer.stride[0]}, padding: {layer.padding[0]}"
    return f'  {{ {shape}, scales: [{scale_list}], biases: [{bias_list}], weights: "{data}" }},\n'


def source_of(network: nn.Sequential) -> str:
    layers = [nn.utils.fuse_conv_bn_eval(network[i], network[i + 1]) for i in range(0, len(network) - 2, 3)]
    return (
        "// Written by scripts/digits/train.py. Do not edit.\n"
        'import type { StoredLayer } from "./network.js";\n\n'
        "// biome-ignore format: generated\n"
        f"export const LAYERS: readonly StoredLayer[] = [\n{''.join(map(layer_source, [*layers, network[-2]]))}];\n"
    )


def main(source: str, target: str, steps: str = "17000") -> None:
    torch.manual_seed(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    samples = torch.from_numpy(np.fromfile(source, np.int8).reshape(-1, SIDE * SIDE + 2))
    network = train(samples[:-HELD_OUT], int(steps))
    with torch.no_grad(), open(target, "w") as file:
        calibrate(network, samples[-HELD_OUT:])
        file.write(source_of(network))


main(*sys.argv[1:])
