"""Trains the network on encoded games, and writes its weights."""

import argparse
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


def train(network: Network, positions: Positions, epochs: int, rate: float, size: int) -> None:
    steps = len(positions.training) // size
    shared = [part for part in network.parameters() if part is not network.line_rows]
    groups = [{"params": shared}, {"params": [network.line_rows], "weight_decay": LINE_DECAY}]
    optimiser = torch.optim.AdamW(groups, weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser,
        rate,
        epochs * steps,
        pct_start=0.03,
        anneal_strategy="linear",
        cycle_momentum=False,
    )
    start = time.monotonic()
    for epoch in range(1, epochs + 1):
        order = torch.randperm(len(positions.training), device=positions.device)
        for picked in positions.training[order[: steps * size]].view(steps, size):
            batch = positions.batch(picked)
            log_odds, policy = network(batch)
            loss = binary_cross_entropy_with_logits(log_odds, batch.targets)
            optimiser.zero_grad()
            (loss + MOVE_WEIGHT * move_losses(policy, batch).sum() / size).backward()
            optimiser.step()
            schedule.step()
            network.keep_in_range()
        print(
            f"epoch {epoch}, {time.monotonic() - start:.0f} s: {held_out_losses(network, positions)}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "encoded", type=Path, nargs="+", help="folders that piskvorky-training encode wrote"
    )
    parser.add_argument("output", type=Path, help="the weights")
    parser.add_argument("--epochs", type=int, default=2)
    parser.add_argument("--rate", type=float, default=LEARNING_RATE)
    parser.add_argument("--batch", type=int, default=BATCH, help="the positions in a step")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--device", default="cpu", help="such as cuda")
    options = parser.parse_args()
    torch.manual_seed(1)
    # A step's tensors are too small to gain from threads, and slow where numbers underflow.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    positions = Positions(options.encoded, options.device)
    network = Network(positions.layout).to(options.device)
    if options.start:
        network.load(options.start.read_bytes())
        print(f"at the start: {held_out_losses(network, positions)}", flush=True)
    train(network, positions, options.epochs, options.rate, options.batch)
    options.output.write_bytes(network.export())


if __name__ == "__main__":
    main()
