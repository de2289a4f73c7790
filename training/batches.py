"""The positions of some shards of self-play, in batches."""

import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

CELL_NUMBERS, POSITION_NUMBERS = 14, 5
LARGEST_NUMBER = 0xFFFF
CHOSEN = 2


@dataclass
class Layout:
    """The network's sizes, which the engine decides."""

    heading: str
    lines: int
    factors: int
    features: int
    hidden: int
    goals: int
    nearness: int
    points: int
    stride: int
    patterns: list[list[int]]


@dataclass
class Batch:
    """The cells of all its positions stand in one list. A side is 0 for the mover."""

    rows: Tensor
    """By cell and side, five rows of the first layer."""
    neighbours: Tensor
    """By cell, itself and the eight around it. One past the last is a silent one."""
    nearness: Tensor
    is_considered: Tensor
    chosen: Tensor
    """The cells that were chosen, in the positions that teach a move."""
    owners: Tensor
    """By cell, its position."""
    goals: Tensor
    targets: Tensor


def numbers(file: Path, width: int) -> Tensor:
    """A file of two-byte numbers, in rows."""
    return torch.from_numpy(np.fromfile(file, "<i2").reshape(-1, width))


class Positions:
    """All on the device, where the batches are put together too. Each takes about 3 kB."""

    def __init__(self, tool: Path, shards: list[Path], device: str) -> None:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            subprocess.run([tool, "encode", "--output", folder, *shards], check=True)
            self.layout = Layout(**json.loads((folder / "layout.json").read_text()))
            positions = numbers(folder / "positions.bin", POSITION_NUMBERS)
            self.cells = numbers(folder / "cells.bin", CELL_NUMBERS).to(device)
        self.device = device
        self.positions = positions.to(device).long() & LARGEST_NUMBER
        counts, is_held_out = self.positions[:, 0], self.positions[:, 4] > 0
        self.starts = counts.cumsum(0) - counts
        self.held_out = is_held_out.nonzero().flatten()
        self.training = (~is_held_out).nonzero().flatten()
        rows = (-self.layout.stride, 0, self.layout.stride)
        self.offsets = torch.tensor([row + x for row in rows for x in (-1, 0, 1)], device=device)

    def batch(self, picked: Tensor) -> Batch:
        positions = self.positions[picked]
        counts = positions[:, 0]
        owners = torch.repeat_interleave(counts)
        places = torch.arange(len(owners), device=self.device)
        shifts = self.starts[picked] - (counts.cumsum(0) - counts)
        cells = self.cells.index_select(0, places + shifts[owners])
        spots = owners * self.layout.points + cells[:, 10]
        boards = places.new_full((len(picked) * self.layout.points,), len(cells))
        boards[spots] = places
        return Batch(
            rows=cells[:, :10].int().view(-1, 2, 5),
            neighbours=boards.take(spots[:, None] + self.offsets).int(),
            nearness=cells[:, 11:13].long(),
            is_considered=cells[:, 13] > 0,
            chosen=(cells[:, 13] == CHOSEN).nonzero().flatten(),
            owners=owners,
            goals=positions[:, 1:3],
            targets=positions[:, 3] / LARGEST_NUMBER,
        )
