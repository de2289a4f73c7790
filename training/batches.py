"""The positions that `piskvorky-training encode` wrote, in batches."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

CELL_NUMBERS = 14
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


class Positions:
    def __init__(self, folder: Path, device: str) -> None:
        self.layout = Layout(**json.loads((folder / "layout.json").read_text()))
        self.device = device
        self.cells = (
            np.memmap(folder / "cells.bin", "<i2", "r").reshape(-1, CELL_NUMBERS).view(np.ndarray)
        )
        self.positions = (
            np.fromfile(folder / "positions.bin", "<u2").reshape(-1, 5).astype(np.int64)
        )
        self.starts = self.positions[:, 0].cumsum() - self.positions[:, 0]
        self.held_out = np.flatnonzero(self.positions[:, 4])
        self.training = np.flatnonzero(self.positions[:, 4] == 0)

    def batch(self, picked: NDArray[np.int64]) -> Batch:
        positions = self.positions[picked]
        counts = positions[:, 0]
        cells = np.concatenate(
            [self.cells[start : start + count] for start, count in zip(self.starts[picked], counts)]
        )
        owners = np.repeat(np.arange(len(picked)), counts)
        stride = self.layout.stride
        spots = owners * self.layout.points + cells[:, 10]
        boards = np.full(len(picked) * self.layout.points, len(cells), np.int32)
        boards[spots] = np.arange(len(cells))
        offsets = np.array([down + right for down in (-stride, 0, stride) for right in (-1, 0, 1)])
        arrays = [
            cells[:, :10].astype(np.int32).reshape(-1, 2, 5),
            boards[spots[:, None] + offsets],
            cells[:, 11:13].astype(np.int64),
            cells[:, 13] > 0,
            np.flatnonzero(cells[:, 13] == CHOSEN),
            owners,
            positions[:, 1:3],
            (positions[:, 3] / 65535).astype(np.float32),
        ]
        return Batch(*(torch.from_numpy(array).to(self.device) for array in arrays))
