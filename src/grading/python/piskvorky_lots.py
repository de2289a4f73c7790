"""Seeds a program's random choices, and notices when it makes one."""

import random
import sys

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

SEED = random.seed
LATEST_SEED = [0]


def seed_numpy():
    # type: () -> None
    numpy_random = sys.modules.get("numpy.random")  # type: Any
    if numpy_random:
        numpy_random.seed(LATEST_SEED[0] % 2**32)


def seed(number):
    # type: (int) -> None
    LATEST_SEED[0] = number
    SEED(number)
    seed_numpy()


def state():
    # type: () -> Any
    """It changes with each random choice."""
    numpy_random = sys.modules.get("numpy.random")  # type: Any
    return random.getstate(), numpy_random and numpy_random.get_state()[2]
