"""The engine's network in real numbers, and its export to whole ones.

`src/search/network/deep/` has the same layers, limits and units.
"""

import math
import zlib

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import hardtanh

from batches import Batch, Layout
from sums import NeighbourSums, OwnerSums, row_sums

LARGEST_FEATURE, LARGEST_MESSAGE, LARGEST_ACTIVATION = 8.0, 2.0, 32.0
LARGEST_WEIGHT = 3.99
LOUDNESS = 0.25
"""Nine cells' messages add up, so they are learned at a smaller scale than the features."""
SUM_SHARE = 1 / 8
FEATURE_UNIT, ACTIVATION_UNIT, WEIGHT_UNIT = 128, 256, 1024


def parameter(*sizes: int, spread: float = 0.0, mean: float = 0.0) -> nn.Parameter:
    return nn.Parameter(torch.randn(sizes) * spread + mean)


def incidence(members: list[list[int]], count: int) -> Tensor:
    """For each list, how often it holds each number."""
    return torch.stack(
        [torch.bincount(torch.tensor(row, dtype=torch.long), minlength=count) for row in members]
    ).float()


def line_traits(lines: int) -> Tensor:
    """What lines share, so that rare ones learn from common ones: their halves, and their pair."""
    pairs = lines // 2
    halves = math.isqrt(2 * pairs)
    members = [[low, high] for high in range(halves) for low in range(high + 1)]
    return torch.tensor(
        [[low, high, halves + pair] for pair, (low, high) in enumerate(members)] * 2
    )


