import numpy as np
import pytest


@pytest.fixture
def start(graph, monkeypatch):
    """Makes a Rig in front of two apples, whose targets are the scene's truth."""
    from support.arm.cameras import TruthCamera
    from support.arm.rig import CENTRES, Rig

    from fruit_perception.simulation import Scene, grow_fruit

    # This camera never freezes unnoticed, and the wait would double the time of these tests.
    monkeypatch.setattr("fruit_perception.harvest.watch.FREEZE_TIME", 0)

    def start(moveit="test_server", ready=True, planner=True, jaws="classic", **settings):
        random = np.random.default_rng(0)
        fruit = [
            grow_fruit(random, "apple", np.array(centre, float), id=id, diameter=0.07)
            for id, centre in enumerate(CENTRES)
        ]
        rig = Rig(graph, Scene(fruit), moveit, jaws)
        kind = "fingers" if settings.get("gripper") else "suction"
        rig.camera = graph.spin(TruthCamera(rig.cell, kind, **graph.options()))
        if planner:
            rig.start_planner(**settings)
        if planner and ready:
            rig.plan()
        return rig

    return start
