"""What users have pickled opens, and plays on with the same dice. Never regenerate the fixtures."""

import json
import pickle
from pathlib import Path
from typing import Any

import pytest

from monopoly_env import Batch, Game

FIXTURES = Path(__file__).parent / "fixtures"


def played_on(stored: Any) -> object:  # noqa: ANN401
    """Where 40 of the first legal actions lead."""
    for _ in range(40):
        if isinstance(stored, Batch):
            stored.step(stored.observe()[1].argmax(axis=1))
        elif not isinstance(stored, Game):
            stored.step(min(stored.legal_actions()))
        elif stored.outcomes():
            stored.resolve(stored.outcomes()[7][0])
        else:
            stored.act(stored.legal()[0])
    if isinstance(stored, Batch):
        return (stored.observe()[0][:, stored.layout["cash"]] * 5_690).round().tolist()
    position = (stored if isinstance(stored, Game) else stored.game).position
    return [[player["cash"], player["place"]] for player in position["players"]]


@pytest.mark.parametrize("name", ["game", "game with chance", "gymnasium", "pettingzoo", "batch"])
def test_a_pickle_of_version_1_plays_on_as_it_did(name: str) -> None:
    stored = pickle.loads((FIXTURES / "version-1.pickle").read_bytes())[name]
    assert played_on(stored) == json.loads((FIXTURES / "version-1.json").read_text())[name]