class Network(nn.Module):
    traits: Tensor
    factors: Tensor
    loudness: Tensor

    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self.layout = layout
        features, hidden = layout.features, layout.hidden
        self.register_buffer("traits", line_traits(layout.lines))
        self.register_buffer("factors", incidence(layout.patterns, layout.factors))
        # Half of the messages excite, and half inhibit.
        signs = torch.tensor([1.0, -1.0]).repeat_interleave(features // 2)
        self.register_buffer("loudness", LOUDNESS * signs)
        self.line_rows = parameter(layout.lines, 4 * features)
        self.trait_rows = parameter(int(self.traits.max()) + 1, 4 * features, spread=0.01)
        self.factor_rows = parameter(layout.factors, 4 * features, spread=0.03)
        self.cell_biases = parameter(layout.goals, 2, features)
        self.first = parameter(2 * features, hidden, spread=0.1)
        self.first_biases = parameter(layout.goals, hidden, mean=0.2)
        self.second = parameter(hidden, hidden, spread=0.15)
        self.second_biases = parameter(layout.goals, hidden, mean=0.2)
        self.value = parameter(2, hidden, spread=0.05)
        self.attention = parameter(hidden, 2 * features, spread=0.02)
        self.attention_bias = parameter(2 * features, spread=0.2)
        self.factor_policy = parameter(layout.factors, 2)
        self.nearness = parameter(2, layout.nearness)

    def lines(self) -> Tensor:
        return self.line_rows + row_sums(self.trait_rows, self.traits)

    def cell_features(self, batch: Batch) -> Tensor:
        """By cell, the mover's features and then the opponent's."""
        features = self.layout.features
        rows = torch.cat([self.lines(), self.factors @ self.factor_rows]).view(-1, 2, 2, features)
        biases = torch.stack([self.cell_biases, torch.zeros_like(self.cell_biases)], dim=2)
        rows = torch.cat([rows, biases])
        # The opponent's rows are the same, with the two sides changed over.
        table = torch.cat([rows, rows.flip(2)])
        goals = (batch.goals + len(rows) - len(biases)).int()[batch.owners]
        picks = torch.cat([batch.rows, goals.unsqueeze(2)], dim=2)
        picks[:, 1] += len(rows)
        own, messages = row_sums(table.flatten(1), picks.flatten(1)).split(2 * features, dim=1)
        messages = hardtanh(messages, 0, LARGEST_MESSAGE / LOUDNESS)
        heard = NeighbourSums.apply(messages, batch.neighbours)
        own = torch.addcmul(own, heard, self.loudness.repeat(2))
        return hardtanh(own, 0, LARGEST_FEATURE)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The mover's log-odds by position, and the policy by cell."""
        cells, goal = self.cell_features(batch), batch.goals[:, 0]
        sums = OwnerSums.apply(cells, batch.owners, len(goal))
        inputs = hardtanh(sums * SUM_SHARE, 0, LARGEST_ACTIVATION)
        hidden = hardtanh(inputs @ self.first + self.first_biases[goal], 0, LARGEST_ACTIVATION)
        second = hardtanh(hidden @ self.second + self.second_biases[goal], 0, LARGEST_ACTIVATION)
        attentions = hidden @ self.attention + self.attention_bias
        attention = row_sums(attentions, batch.owners.unsqueeze(1))
        patterns = batch.rows[:, :, 4].long() - self.layout.lines
        policy = (cells * attention).sum(1) + (self.factors @ self.factor_policy).gather(
            0, patterns
        ).sum(1)
        policy = policy + self.nearness.T.gather(0, batch.nearness).sum(1)
        return hidden @ self.value[0] + second @ self.value[1], policy

    @torch.no_grad()
    def keep_in_range(self) -> None:
        """So that no whole number of the engine's overflows."""
        for layer in (self.first, self.second, self.value, self.attention):
            layer.clamp_(-LARGEST_WEIGHT, LARGEST_WEIGHT)

    def head_parts(self) -> list[tuple[Tensor, int]]:
        """Those that stand in a file as they are, each with its unit, in the file's order."""
        return [
            (self.first, WEIGHT_UNIT),
            (self.first_biases, ACTIVATION_UNIT),
            (self.second, WEIGHT_UNIT),
            (self.second_biases, ACTIVATION_UNIT),
            (self.value, WEIGHT_UNIT),
            (self.attention, WEIGHT_UNIT),
            (self.attention_bias, ACTIVATION_UNIT),
            (self.factor_policy, ACTIVATION_UNIT),
            (self.nearness, ACTIVATION_UNIT),
        ]

    def scales(self) -> Tensor:
        return torch.stack([torch.ones_like(self.loudness), self.loudness])

    @torch.no_grad()
    def export(self) -> bytes:
        def by_side(rows: Tensor) -> Tensor:
            return rows.view(len(rows), 2, 2, -1).transpose(1, 2) * self.scales()

        parts = [
            (by_side(self.lines()), FEATURE_UNIT),
            (by_side(self.factor_rows), FEATURE_UNIT),
            (self.cell_biases * self.scales(), FEATURE_UNIT),
            *self.head_parts(),
        ]
        numbers = torch.cat([(part * unit).round().flatten() for part, unit in parts])
        content = self.layout.heading.encode() + bytes(
            numbers.cpu().numpy().astype("<i2").tobytes()
        )
        return content + zlib.crc32(content).to_bytes(4, "little")

    @torch.no_grad()
    def load(self, file: bytes) -> None:
        """Takes the weights that `export` wrote."""
        heading, content = self.layout.heading.encode(), file[:-4]
        if not file.startswith(heading) or zlib.crc32(content).to_bytes(4, "little") != file[-4:]:
            raise ValueError("these weights are of another kind, or damaged")
        numbers = torch.from_numpy(np.frombuffer(content[len(heading) :], "<i2").astype("f4"))
        cell_parts = [self.line_rows, self.factor_rows, self.cell_biases]
        parts = [*((part, FEATURE_UNIT) for part in cell_parts), *self.head_parts()]
        for (part, unit), values in zip(parts, numbers.split([part.numel() for part, _ in parts])):
            part.copy_(values.view_as(part) / unit)
        for rows in (self.line_rows, self.factor_rows):
            by_side = rows.view(len(rows), 2, 2, -1) / self.scales()
            rows.copy_(by_side.transpose(1, 2).flatten(1))
        self.cell_biases /= self.scales()
        # A file has each line's whole row. What lines share goes back to their traits.
        shared = incidence(self.traits.tolist(), len(self.trait_rows)).to(self.traits.device)
        self.trait_rows.copy_(shared.pinverse(1e-5) @ self.line_rows)
        self.line_rows -= shared @ self.trait_rows
