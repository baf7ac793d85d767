"""A wrist camera with three red fingers in view, and its approaches to rendered fruit.

The fingers are cast ray by ray, which shares nothing with the product's drawing of them.
"""

from dataclasses import replace
from functools import cache

import cv2
import numpy as np

from fruit_perception import Camera, Frame
from fruit_perception.core.arrays import Array, unit
from fruit_perception.core.camera import pixel_rays
from fruit_perception.simulation import Scene, View, build_scene, default_camera, look_at, render

CAMERA = default_camera(640, 360)
LEAST_DEPTH_MM = 200
RATE, SPEED, FIRST_RANGE, LAST_RANGE = 30, 0.15, 0.33, 0.08
REMOVED_AT = 30  # A frame at 18 cm, where depth has ended.
# Each finger's middle in the camera's frame, their size, and where the fruit comes to lie.
FINGERS = {
    "apple": [(-0.05, 0.01, 0.06), (0.05, 0.01, 0.06), (0.0, 0.02, 0.0)],
    "strawberry": [(-0.024, 0.008, 0.04), (0.024, 0.008, 0.04), (0.0, 0.022, 0.015)],
}
FINGER_SIZE = np.array([0.012, 0.012, 0.08])
AIM = np.array([0, 0.008, 0])


def urdf(species: str, error: tuple[float, float, float] = (0.0015, -0.001, 0.001)) -> str:
    """The fingers, fixed to the camera, and wrong by `error` metres."""
    visuals = "".join(
        f'<visual><origin xyz="{" ".join(map(str, np.add(middle, error)))}"/>'
        f'<geometry><box size="{" ".join(map(str, FINGER_SIZE))}"/></geometry></visual>'
        for middle in FINGERS[species]
    )
    return f'<robot name="hand"><link name="{Frame.frame_id}">{visuals}</link></robot>'


@cache
def finger_depth(species: str, camera: Camera) -> Array:
    """Metres for each pixel, or infinity."""
    rays, depth = pixel_rays(camera).T, np.full(camera.width * camera.height, np.inf)
    for middle in FINGERS[species]:
        walls = np.array([(middle + side * FINGER_SIZE / 2) / rays for side in (-1, 1)])
        enters, leaves = walls.min(0).max(1), walls.max(0).min(1)
        depth = np.minimum(depth, np.where((enters < leaves) & (enters > 0), enters, np.inf))
    return depth.reshape(camera.height, camera.width)


def with_fingers(view: View, species: str) -> Frame:
    """Red fingers, and no readings nearer than a D435 gives them."""
    frame = view.frame
    assert frame.camera and frame.depth is not None
    depth = finger_depth(species, frame.camera)
    shown = np.isfinite(depth) & ~(view.depth < depth)
    color = frame.color.copy()
    color[shown] = np.outer(0.6 + 4 * depth[shown], (200, 35, 35))
    soft = cv2.dilate(shown.view(np.uint8), None) > 0
    color[soft] = cv2.GaussianBlur(color, (3, 3), 0.65)[soft]
    return replace(
        frame, color=color, depth=frame.depth * (~shown & (frame.depth >= LEAST_DEPTH_MM))
    )


def approach(seed: int, species: str, sway: float) -> tuple[Scene, int, list[Array]]:
    """A scene, a ripe fruit that is mostly in view, and a straight path to where it rests."""
    scene = build_scene(seed, species, fruit=8, foliage=0.4, clusters=0.5, ripe=0.9, sway=sway)
    rng = np.random.default_rng(seed)
    for index in rng.permutation(len(scene.fruit)):
        fruit = scene.fruit[index]
        way = unit(fruit.centre - scene.home[:3, 3])
        turn = look_at(fruit.centre - way, fruit.centre)
        poses = []
        for distance in np.arange(LAST_RANGE, FIRST_RANGE, SPEED / RATE)[::-1]:
            poses.append(pose := turn.copy())
            pose[:3, 3] = fruit.centre - distance * way - turn[:3, :3] @ AIM
        first = render(scene, default_camera(160, 90), poses[0], depth_noise=0)
        if any(
            f.id == fruit.id and f.visible_fraction > 0.7 and f.red_share > 0.5 for f in first.fruit
        ):
            return scene, fruit.id, poses
    return approach(seed + 10_000, species, sway)


def film(seed: int, species: str, sway: float) -> tuple[list[tuple[Frame, Array]], list[Frame]]:
    """Each frame of an approach with the fruit's true centre, and its end without the fruit."""
    scene, fruit_id, poses = approach(seed, species, sway)
    centre = next(each.centre for each in scene.fruit if each.id == fruit_id)
    times = 1 + np.arange(len(poses)) / RATE

    def shot(index: int) -> Frame:
        return with_fingers(render(scene, CAMERA, poses[index], times[index]), species)

    shots = [(shot(n), centre + scene.displacement(centre, time)) for n, time in enumerate(times)]
    scene.remove(fruit_id)
    return shots, [shot(n) for n in range(REMOVED_AT, len(poses), 2)]
