"""The Gymnasium environment."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._setup import MAX_SEED, Board, Opponents, Rules, Setup, whole

Observation = NDArray[np.float32]

# A learner that ignores the mask must not stand still for ever.
MAX_ILLEGAL_IN_A_ROW = 100


class GymEnv(gymnasium.Env[Observation, SupportsIndex]):
    """Monopoly for one agent against built-in bots. The README describes the arguments.

    Gymnasium's tools step with actions that ignore the mask. So a masked action changes nothing and
    sets `info["illegal"]`, and 100 in a row truncate the episode. With `strict`, it raises instead.
    """

    layout: dict[str, slice]
    """Where each part of an observation is."""

    def __init__(
        self,
        players: int = 4,
        *,
        board: Board = "classic",
        preset: str | None = None,
        rules: Rules = None,
        opponents: Opponents = "computer",
        strict: bool = False,
    ) -> None:
        self._setup = setup = Setup(players, board, preset, rules, opponents)
        if len(setup.agent_seats) != 1:
            raise ValueError(f"opponents must leave one seat free, not {len(setup.agent_seats)}")
        self._seat = setup.agent_seats[0]
        self._strict = strict
        self._illegal_in_a_row = 0
        self.layout = setup.layout
        self.action_space = gymnasium.spaces.Discrete(setup.action_count)
        self.observation_space = setup.observation_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        seed = None if seed is None else whole("seed", seed, 0, MAX_SEED)
        super().reset(seed=seed)
        self._setup.reset(seed, self.np_random)
        self._illegal_in_a_row = 0
        return self._setup.table.observe(self._seat), self._info()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        table, number = self._setup.table, self._setup.action(action)
        if self._strict or table.seat() is None or table.mask()[number]:
            rewards, done, truncated = table.step(number)
            reward, terminated = rewards[self._seat], done and not truncated
            self._illegal_in_a_row = 0
        else:
            self._illegal_in_a_row += 1
            reward, terminated = 0.0, False
            truncated = self._illegal_in_a_row >= MAX_ILLEGAL_IN_A_ROW
        return table.observe(self._seat), reward, terminated, truncated, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that sb3-contrib's `MaskablePPO` asks for."""
        return self._setup.table.mask()

    def legal_actions(self) -> dict[int, str]:
        """Each legal number, with its action in words."""
        return dict(self._setup.table.legal_actions())

    def _info(self) -> dict[str, Any]:
        mask = self.action_masks().astype(np.int8)
        return {"action_mask": mask, "illegal": self._illegal_in_a_row > 0}
