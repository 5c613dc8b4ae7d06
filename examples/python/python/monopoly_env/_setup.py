"""The arguments that all three environments take."""

import operator
import os
from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces

from ._native import Table

Board = str | os.PathLike[str]
Rules = Mapping[str, int | bool | None] | None
Opponents = str | Sequence[str | None] | None

MAX_SEED = 2**64 - 1


def whole(name: str, value: SupportsIndex | None, least: int, most: int) -> int:
    """Gives an argument as an int, or raises an exception that names it."""
    try:
        number = operator.index(value)  # type: ignore[arg-type]
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    if not least <= number <= most:
        raise ValueError(f"{name} must be {least} to {most}, not {number}")
    return number


class Setup:
    """A table, with the figures that stay the same through its episodes."""

    def __init__(
        self, players: int, board: Board, preset: str | None, rules: Rules, opponents: Opponents
    ) -> None:
        self.players = whole("players", players, 2, 8)
        if isinstance(opponents, str):
            opponents = [opponents] * (self.players - 1)
        if not isinstance(opponents, Sequence | None):
            raise TypeError(f"opponents must be a bot's name or a list, not {opponents!r}")
        if not isinstance(rules, Mapping | None):
            raise TypeError(f"rules must be a dict, not {rules!r}")
        bots = list(opponents or [])
        if len(bots) > self.players:
            raise ValueError(f"{len(bots)} opponents don't fit a table of {self.players} players")
        bots = [None] * (self.players - len(bots)) + bots

        settings = [(key, str(value)) for key, value in (rules or {}).items()]
        self.table = Table(board, preset, settings, bots)
        self.agent_seats = [seat for seat, bot in enumerate(bots) if bot is None]
        self.layout = {name: slice(start, end) for name, start, end in self.table.layout()}
        self.observation_size = len(self.table.observe(0))
        self.action_count = len(self.table.mask())

    def observation_space(self) -> spaces.Space[Any]:
        # Only the cap on cash bounds an amount of money.
        most = np.finfo(np.float32).max / 2
        return spaces.Box(-most, most, (self.observation_size,), np.float32)

    def action(self, action: SupportsIndex | None) -> int:
        return whole("action", action, 0, self.action_count - 1)

    def reset(self, seed: int | None, rng: np.random.Generator) -> None:
        """Begins the game of this seed, or else of one from the generator."""
        self.table.reset(int(rng.integers(2**63)) if seed is None else seed)
