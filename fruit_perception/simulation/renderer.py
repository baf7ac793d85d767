"""A scene and a camera pose in; a frame and its truth out."""

from functools import cache

import cv2
import numpy as np

from fruit_perception.core.arrays import Array, unit
from fruit_perception.core.camera import Camera
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import Box
from fruit_perception.simulation.canvas import BACKDROP, BRANCH, FRUIT, LEAF, SKY, Canvas
from fruit_perception.simulation.draw_branches import BranchLayer
from fruit_perception.simulation.draw_fruit import DrawnFruit
from fruit_perception.simulation.draw_leaves import LeafLayer
from fruit_perception.simulation.scene import Scene
from fruit_perception.simulation.stereo import stereo_depth
from fruit_perception.simulation.truth import FruitTruth, View

COVERED_FROM = 0.05  # The share of an outline that must be hidden to count.


def default_camera(
    width: int = 1280, height: int = 720, distortion: tuple[float, ...] = ()
) -> Camera:
    """70 degrees across its longer side, like a RealSense D435's colour camera.

    Sizes are in pixels, and `distortion` is in OpenCV's order. Raises InputError as `Camera` does.
    """
    focal = max(width, height) * 910 / 1280
    return Camera(width, height, focal, focal, (width - 1) / 2, (height - 1) / 2, distortion)


def render(
    scene: Scene,
    camera: Camera | None = None,
    transform_camera_to_world: Array | None = None,
    time: float = 0.0,
    depth_noise: float = 1.0,
) -> View:
    """A frame of the scene, with depth in millimetres, and its truth.

    The camera defaults to `default_camera()`, and the pose, 4x4 from the optical frame in metres,
    to `scene.home`. `time` is the frame's stamp in seconds, and sets the sway. `depth_noise` scales
    a stereo camera's noise and holes, and 0 gives clean depth. Equal arguments give equal views.
    """
    camera = camera or default_camera()
    pose = scene.home if transform_camera_to_world is None else transform_camera_to_world
    canvas = Canvas(scene, camera, pose, time)
    behind = _draw_backdrop(canvas)
    fruit, stem_boxes = draw_plants(canvas)
    color = cv2.merge(list(canvas.color.reshape(3, *canvas.shape)))
    color = cv2.copyTo(
        behind, (canvas.layer == BACKDROP).view(np.uint8).reshape(canvas.shape), color
    )
    rng = np.random.default_rng([scene.seed, *np.append(pose, time).view(np.uint32).tolist()])
    depth = np.where(canvas.depth < SKY, canvas.depth, np.float32("nan")).reshape(canvas.shape)
    # Close work takes a camera with a short baseline.
    baseline = float(np.clip(0.06 * scene.distance, 0.018, 0.05))
    measured = stereo_depth(rng, depth, camera.fx, baseline, depth_noise)
    frame = Frame(_photograph(rng, color), measured, camera, time, transform_camera_to_target=pose)
    instances = np.where(canvas.layer == FRUIT, canvas.index, np.int32(-1)).reshape(canvas.shape)
    return View(frame, fruit, depth, instances, stem_boxes, canvas.layer.reshape(canvas.shape))


def draw_plants(canvas: Canvas) -> tuple[list[FruitTruth], Array]:
    """Fill the canvas. Returns the truth of its fruit and the boxes of their stems."""
    scene = canvas.scene
    leaves, branches = LeafLayer(canvas), BranchLayer(canvas)
    centres = canvas.swayed(np.array([each.centre for each in scene.fruit]).reshape(-1, 3))
    seen = np.flatnonzero(canvas.sees(centres, np.array([each.bound for each in scene.fruit])))
    drawn = [DrawnFruit(canvas, scene.fruit[index], centres[index]) for index in seen]
    canvas.find_hollows()
    leaves.shade()
    branches.shade()
    owners = {LEAF: leaves.fruit_ids, BRANCH: branches.fruit_ids}
    truths = [_finish(each, owners) for each in drawn if len(each.outline)]

    wood = np.flatnonzero(canvas.layer == BRANCH)
    bearing = branches.fruit_ids[canvas.index[wood]]
    wood, bearing = wood[bearing >= 0], bearing[bearing >= 0]
    stems = [_box(wood[bearing == each], canvas) for each in np.unique(bearing)]
    return truths, np.array(stems).reshape(-1, 4)


