"""From a stranger's picture to a small JPEG of its pixels alone."""

import warnings
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from PIL import Image, ImageOps

from sixes.imports.problems import FileProblem

MOST_PIXELS = 36_000_000
_SIZE = (120, 160)
_PAPER = "#fffdf7"
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


@contextmanager
def opened(data: bytes, name: str) -> Iterator[Image.Image]:
    """The picture, whose size is checked before any of it is unpacked. Raises `FileProblem`."""
    huge = FileProblem(name, f"The picture is over {MOST_PIXELS:,} pixels. Export the card as JSON instead.")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=_FORMATS)
        with image:
            if image.width * image.height * getattr(image, "n_frames", 1) > MOST_PIXELS:
                raise huge
            yield image
    except Image.DecompressionBombError:
        raise huge from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise FileProblem(name, "The picture is damaged or cut short. Download or export it again.") from None


def thumbnail(image: Image.Image) -> str:
    """In base64. A tall picture keeps its top, where the face is."""
    small = ImageOps.fit(image.convert("RGBA"), _SIZE, Image.Resampling.LANCZOS, centering=(0.5, 0.15))
    fresh, saved = Image.new("RGB", _SIZE, _PAPER), BytesIO()
    fresh.paste(small, mask=small)
    fresh.save(saved, "JPEG", quality=80, optimize=True)
    return b64encode(saved.getvalue()).decode()
