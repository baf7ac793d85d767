"""Look closely at each detected fruit."""

import cv2
import numpy as np

from fruit_perception.crops import Crops
from fruit_perception.frame import Frame
from fruit_perception.inspection.windows import GRID, cell_centres, windows_round
from fruit_perception.settings import Settings
from fruit_perception.stages import Detections, Inspections


class Inspector:
    def __init__(self, settings: Settings, crops: Crops) -> None:
        self.crops = crops

    def inspect(self, frame: Frame, detections: Detections) -> Inspections:
        count, boxes = len(detections), detections.boxes
        windows = windows_round(boxes)
        u, v = cell_centres(windows)
        radii = np.maximum(boxes[:, 2:] - boxes[:, :2], 1) / 2
        x = (u - u.mean(1, keepdims=True)) / radii[:, :1]
        y = (v - v.mean(1, keepdims=True)) / radii[:, 1:]
        radius = np.hypot(x[:, None, :], y[:, :, None])
        whole = np.clip((1 - radius) * GRID / 3.2 + 0.5, 0, 1).astype(np.float32)
        columns = np.repeat(u, GRID, 0)
        rows = np.repeat(v.reshape(-1, 1), GRID, 1)
        depth = frame.depth_at(columns, rows).reshape(whole.shape)
        color = np.zeros((count, GRID, GRID, 3), np.float32)
        visible = whole.copy()
        for row in range(count):
            cells = slice(row * GRID, (row + 1) * GRID)
            color[row] = cv2.remap(frame.color, columns[cells], rows[cells], cv2.INTER_LINEAR)
            readings = depth[row][(whole[row] > 0.5) & np.isfinite(depth[row])]
            if readings.size:
                visible[row][depth[row] < np.percentile(readings, 65) - 0.04] = 0
        skin = visible.sum((1, 2)) + 1e-6
        fraction = skin / (whole.sum((1, 2)) + 1e-6)
        red_share = (visible * (color[..., 0] > 1.4 * color[..., 1])).sum((1, 2)) / skin
        centres, reach = boxes[:, :2] + radii, radii.mean(1)
        gaps = np.linalg.norm(centres[:, None] - centres, axis=2) - reach[:, None] - reach
        touches = (gaps < 0).sum(1) > 1
        occlusion = np.select([fraction < 0.9, touches], ["foliage", "cluster"], "clear")
        species = detections.species
        ripeness = np.select(
            [
                ~self.crops.column(species, "reddens"),
                red_share >= self.crops.column(species, "ripe_from"),
                red_share >= self.crops.column(species, "turning_from"),
            ],
            ["unknown", "ripe", "turning"],
            "unripe",
        )
        return Inspections(
            windows=windows,
            visible=visible,
            whole=whole,
            depth=depth,
            is_fruit=np.ones(count, np.float32),
            visible_fraction=fraction,
            occlusion=np.where(detections.occlusion != "", detections.occlusion, occlusion),
            red_share=red_share,
            ripeness=np.where(detections.ripeness != "", detections.ripeness, ripeness),
            stem_direction=np.full((count, 2), np.nan, np.float32),
        )
