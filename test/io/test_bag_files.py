"""Containers: every kind of bag, whole, split, compressed and cut short."""

import shutil
import sqlite3
import struct
import tempfile
import tracemalloc
from contextlib import closing, suppress
from dataclasses import replace

import numpy as np
import pytest
from rosbags.highlevel import AnyReader
from support import wire
from support.bag_files import read, write_ros1, write_ros2, zstd_image
from support.captures import COLOR, capture

from fruit_perception import Camera, Frame, InputError, Settings
from fruit_perception.io import compression
from fruit_perception.io.bags import salvage
from fruit_perception.io.bags.writer import write_bag
from fruit_perception.io.notes import Notes
from fruit_perception.io.source import open_recording

RNG = np.random.default_rng(0)
# Noise does not compress, so a frame's share of the file is known.
FRAMES = [
    Frame(
        RNG.integers(0, 256, (240, 320, 3), np.uint8),
        RNG.integers(0, 65536, (240, 320), np.uint16),
        Camera(320, 240, 300, 300, 160, 120),
        stamp=1_700_000_000 + index / 8,
        transform_camera_to_target=np.eye(4),
    )
    for index in range(8)
]
SMALL = Camera(8, 6, 9, 9, 4, 3)
TINY = [replace(f, color=f.color[:6, :8], depth=f.depth[:6, :8], camera=SMALL) for f in FRAMES]
SENT = capture(FRAMES)
FRAME_BYTES = 240 * 320 * 5


def ros2(storage, mode="NONE"):
    return lambda path, sent=SENT: write_ros2(path, sent, storage, mode)


def ros1(method=None):
    return lambda path, sent=SENT: write_ros1(path.with_suffix(".bag"), sent, method)


KINDS = {
    "mcap": ros2("MCAP"),
    "mcap, zstd chunks": ros2("MCAP", "STORAGE"),
    "mcap, zstd messages": ros2("MCAP", "MESSAGE"),
    "mcap, zstd file": ros2("MCAP", "FILE"),
    "sqlite": ros2("SQLITE3"),
    "sqlite, zstd messages": ros2("SQLITE3", "MESSAGE"),
    "sqlite, zstd file": ros2("SQLITE3", "FILE"),
    "ros1": ros1(),
    "ros1, lz4": ros1("LZ4"),
}


def data_file(bag):
    return bag if bag.is_file() else next(p for p in bag.iterdir() if p.suffix != ".yaml")


def assert_frames(frames, expected):
    assert len(frames) == len(expected)
    for frame, twin in zip(frames, expected, strict=True):
        assert (frame.stamp, frame.camera) == (twin.stamp, twin.camera)
        assert np.array_equal(frame.color, twin.color) and np.array_equal(frame.depth, twin.depth)


@pytest.mark.parametrize("kind", KINDS)
def test_a_bag_reads_as_a_folder_or_a_bare_file(kind, tmp_path):
    bag = KINDS[kind](tmp_path / "bag")
    bare = shutil.copy(data_file(bag), tmp_path / f"rangée #1 50%{data_file(bag).suffix.upper()}")
    for path in (bag, bare):
        frames, notes = read(path, target_frame="world")
        assert_frames(frames, FRAMES)
        assert not notes


def test_zstd_image_topics_are_read_and_win_over_lossy_copies(tmp_path):
    sent = []
    for each in SENT:
        if hasattr(image := each.message, "encoding"):
            sent.append(replace(each, topic=f"{each.topic}/zstd", message=zstd_image(image)))
        if each.topic == COLOR:
            jpeg = wire.compressed_image(
                wire.encoded(FRAMES[0].color, ".jpg"), "jpeg", image.header
            )
            sent.append(replace(each, topic=f"{COLOR}/compressed", message=jpeg))
    sent += [each for each in SENT if not hasattr(each.message, "encoding")]
    assert_frames(read(write_ros2(tmp_path / "bag", sent))[0], FRAMES)


def test_ros1_with_bz2(tmp_path):
    assert_frames(read(ros1("BZ2")(tmp_path / "bag", SENT[:5]))[0], FRAMES[:1])


