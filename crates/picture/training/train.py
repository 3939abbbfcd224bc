"""Trains the network that reads a cell, on made-up cells alone, and writes its weights. docs/pictures.md says how."""

import argparse
import random
from dataclasses import astuple
from functools import cache
from multiprocessing import Pool
from pathlib import Path

import cv2
import numpy as np
import torch
from cells import sample
from fonts import Fonts
from torch import Tensor, nn
from torch.nn import functional

SEED = 9
CHUNK, BATCH = 10_000, 128
# The parts of the output, in the order of `cells.Label`.
HEADS = [11, 8, 1, 1, 1, 1]
# Channels, kernel and stride, as in `src/network.rs`.
LAYERS = [(16, 5, 2), (32, 3, 2), (48, 3, 1), (64, 3, 2), (96, 3, 2), (96, 2, 1)]

load_fonts = cache(Fonts)


def chunk(index: int) -> tuple[np.ndarray, np.ndarray]:
    """Patches and labels. Each chunk has its own seed, so the number of cores does not matter."""
    cv2.setNumThreads(1)
    random.seed(SEED * 1000 + index)
    rng = np.random.default_rng([SEED, index])
    patches, labels = zip(*(sample(load_fonts(), rng) for _ in range(CHUNK)), strict=True)
    return np.stack(patches), np.array([astuple(label) for label in labels], np.float32)


def normalise(patches: Tensor) -> Tensor:
    """The constant keeps the noise of an empty patch small."""
    patches = patches.float().unsqueeze(1)
    spread, mean = torch.std_mean(patches, (2, 3), correction=0, keepdim=True)
    return (patches - mean) / (spread + 3)


def build() -> nn.Sequential:
    """Convolutions alone, so that one loop runs the whole network."""
    layers: list[nn.Module] = []
    inputs = 1
    for outputs, kernel, stride in LAYERS:
        convolution = nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False)
        layers += [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
        inputs = outputs
    # The reader works on 16 channels at a time.
    return nn.Sequential(*layers, nn.Conv2d(inputs, 32, 1))


def losses(output: Tensor, labels: Tensor) -> Tensor:
    """One for each head, over the patches that have its label."""
    heads = output.flatten(1)[:, : sum(HEADS)].split(HEADS, 1)
    known, target = ~labels.isnan(), labels.nan_to_num()
    each = [functional.cross_entropy(heads[at], target[:, at].long(), reduction="none") for at in (0, 1)]
    each += [
        functional.binary_cross_entropy_with_logits(heads[at][:, 0], target[:, at], reduction="none") for at in (2, 3)
    ]
    each += [functional.smooth_l1_loss(heads[at][:, 0], target[:, at], reduction="none", beta=0.1) for at in (4, 5)]
    # A digit that is not upright need only be known as a digit.
    any_digit = heads[0].logsumexp(1) - heads[0][:, 1:10].logsumexp(1)
    each[0] = torch.where(labels[:, 0].isnan(), any_digit, each[0])
    known[:, 0] = True
    return (torch.stack(each, 1) * known).mean(0)


def train(patches: Tensor, labels: Tensor, epochs: int) -> nn.Sequential:
    """The first chunk is held back, to report on."""
    torch.manual_seed(SEED)
    network = build().to(memory_format=torch.channels_last)
    batches = (len(patches) - CHUNK) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=epochs * batches, pct_start=0.15)
    weights = torch.tensor([1, 0.25, 1, 0.5, 0.7, 0.4])
    for epoch in range(epochs):
        network.train()
        for batch in (CHUNK + torch.randperm(batches * BATCH)).split(BATCH):
            optimiser.zero_grad()
            (losses(network(normalise(patches[batch])), labels[batch]) @ weights).backward()
            optimiser.step()
            schedule.step()
        with torch.no_grad():
            held_back = losses(network.eval()(normalise(patches[:CHUNK])), labels[:CHUNK])
        print(f"epoch {epoch + 1}: losses {held_back.numpy().round(4)}", flush=True)
    return network


def export(network: nn.Sequential) -> bytes:
    """For each layer: a scale and a bias for each channel, as floats, then the weights as bytes."""
    *body, last = network
    fused = [nn.utils.fuse_conv_bn_eval(*pair) for pair in zip(body[::3], body[1::3], strict=True)]
    parts = []
    for layer in [*fused, last]:
        weights = layer.weight.detach().permute(2, 3, 1, 0).numpy()
        scales = np.abs(weights).max((0, 1, 2)) / 127 + 1e-12
        parts += [
            scales.astype("<f4"),
            layer.bias.detach().numpy().astype("<f4"),
            (weights / scales).round().astype("i1"),
        ]
    return b"".join(part.tobytes() for part in parts)


def main() -> None:
    """The defaults made the weights in the repository."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--chunks", type=int, default=80, help=f"of {CHUNK} cells each")
    parser.add_argument("--epochs", type=int, default=9)
    parser.add_argument("--output", type=Path, default=Path(__file__).parent.parent / "weights.bin")
    options = parser.parse_args()
    with Pool() as pool:
        chunks = pool.map(chunk, range(options.chunks), 1)
    patches, labels = (torch.from_numpy(np.concatenate(part)) for part in zip(*chunks, strict=True))
    torch.set_num_threads(1)
    options.output.write_bytes(export(train(patches, labels, options.epochs)))


if __name__ == "__main__":
    main()
