"""Reads a user's cover picture, and gives it as an upright JPEG in sRGB."""

import io
import os
import warnings
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image, ImageCms, ImageFile, ImageOps, UnidentifiedImageError

from delvepress.content.files import LARGEST_PICTURE, read_bytes
from delvepress.content.theme.files import path_beside
from delvepress.errors import InputError

_FORMATS = ("PNG", "JPEG", "WEBP", "TIFF", "GIF", "BMP")
_LONGEST_SIDE = 4200  # px: 450 dpi on the largest cover
_ON_THE_WEB = (720, 540)  # px


@dataclass(frozen=True)
class Picture:
    jpeg: bytes = field(repr=False)
    width: int  # px
    height: int
    colour: tuple[int, ...]  # its mean red, green and blue

    def for_web(self) -> bytes:
        """A smaller JPEG, for a wiki's first page."""
        image = Image.open(io.BytesIO(self.jpeg))
        image.thumbnail(_ON_THE_WEB)
        image.save(jpeg := io.BytesIO(), "JPEG", quality=88)
        return jpeg.getvalue()


def read_picture(typed: str, folder: Path) -> Picture:
    """Reads a picture in or below a folder. A link may not lead out of it."""
    path = path_beside(folder, typed)
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise InputError(f"{path} lies outside the recipe's folder. Copy it beside the recipe.")
    data = read_bytes(path, LARGEST_PICTURE)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error", Image.DecompressionBombWarning)
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
        _load_whole(image)
        plain = _in_srgb(ImageOps.exif_transpose(image) or image)
    except UnidentifiedImageError:
        raise InputError(f"{path} is not a picture. Save it as a PNG or a JPEG.") from None
    except (Image.DecompressionBombWarning, Image.DecompressionBombError):
        raise InputError(f"{path} is too large. {_LONGEST_SIDE} pixels high is plenty.") from None
    except (OSError, SyntaxError, ValueError, ImageCms.PyCMSError) as error:
        raise InputError(f"{path} is damaged ({error}). Save it again.") from None
    plain.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    plain.info.clear()  # a photograph's notes may say where it was taken
    plain.save(jpeg := io.BytesIO(), "JPEG", quality=92, subsampling=0)
    colour = tuple(plain.resize((1, 1), Image.Resampling.BOX).tobytes())
    return Picture(jpeg.getvalue(), plain.width, plain.height, colour)


def _load_whole(image: Image.Image) -> None:
    """Raises for a file that is cut short, though WeasyPrint tells Pillow to let that pass."""
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        image.load()
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = lenient


def _in_srgb(image: Image.Image) -> Image.Image:
    """Converts any colour space, with white behind whatever is transparent."""
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        paper = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(paper, image.convert("RGBA"))
    if image.mode != "CMYK":
        image = image.convert("RGB")
    if profile:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        if source.profile.xcolor_space.strip() == image.mode:
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, source, srgb, outputMode="RGB") or image
    return image.convert("RGB")
