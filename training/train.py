"""Trains the network on shards of self-play, and writes its weights."""

import argparse
import math
import random
import time
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from batches import Batch, Positions
from model import Network

BATCH = 256
"""For a CPU. A GPU needs more to keep it busy."""
HELD_OUT_BATCH = 1024
LEARNING_RATE = 0.0018
WARM_UP = 0.03
"""The share of the training in which the rate rises. It then falls to nothing."""
SHARDS_AT_ONCE = 12
"""So many are encoded and shuffled together, which takes about a gigabyte."""
WEIGHT_DECAY = 0.03
LINE_DECAY = 0.25
"""Higher, since a rare line's own row would learn the few games that have it by heart."""
MOVE_WEIGHT = 0.08
"""The move's loss against the value's, whose slopes are much smaller."""
LARGEST_POLICY = 60.0


def move_losses(policy: Tensor, batch: Batch) -> Tensor:
    """The cross-entropy of each chosen move among those that the search considered."""
    policy = policy.clamp(-LARGEST_POLICY, LARGEST_POLICY)
    totals = torch.zeros_like(batch.targets).scatter_add(
        0, batch.owners, policy.exp() * batch.is_considered
    )
    return totals[batch.owners[batch.chosen]].log() - policy[batch.chosen]


@torch.no_grad()
def held_out_losses(network: Network, positions: Positions) -> str:
    errors, surprises = [], []
    for picked in positions.held_out.split(HELD_OUT_BATCH):
        batch = positions.batch(picked)
        log_odds, policy = network(batch)
        errors.append((log_odds.sigmoid() - batch.targets) ** 2)
        surprises.append(move_losses(policy, batch))
    return f"held-out loss {torch.cat(errors).mean():.5f} for the value, {torch.cat(surprises).mean():.4f} for the move"


def step(network: Network, optimiser: torch.optim.Optimizer, batch: Batch) -> None:
    log_odds, policy = network(batch)
    loss = binary_cross_entropy_with_logits(log_odds, batch.targets)
    optimiser.zero_grad()
    (loss + MOVE_WEIGHT * move_losses(policy, batch).sum() / len(log_odds)).backward()
    optimiser.step()
    network.keep_in_range()


def groups_of(shards: list[Path], epochs: int) -> list[list[Path]]:
    """Each epoch has every shard once, in groups of about one size."""
    count = math.ceil(len(shards) / SHARDS_AT_ONCE)
    orders = [random.sample(shards, len(shards)) for _ in range(epochs)]
    return [order[first::count] for order in orders for first in range(count)]


def train(network: Network, options: argparse.Namespace) -> None:
    shared = [part for part in network.parameters() if part is not network.line_rows]
    parts = [{"params": shared}, {"params": [network.line_rows], "weight_decay": LINE_DECAY}]
    optimiser = torch.optim.AdamW(parts, weight_decay=WEIGHT_DECAY, fused=True)
    groups = groups_of(options.shards, options.epochs)
    start = time.monotonic()
    for number, shards in enumerate(groups):
        positions = Positions(options.tool, shards, options.device)
        order = torch.randperm(len(positions.training), device=positions.device)
        steps = len(order) // options.batch
        picks = positions.training[order[: steps * options.batch]].view(steps, options.batch)
        for index, picked in enumerate(picks):
            done = (number + index / steps) / len(groups)
            for part in optimiser.param_groups:
                part["lr"] = options.rate * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
            step(network, optimiser, positions.batch(picked))
        progress = f"{number + 1} of {len(groups)}, {time.monotonic() - start:.0f} s"
        print(f"{progress}: {held_out_losses(network, positions)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shards", type=Path, nargs="+", help="files of self-play")
    parser.add_argument("output", type=Path, help="the weights")
    parser.add_argument("--tool", type=Path, required=True, help="piskvorky-training")
    parser.add_argument("--epochs", type=int, default=2)
    parser.add_argument("--rate", type=float, default=LEARNING_RATE)
    parser.add_argument("--batch", type=int, default=BATCH, help="the positions in a step")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--device", default="cpu", help="such as cuda")
    options = parser.parse_args()
    torch.manual_seed(1)
    random.seed(1)
    # A step's tensors are too small to gain from threads, and slow where numbers underflow.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    layout = Positions(options.tool, options.shards[:1], options.device).layout
    network = Network(layout).to(options.device)
    if options.start:
        network.load(options.start.read_bytes())
    train(network, options)
    options.output.write_bytes(network.export())


if __name__ == "__main__":
    main()
