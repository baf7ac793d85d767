import numpy as np

from fruit_perception.stages.inspect.defects import DefectMemory
from fruit_perception.stages.outputs import Vetoes


def skipped(memory, *defects):
    vetoes = Vetoes.none(len(defects))
    memory.veto(np.arange(len(defects)), np.array(defects), vetoes)
    return (vetoes.strategy == "skip").tolist()


def test_a_defect_that_shows_in_some_views_keeps_its_fruit_skipped():
    memory = DefectMemory()
    for view in range(40):
        assert skipped(memory, "" if view % 5 else "rotten", "") == [True, False]


def test_one_stray_view_fades():
    memory = DefectMemory()
    skipped(memory, "rotten")
    assert [skipped(memory, "")[0] for _ in range(12)] == [True] * 9 + [False] * 3
