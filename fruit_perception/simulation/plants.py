"""The habit of the plants: trellised trees, and strawberries on a table top."""

import numpy as np

from fruit_perception.core.arrays import Array, unit
from fruit_perception.simulation.growth import UP, Grower, curve
from fruit_perception.simulation.textures import linear

_OUTWARD = np.array([-1.0, 0.0, 0.0])


def grow_trees(grower: Grower, low: Array, high: Array, foliage: float) -> None:
    """`low` and `high` are corners of the box that the plants fill; its depth is the fruit's."""
    rng = grower.rng
    back = high[0] + 0.07
    nodes = []
    for y in np.arange(low[1] - rng.uniform(0, 0.7), high[1] + 0.7, 0.9):
        heights = np.arange(0, high[2] + 0.2, 0.09)
        trunk = np.c_[np.full(len(heights), back), np.full(len(heights), y), heights]
        trunk[:, :2] += rng.normal(0, 0.005, (len(trunk), 2)).cumsum(0)
        grower.rod(trunk, (0.028, 0.014), "limb", grower.bark)
        nodes.append(trunk)
        for index, root in enumerate(trunk[heights > low[2] - 0.1]):
            if rng.random() < 0.3:
                continue
            end = np.array(
                [rng.uniform(low[0], back), y + (-1) ** index * rng.uniform(0.4, 0.7), root[2]]
            )
            limb = curve(
                root, (root + end) / 2 + UP * rng.uniform(0, 0.2), end + UP * rng.normal(0, 0.1), 15
            )
            limb[1:] += rng.normal(0, 0.003, (14, 3)).cumsum(0)
            limb = grower.round_fruit(limb, 0.02)
            grower.rod(limb, (rng.uniform(0.007, 0.011), 0.003), "limb", grower.bark)
            nodes.append(limb)
    along = np.arange(low[1] - 0.5, high[1] + 0.6, 0.12)
    for z in np.arange(rng.uniform(0.3, 0.8), high[2], 0.5):
        wire = np.c_[np.full(len(along), back + 0.03), along, np.full(len(along), z)]
        grower.rod(wire, (0.0013, 0.0013), "wire", linear(150, 152, 156)[:, 0])

    wood = np.concatenate(nodes)
    spurs = np.array([grower.stalk(fruit) for fruit in grower.fruit]).reshape(-1, 3)
    for fruit, spur in zip(grower.fruit, spurs, strict=True):
        root = wood[np.linalg.norm(wood - spur - (0.05, 0, 0.06), axis=1).argmin()]
        twig = curve(
            spur, spur + 0.03 * fruit.axis + 0.2 * (root - spur).clip((-1, -1, 0)), root, 8
        )
        twig[2:-1] = grower.round_fruit(twig[2:-1] + rng.normal(0, 0.002, (5, 3)), 0.01)
        grower.rod(twig, (0.0022, 0.0036), "twig", grower.bark, fruit.id)
    rosettes = np.repeat(spurs, rng.poisson(5 * foliage, len(spurs)), axis=0)
    _leaf_out(grower, rosettes + 0.015 * UP, 0.3 * UP, 0.85)

    # Some leaves lie close round each fruit, on any side.
    centres = np.array([fruit.centre for fruit in grower.fruit]).reshape(-1, 3)
    centres = np.repeat(centres, rng.poisson(7 * foliage, len(centres)), axis=0)
    sides = unit(rng.normal(0.4 * UP + 0.4 * _OUTWARD, 1, centres.shape))
    _leaf_out(grower, centres + 0.075 * sides, -0.5 * UP, 1)

    # Shoots among the fruit hide them; those behind are only scenery.
    area = float(np.prod((high - low)[1:]))
    scenery = area * min(36, 110 / (high[2] - low[2]) ** 2) * min(0.4 + 1.2 * foliage, 1)
    for count, near, far in (
        (area * 36 * foliage, low[0] - 0.08, high[0] - 0.05),
        (scenery, back, back + 0.3),
    ):
        tips = rng.uniform((near, *low[1:]), (far, *high[1:]), (int(count), 3))
        roots = tips - 0.2 * unit(rng.normal((-0.5, 0, 0.5), 0.6, tips.shape))
        bends = (tips + roots) / 2 + rng.normal(0, 0.025, tips.shape)
        shoots = curve(roots[:, None], bends[:, None], tips[:, None], 5)
        for shoot in shoots:
            grower.rod(shoot, (0.0026, 0.0013), "twig", grower.bark)
        _leaf_out(grower, shoots[:, [0, 1, 1, 2, 2, 3, 3, 4, 4]].reshape(-1, 3), -0.3 * UP, 1)


