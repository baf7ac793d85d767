from collections import defaultdict
from dataclasses import replace

import pytest
from support.labelled import draw, draw_many, write_yolo

from fruit_perception.core.errors import InputError
from fruit_perception.learning.labels.folder import read_dataset
from fruit_perception.learning.labels.split import with_split

SHARES = (0.8, 0.2, 0.0)


def splits_by(dataset, key):
    groups = defaultdict(set)
    for photo in dataset.photos:
        groups[key(photo.path.stem)].add(photo.split)
    return list(groups.values())


@pytest.mark.parametrize("seed", range(3))
def test_photos_of_one_tree_stay_together(seed, tmp_path):
    photos = [draw(f"tree{index // 4}_{index % 4}", index) for index in range(20)]
    dataset = with_split(read_dataset(write_yolo(tmp_path, photos)), SHARES, seed)
    groups = splits_by(dataset, lambda stem: stem.partition("_")[0])
    assert sorted(map(sorted, groups)) == [["train"]] * 4 + [["val"]]


@pytest.mark.parametrize("seed", range(3))
def test_frames_of_one_view_stay_together(seed, tmp_path):
    views = [draw(f"frame_{index}", index // 5) for index in range(35)]
    photos = [replace(view, pixels=view.pixels + index % 5) for index, view in enumerate(views)]
    dataset = with_split(read_dataset(write_yolo(tmp_path, photos)), SHARES, seed)
    assert all(len(group) == 1 for group in splits_by(dataset, lambda stem: int(stem[6:]) // 5))
    assert len(dataset.part("val").photos) in (5, 10)


def test_augmented_copies_stay_with_their_photo(tmp_path):
    photos = [draw(f"IMG_{index // 3}_jpg.rf.{index:x}f", index) for index in range(21)]
    dataset = with_split(read_dataset(write_yolo(tmp_path, photos)), SHARES)
    assert all(len(group) == 1 for group in splits_by(dataset, lambda stem: stem.split(".")[0]))


def test_no_class_is_held_out_whole(tmp_path):
    photos = [draw(f"row{index // 4}_{index % 4}", index) for index in range(20)]
    for photo in photos[4:]:
        photo.objects = [each for each in photo.objects if each[0] == "apple"]
    dataset = read_dataset(write_yolo(tmp_path, photos))
    for seed in range(5):
        assert with_split(dataset, SHARES, seed).part("train").class_counts().any(axis=0).all()


def test_shares_and_seed(tmp_path):
    dataset = read_dataset(write_yolo(tmp_path, draw_many(30)))
    first, again = ([p.split for p in with_split(dataset, (7, 1, 2), 4).photos] for _ in range(2))
    assert first == again
    assert [first.count(split) for split in ("train", "val", "test")] == [21, 3, 6]


def test_a_given_test_split_is_kept_and_val_comes_from_train(tmp_path):
    photos = draw_many(13)
    write_yolo(tmp_path / "train", photos[:10])
    write_yolo(tmp_path / "test", photos[10:])
    dataset = with_split(read_dataset(tmp_path), (0.6, 0.2, 0.2))
    assert {photo.path.parent.name for photo in dataset.part("test").photos} == {"test"}
    assert {photo.path.parent.name for photo in dataset.part("val").photos} == {"train"}


def test_validation_photos_without_a_box_are_refused(tmp_path):
    write_yolo(tmp_path / "train", draw_many(3))
    write_yolo(tmp_path / "val", [replace(draw("empty", 9), objects=[])])
    with pytest.raises(InputError, match="validation photos has a box"):
        with_split(read_dataset(tmp_path), SHARES)


def test_one_still_view_is_split_with_a_warning(tmp_path):
    view = draw("", 0)
    photos = [replace(view, name=f"frame_{n}", pixels=view.pixels + n) for n in range(10)]
    dataset = with_split(read_dataset(write_yolo(tmp_path, photos)), SHARES)
    assert "flattering" in dataset.notes[-1]


def test_two_photos_are_enough_and_one_is_not(tmp_path):
    two = with_split(read_dataset(write_yolo(tmp_path / "two", draw_many(2))), SHARES)
    assert sorted(photo.split for photo in two.photos) == ["train", "val"]
    with pytest.raises(InputError, match="too few"):
        with_split(read_dataset(write_yolo(tmp_path / "one", draw_many(1))), SHARES)
