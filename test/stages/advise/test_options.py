"""The followed fruit gets every free approach, judged by the scene's true geometry."""

from dataclasses import replace

import numpy as np

from fruit_perception import Perception
from fruit_perception.simulation import Branches, build_scene, default_camera, render


def test_the_followed_fruit_gets_every_approach_that_passes_a_post():
    scene = build_scene(5, "apple", 2, 0.6, 0)
    perception = Perception(threads=1, target_frame="world")

    def targets(stamp):
        frame = replace(render(scene, default_camera(640, 360)).frame, stamp=stamp)
        return [each for each in perception.process(frame).targets if each.ripeness == "ripe"]

    (fruit,) = targets(0.0)
    foot = fruit.position + np.array([-0.12, 0.07, -0.3])
    post = foot[None], foot[None] + (0, 0, 0.6), np.array([0.012]), np.array(["limb"])
    scene.branches = Branches(*post, np.array([[0.2, 0.12, 0.07]]), np.array([-1]))
    assert len(targets(1.0)[0].hint.alternatives) <= 3
    perception.follow(fruit.id)
    first, second = (
        np.vstack([t.hint.approach, t.hint.alternatives]) for t in (*targets(2.0), *targets(3.0))
    )
    assert len(first) > 15 and np.ptp(first[:, 2]) > 1, "They come from above and from below."
    assert ((first @ second.T).max(1) > 1 - 1e-9).mean() > 0.9, "They stay the same."
    axes = fruit.position - np.linspace(0, 0.28, 57)[:, None, None] * first
    assert np.linalg.norm((axes - foot)[..., :2], axis=-1).min() > 0.012 + 0.02
    perception.follow(None)
    assert len(targets(4.0)[0].hint.alternatives) <= 3
