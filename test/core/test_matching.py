import numpy as np
import pytest

from fruit_perception.core.matching import best_pairs, gate_distance, same_fruit

CENTRE = np.array([0.3, 0.0, 0.4])


@pytest.mark.parametrize(
    ("apart", "sway", "same"),
    [(0, 0, True), (0.035, 0, True), (0.037, 0, False), (0.15, 1.5, True), (0.17, 1.5, False)],
)
def test_a_centre_inside_the_other_fruit_is_that_fruit(apart, sway, same):
    directions = np.random.default_rng(0).normal(size=(20, 3))
    others = CENTRE + apart * directions / np.linalg.norm(directions, axis=1, keepdims=True)
    assert same_fruit(CENTRE, others, 0.08, sway).tolist() == [same] * 20


def test_uncertainty_widens_the_gate_most_along_the_line_of_sight():
    # The gate reaches sqrt(40^2 + 10^2) = 41.2 mm across, and sqrt(40^2 + 30^2) = 50 mm along.
    others = CENTRE + np.array([[0.03, 0, 0.04], [0, 0.0412311, 0]])
    distances = gate_distance(CENTRE, others, 0.08, 0.05, variance=np.array(0.01**2))
    np.testing.assert_allclose(distances, 1, atol=1e-5)


def test_a_close_pair_is_not_broken_to_make_two_distant_ones():
    cost = np.array([[0.1, 0.9], [0.8, 5], [5, 5]])
    assert best_pairs(cost, cost < 1) == {0: 0}
    assert best_pairs(cost, cost < 9) == {0: 0, 1: 1}
    assert best_pairs(cost[:0], cost[:0] < 1) == {}
