"""The arguments that all three environments take."""

from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces

from ._native import Table, whole
from ._types import MAX_SEED, Opponents, Path, Rules


class Setup:
    """A table, with the figures that stay the same through its episodes.

    Pickles hold these attributes, and those of the environments, so a change needs a migration.
    """

    def __init__(
        self, players: int, board: Path, preset: str | None, rules: Rules, opponents: Opponents
    ) -> None:
        self.players = whole("players", players, 2, 8)
        if isinstance(opponents, str) or callable(opponents):
            opponents = [opponents] * (self.players - 1)
        if not isinstance(opponents, Sequence | None):
            raise TypeError(
                f"opponents must be a bot's name, a callable or a list, not {opponents!r}"
            )
        bots = list(opponents or [])
        if len(bots) > self.players:
            raise ValueError(f"{len(bots)} opponents don't fit a table of {self.players} players")
        bots = [None] * (self.players - len(bots)) + bots

        self.table = Table(board, preset, rules, bots)
        self.agent_seats = [seat for seat, bot in enumerate(bots) if bot is None]
        self.layout = {name: slice(start, end) for name, start, end in self.table.layout()}
        self.observation_size = len(self.table.observe(0))
        self.action_count = len(self.table.mask())

    def observation_space(self) -> spaces.Space[Any]:
        low, high = np.array(self.table.bounds(), np.float32)
        return spaces.Box(low, high)

    def action(self, action: SupportsIndex | None) -> int:
        return whole("action", action, 0, self.action_count - 1)

    def reset(self, seed: int | None, rng: np.random.Generator, position: Path | None) -> None:
        """Begins the game of this seed, or else of one from the generator."""
        self.table.reset(int(rng.integers(2**63)) if seed is None else seed, position)


def read_seed(seed: int | None) -> int | None:
    return None if seed is None else whole("seed", seed, 0, MAX_SEED)


def read_options(options: Mapping[str, Any] | None) -> Path | None:
    """Gives the position that the options of a reset ask for."""
    if not isinstance(options, Mapping | None):
        raise TypeError(f"options must be a dict, not {options!r}")
    for key in options or {}:
        if key != "position":
            raise ValueError(f"{key!r} is no option: the only one is 'position'")
    return (options or {}).get("position")