@pytest.mark.parametrize("kind", ["mcap", "sqlite", "ros1"])
def test_a_split_bag_reads_in_order_with_pairs_across_files(kind, tmp_path):
    (folder := tmp_path / "split").mkdir()
    for part, start in enumerate(range(0, len(SENT), 3)):
        file = data_file(KINDS[kind](tmp_path / f"row_{part}", SENT[start : start + 3]))
        file.rename(folder / file.name)
    assert_frames(read(folder)[0], FRAMES)


def test_a_file_that_was_being_compressed_is_read_once_and_whole(tmp_path):
    bag = KINDS["mcap"](tmp_path / "bag")
    (bag / "metadata.yaml").unlink()
    (bag / "bag.mcap.zstd").write_bytes(compression.ZSTD_MAGIC)
    assert_frames(read(bag)[0], FRAMES)


def test_the_unpacked_copy_of_a_killed_run_is_removed_and_a_running_one_is_not(
    tmp_path, monkeypatch
):
    bag = KINDS["mcap, zstd file"](tmp_path / "bag")
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    with open_recording(bag, Settings(), Notes()):
        (running,) = scratch.iterdir()
        shutil.copytree(running, f"{running}-killed")
        read(bag)
        assert list(scratch.iterdir()) == [running]
    assert not list(scratch.iterdir())


def test_metadata_tells_the_files_and_a_missing_one_is_reported(tmp_path):
    bag = KINDS["mcap"](tmp_path / "bag")
    metadata = bag / "metadata.yaml"
    metadata.write_text(metadata.read_text().replace("- bag.mcap", "- bag.mcap\n  - gone.mcap"))
    shutil.copy(bag / "bag.mcap", bag / "backup.mcap")
    frames, notes = read(bag)
    assert_frames(frames, FRAMES)
    assert "gone.mcap is listed" in notes and "backup.mcap is not listed" in notes
    metadata.unlink()
    with pytest.raises(InputError, match=r"several bags.*backup\.mcap, bag\.mcap"):
        read(bag)


@pytest.mark.parametrize("kind", ["mcap", "sqlite", "ros1"])
def test_a_bag_written_topic_by_topic_is_read_in_time_order(kind, tmp_path):
    sent = sorted(SENT, key=lambda each: each.topic)
    bag = KINDS[kind](tmp_path / "bag", sent)
    assert_frames(read(bag, target_frame="world")[0], FRAMES)


@pytest.mark.parametrize("kind", KINDS)
def test_a_bag_cut_short_gives_every_frame_before_the_cut(kind, tmp_path):
    bag = KINDS[kind](tmp_path / "bag")
    (bag / "metadata.yaml").unlink() if bag.is_dir() else None
    file = data_file(bag)
    data = file.read_bytes()
    for whole in (7, 4, 1):
        file.write_bytes(data[: int((whole + 0.5) * len(data) / len(FRAMES))])
        frames, notes = read(bag)
        assert_frames(frames, FRAMES[:whole])
        assert "cut short" in notes


@pytest.mark.parametrize("kind", ["mcap", "mcap, zstd chunks", "sqlite", "ros1", "ros1, lz4"])
def test_a_cut_anywhere_gives_frames_or_a_refusal(kind, tmp_path):
    file = data_file(KINDS[kind](tmp_path / "bag", capture(TINY)))
    data, counts = file.read_bytes(), []
    for size in np.linspace(0, len(data), 25, dtype=int):
        file.write_bytes(data[:size])
        try:
            frames, _ = read(file)
        except InputError:
            frames = []
        assert_frames(frames, TINY[: len(frames)])
        counts.append(len(frames))
    assert counts == sorted(counts) and counts[-1] == len(TINY)


