"""Colors as amounts of cyan, magenta, yellow and black, within a press's limit."""

from collections.abc import Iterable
from copy import copy
from functools import cached_property
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any, SupportsFloat

from PIL import Image, ImageCms, ImageMath

from generator.messages import say
from generator.schema import limits
from generator.schema.problems import refusal

# The most that the four inks may add up to, in percent.
INK_LIMIT = 240
# Text up to this size blurs when its inks are a hair out of register.
SMALL_TEXT = 12
# Black text up to this size takes black ink alone.
PLAIN_BLACK_TEXT = 24

# A little under the limit, since JPEG rings at sharp edges.
_AIM = 230
# By luma. A faction's color of text counts as dark.
_DARK, _PALE = 0.48, 0.88
# The spread of a color's channels under which it passes for grey or white.
_DULL = 0.14
# The most luma and spread of a color that passes for black, and its least black ink.
_BLACK_LUMA, _BLACK_SPREAD, _BLACK_INK = 0.25, 0.1, 0.8
_LUMA = (0.299, 0.587, 0.114)
_LARGEST_PROFILE = 20 * limits.MEGABYTE

Channels = tuple[float, ...]


class Inks:
    """A press, as its ICC profile describes it."""

    def __init__(self, profile: bytes) -> None:
        press = ImageCms.ImageCmsProfile(BytesIO(profile))
        if (press.profile.xcolor_space, press.profile.device_class) != ("CMYK", "prtr"):
            raise ValueError(press.profile.xcolor_space)
        self.profile = profile
        self.digest = sha256(profile).hexdigest()
        self.name = (press.profile.profile_description or "CMYK").strip()
        self.version = press.profile.version
        self.one_ink = False
        self._known: dict[Channels, Channels] = {}
        screen = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))
        self._transform = ImageCms.buildTransform(
            screen,
            press,
            "RGB",
            "CMYK",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
        # Pillow copies this into every result as a label, which for the press's takes 5 ms.
        self._transform.output_profile = screen

    @cached_property
    def black_alone(self) -> "Inks":
        """The same press, for a page with no color on it."""
        inks = copy(self)
        inks.one_ink = True
        return inks

    def picture(self, image: Image.Image) -> Image.Image:
        if self.one_ink or image.mode == "L":
            return image.convert("L")
        return _limited(self._transform.apply(image.convert("RGB")))

    def color(self, color: Channels) -> Channels:
        """Pure black, as of a barcode, takes one ink. Any other matches the same in a picture."""
        if len(color) == 1 or color == (0, 0, 0) or (self.one_ink and len(color) == 3):
            return _in_black_ink(color)
        if color not in self._known:
            levels = bytes(round(channel * 255) for channel in color)
            dot = Image.frombytes("RGB" if len(color) == 3 else "CMYK", (1, 1), levels)
            dot = self.picture(dot) if len(color) == 3 else _limited(dot)
            self._known[color] = tuple(level / 255 for level in dot.tobytes())
        return self._known[color]

    def text(self, color: Channels, size: float) -> Channels:
        """Small text is black alone where it is dark or grey, and bare paper where it is pale.

        Headings keep their color, unless it is as good as black.
        """
        if len(color) == 3 and round(size, 1) <= SMALL_TEXT:
            luma, is_dull = luma_of(color), max(color) - min(color) < _DULL
            if luma < _DARK:
                return (0, 0, 0, 1)
            if is_dull:
                return (0, 0, 0, 0) if luma > _PALE else _in_black_ink(color)
        inked = self.color(color)
        if round(size, 1) <= PLAIN_BLACK_TEXT and (_looks_black(color) or is_rich_black(inked)):
            return (0, 0, 0, 1)
        return inked


def load_inks(profile: Path | None) -> Inks:
    """The user's profile, or else the public-domain one in libvips."""
    if profile is None:
        return Inks(_profile_of_libvips())
    try:
        with profile.open("rb") as file:
            data = file.read(_LARGEST_PROFILE)
    except OSError as error:
        what = say("Cannot read it: {reason}.", reason=error.strerror)
        raise refusal(what, profile) from None
    try:
        inks = Inks(data)
    except (OSError, ValueError, ImageCms.PyCMSError):
        what = say(
            "This is not the ICC profile of a CMYK press. "
            "Ask your shop for its .icc file, or leave out --profile."
        )
        raise refusal(what, profile) from None
    if inks.version >= 4:
        what = say(
            "PDF/X-1a cannot hold a version 4 profile. Use its version 2, or leave out --profile."
        )
        raise refusal(what, profile)
    return inks


def _profile_of_libvips() -> bytes:
    # Imported here because it is large, and only its profile is wanted.
    import pyvips

    dot = pyvips.Image.black(1, 1, bands=3).copy(interpretation="srgb")
    return bytes(dot.icc_transform("cmyk").get("icc-profile-data"))


def is_rich_black(inks: Channels) -> bool:
    """Black, with other inks under it."""
    return len(inks) == 4 and inks[3] >= _BLACK_INK and any(inks[:3])


def _looks_black(color: Channels) -> bool:
    is_dark = len(color) == 3 and luma_of(color) < _BLACK_LUMA
    return is_dark and max(color) - min(color) < _BLACK_SPREAD


def _in_black_ink(color: Channels) -> Channels:
    return (0, 0, 0, 1 - (color[0] if len(color) == 1 else luma_of(color)))


def most_ink(image: Image.Image) -> float:
    """In percent, at the heaviest pixel of a grey or CMYK picture."""
    if image.mode != "CMYK":
        palest: Any = image.convert("L").getextrema()[0]
        return float(255 - palest) / 2.55
    total = ImageMath.lambda_eval(lambda i: i["c"] + i["m"] + i["y"] + i["k"], **_plates(image))
    return float(total.getextrema()[1]) / 2.55


def _limited(image: Image.Image) -> Image.Image:
    """Takes away color, in proportion, and leaves the black, which holds the detail."""
    if most_ink(image) <= _AIM:
        return image
    plates, most = _plates(image), int(_AIM * 2.55)
    share = ImageMath.lambda_eval(
        lambda i: i["min"]((most - i["k"]) * 1024 / i["max"](i["c"] + i["m"] + i["y"], 1), 1024),
        **plates,
    )
    thinned = [
        ImageMath.lambda_eval(lambda i: i["ink"] * i["share"] / 1024, ink=plates[ink], share=share)
        for ink in "cmy"
    ]
    return Image.merge("CMYK", [*(plate.convert("L") for plate in thinned), plates["k"]])


def _plates(image: Image.Image) -> dict[str, Any]:
    return dict(zip("cmyk", image.split(), strict=True))


def luma_of(color: Iterable[SupportsFloat]) -> float:
    return sum(weight * float(channel) for weight, channel in zip(_LUMA, color, strict=True))
