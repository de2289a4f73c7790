"""Sums of picked rows, whose gradients are such sums too.

PyTorch's own gradients for these scatter row by row, which on a CPU takes most of a step.
"""

from typing import Any, cast

import torch
from torch import Tensor
from torch.nn import functional


def bag_sums(table: Tensor, picks: Tensor) -> Tensor:
    return functional.embedding_bag(picks, table.detach().contiguous(), mode="sum")


class RowSums(torch.autograd.Function):
    """For each line of `picks`, the sum of those rows of a table of fewer than 32,768."""

    @staticmethod
    def forward(context: Any, table: Tensor, picks: Tensor) -> Tensor:
        context.picks, context.rows = picks, len(table)
        return bag_sums(table, picks)

    @staticmethod
    def backward(context: Any, slopes: Tensor) -> tuple[Tensor, None]:
        picks = context.picks.flatten().numpy().astype("int16")
        users = torch.from_numpy(picks.argsort(kind="stable") // context.picks.shape[1])
        counts = torch.bincount(context.picks.flatten(), minlength=context.rows)
        return functional.embedding_bag(
            users, slopes.contiguous(), counts.cumsum(0) - counts, mode="sum"
        ), None


class NeighbourSums(torch.autograd.Function):
    """For each cell, the sum of its neighbours' rows. Being a neighbour is mutual."""

    @staticmethod
    def forward(context: Any, rows: Tensor, neighbours: Tensor) -> Tensor:
        context.neighbours = neighbours
        return bag_sums(torch.cat([rows, rows.new_zeros(1, rows.shape[1])]), neighbours)

    @staticmethod
    def backward(context: Any, slopes: Tensor) -> tuple[Tensor, None]:
        return NeighbourSums.forward(context, slopes, context.neighbours), None


def row_sums(table: Tensor, picks: Tensor) -> Tensor:
    """On a GPU, PyTorch's own gradient is the fast one."""
    if table.is_cpu:
        return cast(Tensor, RowSums.apply(table, picks))
    return functional.embedding_bag(picks, table, mode="sum")


class OwnerSums(torch.autograd.Function):
    """For each of `count` owners, the sum of its rows, which stand together."""

    @staticmethod
    def forward(context: Any, rows: Tensor, owners: Tensor, count: int) -> Tensor:
        context.owners = owners
        starts = torch.searchsorted(owners, torch.arange(count, device=rows.device))
        return functional.embedding_bag(
            torch.arange(len(rows), device=rows.device), rows.detach(), starts, mode="sum"
        )

    @staticmethod
    def backward(context: Any, slopes: Tensor) -> tuple[Tensor, None, None]:
        return slopes.index_select(0, context.owners), None, None
