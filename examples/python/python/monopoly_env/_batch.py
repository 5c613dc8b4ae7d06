"""Many games at once."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from ._native import MAX_SIZE, Tables, whole
from ._setup import Setup
from ._types import MAX_SEED, MAX_THREADS, Opponents, Path, Rules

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
    observation_space: spaces.Space[Any]
    """The bounds of one observation."""
    final_observations: dict[int, Floats]
    """For each game that the last step ended, its end, as the seat that took the step sees it."""
    at_turn_limit: Flags
    """Which episodes the turn limit ended in the last step."""
    truncated: Flags
    """Which episodes need an estimate of what would have followed: none, since every end pays."""

    def __init__(
        self,
        size: int,
        players: int = 4,
        seed: int = 0,
        threads: int = 1,
        *,
        board: Path = "classic",
        preset: str | None = None,
        rules: Rules = None,
        opponents: Opponents = None,
    ) -> None:
        self.size = whole("size", size, 1, MAX_SIZE)
        setup = Setup(players, board, preset, rules, opponents)
        self.players = setup.players
        self.observation_size = setup.observation_size
        self.action_count = setup.action_count
        self.layout = setup.layout
        self.observation_space = setup.observation_space()
        self.final_observations = {}
        self.at_turn_limit, self.truncated = np.zeros((2, self.size), np.bool_)
        self._seed = whole("seed", seed, 0, MAX_SEED)
        threads = whole("threads", threads, 1, MAX_THREADS)
        self._tables = Tables(setup.table, self.size, self._seed, threads)

    def reset(self, seed: int | None = None) -> tuple[Floats, Flags, Seats]:
        """Begins again at the first games of this seed, or else of the last one given.

        Returns the observations, the masks and the seats that must decide.
        """
        if seed is not None:
            self._seed = whole("seed", seed, 0, MAX_SEED)
        arrays = self._new_arrays()
        self._tables.reset(self._seed, arrays)
        self.final_observations, self.at_turn_limit = {}, arrays[-1]
        return arrays[0], arrays[1], arrays[2].astype(np.int64)

    def observe(self) -> tuple[Floats, Flags, Seats]:
        """Returns what `reset` does, for the games as they stand."""
        arrays = self._new_arrays()
        self._tables.observe(arrays)
        return arrays[0], arrays[1], arrays[2].astype(np.int64)

    def chances(self) -> NDArray[np.float64]:
        """Each seat's chance of winning in each game, as by `Game.chances(quick=True)`."""
        return self._tables.chances().reshape(self.size, self.players)

    def step(self, actions: ArrayLike) -> tuple[Floats, Flags, Seats, Floats, Flags]:
        """Takes one action in each game. If it raises, even for Ctrl-C, no game has changed.

        Returns what `reset` does, then the rewards by seat, and which episodes are done.
        """
        numbers = np.asarray(actions)
        if numbers.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {numbers.dtype}")
        if numbers.shape != (self.size,):
            raise ValueError(f"actions must have the shape ({self.size},), not {numbers.shape}")
        if (least := numbers.flat[numbers.argmin()]) < 0:
            raise ValueError(f"action {least} of game {numbers.argmin()} is negative")
        arrays = self._new_arrays()
        before = self._tables.steps, self.final_observations, self.at_turn_limit
        try:
            self.final_observations = self._tables.step(numbers.astype(np.uintp), arrays)
            observations, masks, seats, rewards, done, self.at_turn_limit = arrays
            return observations, masks, seats.astype(np.int64), rewards, done
        except BaseException:
            # Python raises a KeyboardInterrupt only once the native step is over.
            steps, self.final_observations, self.at_turn_limit = before
            self._tables.rewind(steps, arrays)
            raise

    def _new_arrays(self) -> tuple[NDArray[Any], ...]:
        return (
            np.empty((self.size, self.observation_size), np.float32),
            np.zeros((self.size, self.action_count), np.bool_),
            np.empty(self.size, np.uint8),
            np.empty((self.size, self.players), np.float32),
            np.zeros(self.size, np.bool_),
            np.zeros(self.size, np.bool_),
        )
