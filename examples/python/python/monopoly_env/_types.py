"""The types of the arguments that several classes share."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import SupportsIndex

from ._native import Game

Path = str | os.PathLike[str]
Rules = Mapping[str, int | bool | None] | None
Player = str | Callable[[Game], str | SupportsIndex]
Opponents = Player | Sequence[Player | None] | None
Progress = bool | Callable[[int, int], object] | None

MAX_SEED = 2**64 - 1
MAX_THREADS = 256
