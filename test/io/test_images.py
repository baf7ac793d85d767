import gzip
import struct
import tracemalloc
import zlib
from array import array
from contextlib import ExitStack, suppress
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from support import wire
from support.bag_files import zstd_image

from fruit_perception import InputError
from fruit_perception.io.bags.bag import Bag
from fruit_perception.io.compression import zstd
from fruit_perception.io.messages.images import decode_color, decode_depth
from fruit_perception.io.notes import Notes

REAL_BAGS = Path(__file__).parents[3] / "shared/data/bags"
quick = settings(max_examples=60, deadline=None, derandomize=True, database=None)
shapes = array_shapes(min_dims=2, max_dims=2, max_side=24)
depths = arrays(np.uint16, shapes, elements=st.just(0) | st.integers(0, 65535))
codecs = st.sampled_from(["", "png", "rvl"])
ORANGE = np.full((8, 12, 3), (220, 120, 30), np.uint8)


@quick
@given(depths, st.sampled_from([gzip.compress, zstd.compress]), st.integers(0, 3), st.booleans())
def test_zstd_images_are_lossless(depth, compress, padding, big_endian):
    raw = wire.raw_image(depth, "16UC1", padding=padding, big_endian=big_endian)
    np.testing.assert_array_equal(decode_depth(zstd_image(raw, compress)), depth)
    bgr = np.dstack([depth, depth >> 4, depth >> 8]).astype(np.uint8)
    message = zstd_image(wire.raw_image(bgr, "bgr8", padding=padding), compress)
    np.testing.assert_array_equal(decode_color(message), bgr[..., ::-1])


@quick
@given(depths, st.data())
def test_a_zstd_image_that_is_cut_short_is_refused(depth, data):
    message = zstd_image(wire.raw_image(depth, "16UC1"))
    message.data = message.data[: data.draw(st.integers(0, len(message.data) - 1))]
    with pytest.raises(InputError, match="cut short"):
        decode_depth(message)


@pytest.mark.parametrize("compress", [gzip.compress, zstd.compress])
def test_a_zstd_image_is_not_unpacked_far_past_its_stated_size(compress):
    message = zstd_image(wire.raw_image(ORANGE, "rgb8"), lambda _: compress(bytes(2**24)))
    tracemalloc.start()
    with pytest.raises(InputError, match="larger than it states"):
        decode_color(message)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2**20


@quick
@given(depths, codecs)
def test_compressed_depth_is_lossless(depth, codec):
    np.testing.assert_array_equal(decode_depth(wire.compressed_depth(depth, codec)), depth)


@quick
@given(depths, codecs, st.floats(3, 20), st.floats(50, 100))
def test_inverse_depth_is_within_one_step(depth, codec, farthest, quantisation):
    metres = np.where(depth > 0, 0.2 + depth / 4000, np.nan).astype(np.float32)
    decoded = decode_depth(wire.compressed_depth(metres, codec, None, farthest, quantisation))
    kept = metres < farthest
    step = decoded[kept] ** 2 / (quantisation * (quantisation + 1))
    assert np.isnan(decoded[~kept]).all()
    assert (np.abs(decoded[kept] - metres[kept]) <= 1.05 * step).all()


@quick
@given(depths, st.data())
def test_rvl_that_is_cut_short_is_refused(depth, data):
    message = wire.compressed_depth(depth, "rvl")
    message.data = message.data[: data.draw(st.integers(0, len(message.data) - 1))]
    with pytest.raises(InputError, match="cut short"):
        decode_depth(message)


@quick
@given(depths, codecs, st.integers(0, 10**6), st.binary(min_size=1, max_size=12))
def test_damaged_depth_is_refused_or_decoded_but_never_crashes(depth, codec, place, noise):
    message = wire.compressed_depth(depth, codec)
    data = bytearray(message.data)
    place %= len(data)
    data[place : place + len(noise)] = noise
    with suppress(InputError):
        assert decode_depth(wire.compressed_image(bytes(data), message.format)).ndim == 2


def test_rvl_matches_a_word_worked_out_from_the_format():
    # One zero, two readings, +9 as 18 = 0o22, -1 as 1, one zero, no reading: 1 2 A 2 1 1 0.
    data = struct.pack("<iffIII", 0, 0, 0, 4, 1, 0x12A21100)
    image = decode_depth(wire.compressed_image(data, "16UC1; compressedDepth rvl"))
    assert image.tolist() == [[0, 9, 8, 0]]


@quick
@given(depths, st.integers(0, 9), st.booleans())
def test_padding_and_byte_order_do_not_change_depth(depth, padding, big_endian):
    for pixels, encoding in ((depth, "16UC1"), (depth.astype(np.float32), "32FC1")):
        decoded = decode_depth(wire.raw_image(pixels, encoding, None, padding, big_endian))
        assert decoded.dtype == pixels.dtype
        np.testing.assert_array_equal(decoded, pixels)


