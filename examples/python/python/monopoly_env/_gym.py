"""The Gymnasium environment."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _render
from ._native import Game
from ._setup import Setup, read_options, read_seed
from ._types import Opponents, Path, Rules

Observation = NDArray[np.float32]

# A learner that ignores the mask must not stand still for ever.
MAX_ILLEGAL_IN_A_ROW = 100


class GymEnv(gymnasium.Env[Observation, SupportsIndex]):
    """Monopoly for one agent against opponents. The README describes the arguments.

    Gymnasium's tools step with actions that ignore the mask. So a masked action changes nothing and
    sets `info["illegal"]`, and 100 in a row lose the episode. With `strict`, it raises instead.
    """

    metadata = {"render_modes": _render.MODES, "render_fps": _render.FRAMES_A_SECOND}  # noqa: RUF012

    layout: dict[str, slice]
    """Where each part of an observation is."""

    def __init__(
        self,
        players: int = 4,
        *,
        board: Path = "classic",
        preset: str | None = None,
        rules: Rules = None,
        opponents: Opponents = "computer",
        strict: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = _render.checked(render_mode)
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
        seed, position = read_seed(seed), read_options(options)
        super().reset(seed=seed)
        self._setup.reset(seed, self.np_random, position)
        self._illegal_in_a_row = 0
        return self._setup.table.observe(self._seat), self._info()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        table, number = self._setup.table, self._setup.action(action)
        if self._illegal_in_a_row >= MAX_ILLEGAL_IN_A_ROW:
            raise ValueError("the episode is over: reset the environment")
        if self._strict or table.seat() is None or table.mask()[number]:
            rewards, terminated = table.step(number)
            reward, self._illegal_in_a_row = rewards[self._seat], 0
        else:
            self._illegal_in_a_row += 1
            terminated = self._illegal_in_a_row >= MAX_ILLEGAL_IN_A_ROW
            reward = -1.0 if terminated else 0.0
        # Every end pays its final reward, so none is a truncation.
        return table.observe(self._seat), reward, terminated, False, self._info()

    @property
    def game(self) -> Game:
        """A clone of the position."""
        return self._setup.table.game()

    def render(self) -> Any:  # noqa: ANN401
        """The position as text or as an array of pixels, by the `render_mode`."""
        return _render.render(self.game, self.render_mode)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that sb3-contrib's `MaskablePPO` asks for."""
        return self._setup.table.mask()

    def legal_actions(self) -> dict[int, str]:
        """Each legal number, with its action as `Game.act` takes it."""
        return dict(self._setup.table.legal_actions())

    def _info(self) -> dict[str, Any]:
        mask = self.action_masks().astype(np.int8)
        return {"action_mask": mask, "illegal": self._illegal_in_a_row > 0}
