"""Every ordinary way to send the same scene gives the same targets."""

from dataclasses import replace

import numpy as np
import pytest
from support import captures
from support.bag_files import read, write_ros2

from fruit_perception import Perception


@pytest.fixture(scope="module")
def perception():
    return Perception(species="apple", tracking=False, target_frame="world")


@pytest.fixture(scope="module")
def clean(perception):
    results = [perception.process(frame) for frame in captures.frames()]
    assert all(len(result.targets) >= 3 for result in results)
    return results


def replayed(perception, folder, sent):
    frames, notes = read(write_ros2(folder / "bag", sent), target_frame="world")
    assert not notes
    assert [frame.stamp for frame in frames] == pytest.approx(captures.STAMPS)
    return [perception.process(frame) for frame in frames]


def positions(result):
    return np.array([target.position for target in result.targets])


@pytest.mark.parametrize("case", captures.LOSSLESS)
def test_lossless_forms_give_the_clean_targets(case, perception, clean, tmp_path):
    results = replayed(perception, tmp_path, captures.LOSSLESS[case]())
    for result, expected in zip(results, clean, strict=True):
        np.testing.assert_allclose(positions(result), positions(expected), atol=1e-5)
        for target, twin in zip(result.targets, expected.targets, strict=True):
            assert (target.ripeness, target.hint.strategy) == (twin.ripeness, twin.hint.strategy)


@pytest.mark.parametrize("case", captures.LOSSY)
def test_lossy_forms_give_the_same_fruit(case, perception, clean, tmp_path):
    results = replayed(perception, tmp_path, captures.LOSSY[case]())
    gaps = np.concatenate([
        np.linalg.norm(positions(expected)[:, None] - positions(result), axis=2).min(1)
        for result, expected in zip(results, clean, strict=True)
    ])  # fmt: skip
    assert np.median(gaps) < 0.003
    assert np.mean(gaps < 0.01) >= 0.7


def test_without_tf_the_upside_down_setting_tells_where_up_is(tmp_path):
    bag = write_ros2(tmp_path / "bag", captures.LOSSY["upside down"]())
    perception = Perception(species="apple", tracking=False)
    turned = perception.process(read(bag, upside_down=True)[0][0])
    level = perception.process(replace(captures.frames()[0], transform_camera_to_target=None))
    gaps = np.linalg.norm(positions(level)[:, None] - positions(turned) * [-1, -1, 1], axis=2)
    assert np.median(gaps.min(1)) < 0.003
    assert np.median([target.axis[1] for target in turned.targets]) > 0.8