@pytest.mark.parametrize(
    "message",
    [
        *(
            wire.raw_image(wire.mosaic(ORANGE, p), f"bayer_{p}8")
            for p in ("rggb", "bggr", "gbrg", "grbg")
        ),
        wire.raw_image(wire.mosaic(ORANGE, "rggb").astype(np.uint16) * 257, "bayer_rggb16"),
        wire.compressed_image(
            wire.encoded(wire.mosaic(ORANGE, "bggr"), ".png"), "bayer_bggr8; png compressed "
        ),
        *(wire.raw_image(wire.yuv422(ORANGE, "uyvy"), name) for name in ("yuv422", "uyvy")),
        *(
            wire.raw_image(wire.yuv422(ORANGE, "yuyv"), name, padding=4)
            for name in ("yuv422_yuy2", "YUYV")
        ),
        *(wire.raw_image(wire.yuv420(ORANGE, name), name, height=8) for name in ("nv12", "nv21")),
        wire.compressed_image(wire.encoded(wire.with_alpha(ORANGE[..., ::-1]), ".png"), "png"),
    ],
    ids=lambda message: getattr(message, "encoding", None) or message.format,
)
def test_converted_encodings_keep_the_colour(message):
    np.testing.assert_allclose(decode_color(message).astype(int), ORANGE, atol=2)


def test_only_encodings_that_need_it_go_to_the_converter():
    def convert(pixels, encoding):
        return pixels.shape, encoding

    assert decode_color(wire.raw_image(wire.yuv422(ORANGE, "uyvy"), "uyvy"), convert) == (
        (8, 12, 2),
        "yuv422",
    )
    assert decode_color(wire.raw_image(ORANGE, "bgr8"), convert).shape == ORANGE.shape


def test_common_encodings_share_the_buffer_of_an_rclpy_message():
    data = array("B", range(48))
    image = {"data": data, "height": 2, "step": 24, "is_bigendian": 0}
    for pixels in (
        decode_color(SimpleNamespace(encoding="rgb8", width=8, **image)),
        decode_depth(SimpleNamespace(encoding="16UC1", width=12, **image)),
        decode_depth(SimpleNamespace(encoding="32FC1", width=6, **image)),
    ):
        assert np.shares_memory(pixels, np.frombuffer(data, np.uint8))


def changed(message, **values):
    return SimpleNamespace(**{**vars(message), **values})


def png_that_states(width, height):
    data = bytearray(wire.encoded(ORANGE, ".png"))
    data[16:24] = struct.pack(">II", width, height)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return wire.compressed_image(bytes(data), "png")


RGB = wire.raw_image(ORANGE, "rgb8")
HUGE_RVL = struct.pack("<iffII", 0, 0, 0, 60000, 60000)
REFUSALS = [
    (decode_color, changed(RGB, data=RGB.data[:-1]), "buffer is short"),
    (decode_color, changed(RGB, step=35), "buffer is short"),
    (decode_color, changed(RGB, width=0), "empty"),
    (decode_color, changed(RGB, width=20000), "limit"),
    (decode_color, changed(RGB, encoding="8UC3"), "bgr8"),
    (decode_color, changed(RGB, encoding="yuv422", width=11), "cannot be yuv422"),
    (decode_color, wire.raw_image(ORANGE[..., 0], "mono8"), "mono8"),
    (decode_color, wire.compressed_image(b"", "jpeg"), "not a JPEG"),
    (decode_color, png_that_states(10000, 10000), "limit"),
    (decode_color, png_that_states(50000, 50000), "limit"),
    (decode_depth, wire.raw_image(ORANGE[..., 0], "8UC1"), "16UC1"),
    (
        decode_depth,
        wire.compressed_image(wire.encoded(ORANGE[..., 0], ".jpg"), "16UC1; jpeg"),
        "16 bits",
    ),
    (decode_depth, wire.compressed_image(HUGE_RVL, "16UC1; compressedDepth rvl"), "limit"),
]


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize(("decode", "message", "cause"), REFUSALS)
def test_a_bad_image_is_refused_with_its_cause(decode, message, cause):
    with pytest.raises(InputError, match=cause):
        decode(message)


@pytest.mark.skipif(not REAL_BAGS.exists(), reason="needs the real recordings")
def test_real_transports_match_their_raw_images():
    def first(name, topic):
        with ExitStack() as stack:
            return next(Bag(REAL_BAGS / name, Notes(), stack).messages([topic])).content

    depth, color = "/spot/depth/frontleft/image", "/spot/camera/hand_color/image"
    raw = decode_depth(first("spot_raw.bag", depth))
    assert raw.any()
    for transport in ("compressed", "compressedDepth"):
        decoded = decode_depth(first(f"spot_{transport}.bag", f"{depth}/{transport}"))
        np.testing.assert_array_equal(decoded, raw)
    jpeg = decode_color(first("spot_compressed.bag", f"{color}/compressed"))
    pixels = decode_color(first("spot_raw.bag", color))
    np.testing.assert_allclose(jpeg.mean((0, 1)), pixels.mean((0, 1)), atol=1)