def _finish(drawn: DrawnFruit, owners: dict[int, Array]) -> FruitTruth:
    """Shade a fruit, and measure what hides it."""
    canvas, fruit, outline = drawn.canvas, drawn.fruit, drawn.outline
    layer, index = canvas.layer[outline], canvas.index[outline]
    visible = outline[(layer == FRUIT) & (index == fruit.id)]
    own_parts = np.concatenate(
        [
            outline[layer == each][ids[index[layer == each]] == fruit.id]
            for each, ids in owners.items()
        ]
    )
    by_foliage = ((layer != FRUIT).sum() - len(own_parts)) / len(outline)
    by_fruit = ((layer == FRUIT).sum() - len(visible)) / len(outline)
    occlusion = "clear"
    if by_foliage > COVERED_FROM:
        occlusion = "foliage"
    elif by_fruit > COVERED_FROM or canvas.scene.touching(fruit.id):
        occlusion = "cluster"
    red_pixels, in_picture = drawn.shade(visible), drawn.share_in_picture()
    axis, cut_point = fruit.axis @ canvas.rotation, fruit.cut_point
    centre, towards_stem = canvas.project(np.array([drawn.centre, drawn.centre + 0.001 * axis]))
    return FruitTruth(
        id=fruit.id,
        species=fruit.species,
        centre=drawn.centre,
        centre_world=canvas.rotation @ drawn.centre + canvas.position,
        diameter=fruit.diameter,
        length=fruit.length,
        axis=axis,
        cut_point=None if cut_point is None else canvas.swayed(cut_point),
        visible_box=_box(visible, canvas) if len(visible) else None,
        whole_box=tuple(drawn.box.tolist()),
        visible_fraction=in_picture * (len(visible) + len(own_parts)) / len(outline),
        in_picture=in_picture,
        occlusion=occlusion,
        red_share=len(red_pixels) / len(visible) if len(visible) else fruit.red_share,
        stem_direction=unit(towards_stem - centre),
        _outline=outline,
        _visible=np.concatenate([visible, own_parts]),
        _red=red_pixels,
        _shape=canvas.shape,
    )


def _box(pixels: Array, canvas: Canvas) -> Box:
    rows, columns = np.divmod(pixels, canvas.camera.width)
    return float(columns.min()), float(rows.min()), float(columns.max() + 1), float(rows.max() + 1)


def _draw_backdrop(canvas: Canvas) -> Array:
    """Draw it at half the resolution, which also puts it out of focus. Returns its colour."""
    full = canvas.shape[::-1]
    half = (max(full[0] // 2, 1), max(full[1] // 2, 1))
    rays = np.array([cv2.resize(each.reshape(canvas.shape), half) for each in canvas.rays])
    rays = np.tensordot(canvas.rotation.astype(np.float32), rays, 1)
    color, depth = canvas.scene.backdrop.draw(canvas.position, rays, canvas.scene.light)
    depth[depth == 0] = SKY
    canvas.depth = cv2.resize(depth, full, interpolation=cv2.INTER_NEAREST).ravel()
    return cv2.resize(cv2.GaussianBlur(color, (3, 3), 0.7), full)


@cache
def _grain() -> Array:
    grain = np.random.default_rng(0).standard_normal((128, 128, 4)) * (1, 1, 1, 1.4)
    return (grain[..., :3] + grain[..., 3:]).round().astype(np.int8)


def _photograph(rng: np.random.Generator, color: Array) -> Array:
    """The lens's blur and the sensor's noise."""
    height, width = color.shape[:2]
    grain = np.roll(_grain(), rng.integers(0, 128, 2), (0, 1))
    grain = np.tile(grain, (height // 128 + 1, width // 128 + 1, 1))[:height, :width]
    return cv2.add(cv2.GaussianBlur(color, (3, 3), 0.65), grain, dtype=cv2.CV_8U)
