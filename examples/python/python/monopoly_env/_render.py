"""A position as text or as pixels, for the environments' `render`."""

import functools
import io

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from . import _native
from ._native import Game

MODES = ["ansi", "rgb_array"]
FRAMES_A_SECOND = 4

Frame = str | NDArray[np.uint8] | None


@functools.cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(_native.font()), size)


def checked(mode: str | None) -> str | None:
    if mode is not None and mode not in MODES:
        raise ValueError(f"render_mode must be None, 'ansi' or 'rgb_array', not {mode!r}")
    return mode


def render(game: Game, mode: str | None) -> Frame:
    if mode is None:
        return None
    return str(game) if mode == "ansi" else pixels(game)


def pixels(game: Game) -> NDArray[np.uint8]:
    """Paints the shapes of the library's picture."""
    picture = game._picture()
    image = Image.new("RGB", (picture["width"], picture["height"]), "white")
    pen = ImageDraw.Draw(image)
    for shape in picture["shapes"]:
        (x, y), colour = shape["at"], tuple(shape["colour"])
        match shape:
            case {"kind": "rectangle", "size": [width, height]}:
                pen.rectangle((x, y, x + width - 1, y + height - 1), colour)
            case {"kind": "circle", "radius": radius}:
                pen.circle((x, y), radius, colour)
            case {"kind": "text", "size": size, "text": text}:
                pen.text((x, y), text, colour, font(size), anchor="mm")
    return np.array(image)
