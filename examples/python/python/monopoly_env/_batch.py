"""Many games at once."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._native import MAX_SIZE, Tables
from ._setup import MAX_SEED, Board, Opponents, Rules, Setup, whole

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]
Seats = NDArray[np.int64]


class Batch:
    """Many games that step together, without the GIL. The README describes the arguments.

    A game whose episode ends begins the next one in the same step. A seed gives the same games on
    any number of threads. Every call returns new arrays, with a row for each game.
    """

    layout: dict[str, slice]
    """Where each part of an observation is."""
    truncated: Flags
    """Which episodes the turn limit ended in the last step."""

    def __init__(
        self,
        size: int,
        players: int = 4,
        seed: int = 0,
        threads: int = 1,
        *,
        board: Board = "classic",
        preset: str | None = None,
        rules: Rules = None,
        opponents: Opponents = None,
    ) -> None:
        setup = Setup(players, board, preset, rules, opponents)
        self.size = whole("size", size, 1, MAX_SIZE)
        self.players = setup.players
        self.observation_size = setup.observation_size
        self.action_count = setup.action_count
        self.layout = setup.layout
        self.truncated = np.zeros(self.size, np.bool_)
        self._seed = whole("seed", seed, 0, MAX_SEED)
        self._tables = Tables(setup.table, self.size, self._seed, whole("threads", threads, 1, 256))

    def reset(self, seed: int | None = None) -> tuple[Floats, Flags, Seats]:
        """Begins again at the first games of this seed, or else of the last one given.

        Returns the observations, the masks and the seats that must decide.
        """
        if seed is not None:
            self._seed = whole("seed", seed, 0, MAX_SEED)
        arrays = self._new_arrays()
        self._tables.reset(self._seed, arrays)
        observations, masks, seats, _, _, self.truncated = arrays
        return observations, masks, seats.astype(np.int64)

    def step(self, actions: ArrayLike) -> tuple[Floats, Flags, Seats, Floats, Flags]:
        """Takes one action in each game. If any is illegal, it raises, and no game changes.

        Returns what `reset` does, then the rewards by seat, and which episodes are done.
        """
        numbers = np.asarray(actions)
        if numbers.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {numbers.dtype}")
        if numbers.shape != (self.size,):
            raise ValueError(f"actions must have the shape ({self.size},), not {numbers.shape}")
        if numbers.min() < 0:
            raise ValueError(f"action {numbers.min()} of game {numbers.argmin()} is negative")
        arrays = self._new_arrays()
        self._tables.step(numbers.astype(np.uintp), arrays)
        observations, masks, seats, rewards, done, self.truncated = arrays
        return observations, masks, seats.astype(np.int64), rewards, done

    def _new_arrays(self) -> tuple[NDArray[Any], ...]:
        return (
            np.empty((self.size, self.observation_size), np.float32),
            np.zeros((self.size, self.action_count), np.bool_),
            np.empty(self.size, np.uint8),
            np.empty((self.size, self.players), np.float32),
            np.zeros(self.size, np.bool_),
            np.zeros(self.size, np.bool_),
        )