def test_ros1_as_a_killed_recorder_leaves_it(tmp_path):
    """The header has no index position yet, and the open chunk's lengths are still zero."""
    file = ros1()(tmp_path / "bag")
    data = bytearray(file.read_bytes())
    at = data.index(b"index_pos=") + 10
    data[at : at + 8] = bytes(8)
    at = data.rindex(b"compression=none") + len(b"compression=none") + 4 + len(b"size=")
    data[at : at + 8] = bytes(8)
    active = file.with_suffix(".bag.active")
    active.write_bytes(data[: -FRAME_BYTES // 4])
    frames, notes = read(active)
    assert_frames(frames, FRAMES[:-1])
    assert "cut short" in notes


def test_sqlite_rows_still_in_the_log_are_read_and_the_input_is_untouched(tmp_path):
    file = data_file(KINDS["sqlite"](tmp_path / "bag"))
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        rows = database.execute("SELECT * FROM messages WHERE id > 20").fetchall()
        database.execute("DELETE FROM messages WHERE id > 20")
        database.execute("PRAGMA journal_mode = WAL")
        database.executemany("INSERT INTO messages VALUES (?, ?, ?, ?)", rows)
        crashed = shutil.copytree(file.parent, tmp_path / "crashed")
    before = {path: path.read_bytes() for path in crashed.iterdir()}
    assert_frames(read(crashed)[0], FRAMES)
    assert before == {path: path.read_bytes() for path in crashed.iterdir()}


def test_a_damaged_chunk_loses_only_its_own_frames(tmp_path):
    file = data_file(KINDS["mcap, zstd chunks"](tmp_path / "bag"))
    head, _, tail = file.read_bytes().rpartition(compression.ZSTD_MAGIC)
    file.write_bytes(head + b"torn" + tail)
    frames, notes = read(file)
    assert 4 <= len(frames) < 8 and "damaged" in notes
    assert_frames(frames, FRAMES[: len(frames)])


@pytest.mark.parametrize("by_topic", [False, True])
@pytest.mark.parametrize("kind", ["mcap, zstd chunks", "ros1, lz4"])
def test_damage_in_the_middle_loses_no_other_frame_and_repeats_none(kind, by_topic, tmp_path):
    frames = [replace(FRAMES[index % 8], stamp=1 + index / 8) for index in range(20)]
    sent = sorted(capture(frames), key=lambda each: each.topic * by_topic)
    file = data_file(KINDS[kind](tmp_path / "bag", sent))
    data = bytearray(file.read_bytes())
    magic = compression.ZSTD_MAGIC if "mcap" in kind else b"\x04\x22\x4d\x18"
    at = data.index(magic, len(data) // 4)
    start = at - 53 * ("mcap" in kind)  # With an index, even the chunk's own head may go.
    data[start : at + 4] = bytes(at + 4 - start)
    file.write_bytes(data)
    found, notes = read(file)
    stamps = [frame.stamp for frame in found]
    assert_frames(found, [frame for frame in frames if frame.stamp in stamps])
    assert 12 <= len(found) < 20 and {stamps[0], stamps[-1]} == {1, frames[-1].stamp}
    assert "damaged" in notes


@pytest.mark.parametrize("kind", ["mcap, zstd chunks", "sqlite", "ros1, lz4"])
def test_damage_anywhere_gives_frames_or_a_refusal(kind, tmp_path):
    file = data_file(KINDS[kind](tmp_path / "bag", capture(TINY)))
    data, rng, counts = file.read_bytes(), np.random.default_rng(1), []
    for at in rng.integers(16, len(data) - 8, 40):
        file.write_bytes(data[:at] + rng.bytes(8) + data[at + 8 :])
        with suppress(InputError):
            counts.append(len(read(file)[0]))
    assert len(counts) > 10 and max(counts) == len(TINY)


@pytest.mark.parametrize("kind", ["mcap, zstd chunks", "sqlite", "ros1, lz4"])
def test_a_whole_file_needs_no_salvage(kind, tmp_path, monkeypatch):
    """A release of rosbags that no longer fits would otherwise go unnoticed."""
    for name in ("walk_mcap", "walk_ros1", "walk_sqlite"):
        monkeypatch.setattr(salvage, name, lambda *_: iter(()))
    file = data_file(KINDS[kind](tmp_path / "bag")).rename(tmp_path / "row #1 50%25")
    assert_frames(read(file)[0], FRAMES)


def test_a_damaged_sqlite_page_loses_only_its_own_rows(tmp_path):
    frames = [replace(TINY[index % 8], stamp=1 + index / 8) for index in range(40)]
    file = data_file(KINDS["sqlite"](tmp_path / "bag", capture(frames)))
    data = bytearray(file.read_bytes())
    page = data.index(TINY[4].color.tobytes(), len(data) // 2) // 4096 * 4096
    data[page : page + 4096] = bytes(4096)
    file.write_bytes(data)
    found, notes = read(file)
    assert 35 <= len(found) < 40 and found[-1].stamp == frames[-1].stamp and "damaged" in notes


def test_mcap_without_chunks(tmp_path):
    """As rosbag2's fastwrite preset records it."""

    def record(kind, body):
        return struct.pack("<BQ", kind, len(body)) + body

    def text(*words):
        return b"".join(struct.pack("<I", len(word)) + word.encode() for word in words)

    data = salvage.MCAP_MAGIC + record(1, text("ros2", ""))
    with AnyReader([KINDS["mcap"](tmp_path / "bag")]) as reader:
        for each in reader.connections:
            data += record(3, struct.pack("<H", each.id) + text(each.msgtype, "ros2msg", ""))
            data += record(4, struct.pack("<HH", each.id, each.id) + text(each.topic, "cdr", ""))
        for each, time, message in reader.messages():
            data += record(5, struct.pack("<HIQQ", each.id, 0, time, time) + message)
    (tmp_path / "flat.mcap").write_bytes(data + record(15, bytes(4)))
    frames, notes = read(tmp_path / "flat.mcap")
    assert_frames(frames, FRAMES)
    assert not notes


@pytest.mark.parametrize("kind", KINDS)
def test_sizes_past_the_limits_are_refused(kind, tmp_path, monkeypatch):
    blank = [replace(FRAMES[0], color=np.zeros_like(FRAMES[0].color))]
    bag = KINDS[kind](tmp_path / "bag", capture(blank))
    for name, size in (("MAX_BLOCK_BYTES", 200_000), ("MAX_FILE_BYTES", 200_000), ("_STEP", 4096)):
        monkeypatch.setattr(compression, name, size)
    with pytest.raises(InputError, match="limit"):
        read(bag)


@pytest.mark.parametrize("kind", ["mcap", "sqlite", "ros1"])
def test_reading_holds_only_a_few_frames(kind, tmp_path):
    sent = capture([replace(FRAMES[0], stamp=1 + index / 30) for index in range(50)])
    with open_recording(KINDS[kind](tmp_path / "bag", sent), Settings(), Notes()) as recording:
        tracemalloc.start()
        count, (_, peak) = sum(1 for _ in recording.frames()), tracemalloc.get_traced_memory()
        tracemalloc.stop()
    assert count == 50 and peak < 15 * FRAME_BYTES


def test_what_is_not_a_recording_is_refused(tmp_path):
    with pytest.raises(InputError, match="neither a bag"):
        read(tmp_path)
    (tmp_path / "notes.bag").write_text("not a bag")
    with pytest.raises(InputError, match="not an MCAP"):
        read(tmp_path / "notes.bag")
    with pytest.raises(InputError, match="does not exist"):
        read(tmp_path / "nothing")


def test_a_written_bag_opens_in_rosbags_and_reads_back(tmp_path):
    write_bag(FRAMES, tmp_path / "bag")
    with AnyReader([tmp_path / "bag"]) as reader:
        colors = reader.topics[f"/camera{COLOR}"].connections
        connection, time, data = next(reader.messages(colors))
        assert time == 1_700_000_000 * 10**9
        assert bytes(reader.deserialize(data, connection.msgtype).data) == FRAMES[0].color.tobytes()
    frames, _ = read(tmp_path / "bag", target_frame="world")
    assert_frames(frames, FRAMES)
    np.testing.assert_allclose(frames[-1].transform_camera_to_target, np.eye(4), atol=1e-12)


@pytest.mark.parametrize("names", [{"target_frame_id": "camera_link"}, {"frame_id": "camera_link"}])
def test_a_pose_to_or_from_camera_link_is_written_as_it_is(tmp_path, names):
    frame = replace(FRAMES[0], **names)
    write_bag([frame], tmp_path / "bag")
    (twin,), _ = read(tmp_path / "bag", target_frame=frame.target_frame_id)
    np.testing.assert_allclose(twin.transform_camera_to_target, np.eye(4), atol=1e-12)
