"""1,000 picks with faults at random moments. support/arm/world.py holds the rules and judges."""

from collections import Counter

import pytest
from support.arm.world import FAULTS, Violation, World

from fruit_perception.harvest import attempt_log, evidence, journal, pick, surroundings, watch
from fruit_perception.harvest.arm import Motion

RIGS = [
    ("suction", "twist_and_pull", True, ["fixed"]),
    ("suction", "twist_and_pull", False, ["fixed"]),
    ("suction", "lift_and_tilt", True, ["fixed"]),
    ("fingers", "twist_and_pull", True, ["fixed"]),
    ("cutter", "cut_stem", False, ["fixed"]),
    ("suction", "twist_and_pull", True, ["wrist"]),
    ("suction", "twist_and_pull", False, ["wrist", "mast"]),
    ("fingers", "twist_and_pull", True, ["wrist", "mast"]),
]
PHASES = "choose reach travel refresh approach grip detach retreat place return".split()  # noqa: SIM905


@pytest.fixture
def run(tmp_path, monkeypatch):
    def run(picks, hazard=0.004, seed=0, rigs=RIGS):
        """The outcomes, and the faults by phase, of that many goals for each rig.

        A rig with a map is slower, and has a third as many.
        """
        outcomes, struck = Counter(), Counter()
        for number, rig in enumerate(rigs):
            world = World(tmp_path / f"{seed}-{number}", f"{seed}-{number}", *rig, hazard)
            monkeypatch.setattr("os.fsync", world.fsync)
            for _ in range(picks if rig[3] == ["fixed"] else picks // 3):
                world.run_goal()
            outcomes += world.outcomes
            struck += world.struck
            outcomes["fruit in the bin"] += len(world.binned)
            world.judge_log()
        return outcomes, struck

    return run


def test_no_fault_at_any_moment_leads_to_an_unsafe_motion_or_an_untrue_outcome(run):
    outcomes, struck = run(168)
    print(dict(outcomes), f"after {struck.total()} faults")
    assert outcomes["picked"] > 400, "A picker that does nothing would break no rule either."
    assert {fault for fault, _ in struck} == set(FAULTS)
    assert {phase for _, phase in struck} == set(PHASES)


def test_without_faults_only_the_tree_or_the_ik_solver_makes_a_pick_fail(run):
    outcomes, _ = run(15, hazard=0)
    assert outcomes["picked"] >= 75
    del outcomes["fruit in the bin"]
    assert set(outcomes) <= {"picked", "not_detached", "not_confirmed", "unreachable"}


def always_let_go(back_out):
    def changed(self, outside):
        self._let_go(0.1)
        back_out(self, outside)

    return changed


@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        ([(journal.Journal, "write", lambda self: None)], "among|let go|operator|returned"),
        ([(pick.Pick, "_back_out", always_let_go(pick.Pick._back_out))], "let go"),
        ([(pick, "doubt_about", lambda *_: None)], "picked|detached"),
        ([(evidence, "_shows_as_much", lambda *_: True), (watch.Watch, "sees", lambda *_: True)],
         "picked|camera"),
        ([(Motion, "unwound_to", lambda self, joints: self)], "starts away"),
    ],
)  # fmt: skip
def test_the_judge_notices_a_missing_safeguard(run, monkeypatch, changes, rule):
    for change in changes:
        monkeypatch.setattr(*change)
    with pytest.raises(Violation, match=rule):
        run(200, hazard=0.01)


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        ((surroundings, "intruder", lambda *_: None), "hand in the way"),
        ((surroundings, "OWN_MARGIN", -1), "robot itself"),
        ((attempt_log.AttemptLog, "recover", lambda _: None), "not in the log"),
    ],
)
def test_the_judge_notices_that_with_a_map_and_two_cameras_too(run, monkeypatch, change, rule):
    monkeypatch.setattr(*change)
    with pytest.raises(Violation, match=rule):
        run(120, hazard=0.01, rigs=RIGS[-2:])