def _leaf_out(grower: Grower, buds: Array, lean: Array, scale: float) -> None:
    headings = unit(grower.rng.normal(lean, (0.5, 1, 0.7), buds.shape))
    facing = grower.rng.normal(0.7 * UP + 0.7 * _OUTWARD, 0.5, buds.shape)
    grower.blades(buds + 0.006 * headings, headings, facing, scale)


def grow_strawberries(grower: Grower, low: Array, high: Array, foliage: float) -> None:
    """Trusses arch from the crowns, over the side of the gutter."""
    rng = grower.rng
    crown_x, crown_z = high[0] + 0.09, low[2] + 0.68 * (high[2] - low[2])
    along = np.arange(low[1] - 0.3, high[1] + 0.4, 0.08)
    if rng.random() < 0.75:
        gutter = np.c_[
            np.full(len(along), crown_x + 0.02), along, np.full(len(along), crown_z - 0.07)
        ]
        shade = rng.choice([0.03, 0.25, 0.55]) * np.array([0.97, 1, 1.04])
        grower.rod(gutter, (0.075, 0.075), "gutter", shade)

    def crown(near: Array) -> Array:
        return np.array(
            [crown_x - 0.02, round(near[1] / 0.14) * 0.14 + rng.normal(0, 0.012), crown_z]
        )

    for fruit in grower.fruit:
        end = grower.stalk(fruit)
        rise = max(crown_z - end[2], 0) + rng.uniform(0.03, 0.07)
        truss = curve(end, end + unit(fruit.axis + UP) * rise, crown(end), 12)
        truss[1:] = grower.round_fruit(truss[1:], 0.004)
        grower.rod(truss, (0.001, 0.0016), "twig", grower.sap, fruit.id)

    area = float(np.prod((high - low)[1:]))
    above = rng.uniform((low[0], low[1], crown_z + 0.03), (crown_x + 0.1, high[1], high[2] + 0.06),
                        (int(area * 170 * (0.3 + foliage)), 3))  # fmt: skip
    among = rng.uniform(low - (0.04, 0, 0), high - (0.04, 0, 0), (int(area * 75 * foliage), 3))
    # In a wide view, no leaf hangs far below the gutter.
    hubs = np.concatenate([above, among[among[:, 2] > crown_z - 0.25]])
    flowers = rng.uniform((low[0], low[1], crown_z - 0.08), high, (rng.poisson(area * 8), 3))
    for flower in flowers:
        grower.flower(flower, rng.normal(_OUTWARD, 0.5))
    for hub in (*hubs, *flowers):
        root = crown(hub)
        petiole = curve(
            root, np.array([*(root + hub)[:2] / 2, max(hub[2], root[2]) + 0.04]), hub, 7
        )
        grower.rod(petiole, (0.0016, 0.0011), "twig", grower.sap)
    facing = unit(rng.normal(0.5 * UP + _OUTWARD, 0.45, hubs.shape))
    ahead = unit(np.cross(facing, np.cross(rng.normal(-0.6 * UP, 0.7, hubs.shape), facing)))
    for turn in (-1.35, 0, 1.35):
        heading = ahead * np.cos(turn) + np.cross(facing, ahead) * np.sin(turn)
        grower.blades(hubs, heading, facing + rng.normal(0, 0.2, hubs.shape))
