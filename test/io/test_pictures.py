import numpy as np
import pytest
from PIL import ExifTags, Image, ImageOps

from fruit_perception.io.pictures import read_photo


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tiff"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_exif_orientation_is_applied_as_pillow_does(tmp_path, suffix, orientation):
    blocks = np.random.default_rng(0).integers(0, 256, (2, 3, 3), np.uint8)
    photo, path = Image.fromarray(blocks.repeat(16, 0).repeat(16, 1)), tmp_path / f"a.{suffix}"
    photo.getexif()[ExifTags.Base.Orientation] = orientation
    options = {"quality": 100, "subsampling": 0} if suffix == "jpg" else {"lossless": True}
    photo.save(path, exif=photo.getexif(), **options)
    expected = np.asarray(ImageOps.exif_transpose(photo), int)
    np.testing.assert_allclose(read_photo(path), expected, atol=3)
