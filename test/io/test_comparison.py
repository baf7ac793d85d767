from dataclasses import replace

import numpy as np
import pytest
from support.targets import target_at

from fruit_perception import Frame, InputError, PerceptionResult
from fruit_perception.io.results.comparison import Tolerance, changes
from fruit_perception.io.results.lines import frame_line

FRAME = Frame(np.zeros((2, 2, 3), np.uint8))
LEFT = target_at(1, [1, 0.2, 1])
RIGHT = replace(target_at(2, [1, -0.2, 1]), box=(50, 0, 59, 9))


@pytest.fixture
def compare(tmp_path):
    def between(earlier, later):
        for name, run in (("earlier", earlier), ("later", later)):
            results = (PerceptionResult(t, "world", ts, ts, [], []) for t, ts in run.items())
            (tmp_path / name).write_text("".join(f"{frame_line(FRAME, r)}\n" for r in results))
        return list(changes(tmp_path / "earlier", tmp_path / "later", Tolerance()))

    return between


def test_new_ids_and_small_moves_are_no_change(compare):
    assert compare({1: [LEFT, RIGHT]}, {1: [target_at(7, [1.004, 0.2, 1]), RIGHT]}) == []


@pytest.mark.parametrize(
    ("targets", "change"),
    [
        ([LEFT], "apple 2 at (1.000, -0.200, 1.000) is gone"),
        ([LEFT, RIGHT, replace(LEFT, box=(20, 20, 29, 29))], "is new"),
        ([RIGHT, LEFT], "no longer first to pick"),
        ([replace(LEFT, ripeness="turning"), RIGHT], "ripeness was ripe and is turning"),
        ([replace(LEFT, diameter=0.08), RIGHT], "diameter changed by 10.0 mm"),
        ([target_at(1, [1, 0.2, 1], "skip"), RIGHT], "strategy was direct and is skip"),
        ([target_at(1, [1, 0.2, 1], approach=[0.8, 0.6, 0]), RIGHT], "turned by 37 degrees"),
    ],
)
def test_each_kind_of_change_is_listed(compare, targets, change):
    assert compare({1: [LEFT, RIGHT]}, {1: targets})[-1].endswith(change)


def test_a_lost_frame_does_not_shift_the_rest(compare):
    found = compare({1: [LEFT], 2: [], 3: [RIGHT]}, {1: [LEFT], 3: [RIGHT], 4: []})
    assert found == ["2.000: the frame is gone", "4.000: the frame is new"]


@pytest.mark.parametrize("line", ["{", "[]", '{"stamp": 1}', '{"version": 99}'])
def test_a_file_that_is_no_result_is_refused(tmp_path, line):
    (path := tmp_path / "targets.jsonl").write_text(f"\n{line}")
    with pytest.raises(InputError, match="line 2"):
        list(changes(path, path, Tolerance()))


def test_cameras_are_compared_each_with_itself_and_an_unnamed_one_is_the_first(tmp_path):
    def run(name, *frames):
        results = (
            PerceptionResult(t, "world", [f], [f], [], [], camera) for t, camera, f in frames
        )
        (tmp_path / name).write_text("".join(f"{frame_line(FRAME, r)}\n" for r in results))
        return tmp_path / name

    both = run("both", (1, "wrist", LEFT), (1, "mast", RIGHT), (2, "wrist", LEFT))
    gap = run("gap", (1, "mast", RIGHT), (2, "wrist", LEFT))
    old = run("old", (1, "", LEFT), (2, "", LEFT))
    assert list(changes(both, gap, Tolerance())) == ["wrist, 1.000: the frame is gone"]
    assert list(changes(old, both, Tolerance())) == ["mast, 1.000: the frame is new"]
