"""Small drawn photos with exact boxes, and their labels as the labelling tools write them."""

import json
from dataclasses import dataclass

import cv2
import numpy as np

NAMES = ["apple", "pear"]
COLORS = {"apple": (30, 30, 200), "pear": (60, 200, 210)}
WIDTH, HEIGHT = 128, 96


@dataclass
class Drawn:
    name: str
    pixels: np.ndarray  # BGR
    objects: list  # (class name, x0, y0, x1, y1)

    def save(self, folder, name=None):
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / (name or f"{self.name}.jpg")
        cv2.imwrite(str(path), self.pixels)
        return path


def draw(name, seed):
    """An apple and a pear, one in each half, on blotches of green."""
    random = np.random.default_rng(seed)
    blotches = random.integers((0, 40, 0), (60, 160, 70), (6, 8, 3), np.uint8)
    pixels = cv2.resize(blotches, (WIDTH, HEIGHT))
    objects = []
    for half, species in enumerate(random.permutation(NAMES).tolist()):
        radius = int(random.integers(12, 22))
        x = half * WIDTH // 2 + int(random.integers(radius + 1, WIDTH // 2 - radius))
        y = int(random.integers(radius + 1, HEIGHT - radius))
        cv2.circle(pixels, (x, y), radius, COLORS[species], -1)
        objects.append((species, x - radius, y - radius, x + radius, y + radius))
    return Drawn(name, pixels, objects)


def draw_many(count):
    return [draw(f"IMG_{index}", index) for index in range(count)]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def yolo_text(photo):
    return "".join(
        f"{NAMES.index(name)} {(x0 + x1) / 2 / WIDTH:.6f} {(y0 + y1) / 2 / HEIGHT:.6f} "
        f"{(x1 - x0) / WIDTH:.6f} {(y1 - y0) / HEIGHT:.6f}\n"
        for name, x0, y0, x1, y1 in photo.objects
    )


def voc_text(photo):
    objects = "".join(
        f"<object>\n<name>{name}</name><difficult>0</difficult>\n<bndbox><xmin>{x0}</xmin>"
        f"<ymin>{y0}</ymin><xmax>{x1}</xmax><ymax>{y1}</ymax></bndbox>\n</object>\n"
        for name, x0, y0, x1, y1 in photo.objects
    )
    return (
        f"<annotation>\n<filename>{photo.name}.jpg</filename>\n<size><width>{WIDTH}</width>"
        f"<height>{HEIGHT}</height></size>\n{objects}</annotation>\n"
    )


def coco_content(photos):
    images = [
        {"id": index, "file_name": f"{photo.name}.jpg", "width": WIDTH, "height": HEIGHT}
        for index, photo in enumerate(photos)
    ]
    annotations = [
        {
            "image_id": index,
            "category_id": NAMES.index(name) + 1,
            "bbox": [x0, y0, x1 - x0, y1 - y0],
        }
        for index, photo in enumerate(photos)
        for name, x0, y0, x1, y1 in photo.objects
    ]
    categories = [{"id": index, "name": name} for index, name in enumerate(NAMES, 1)]
    return {"images": images, "annotations": annotations, "categories": categories}


def write_yolo(folder, photos):
    """As LabelImg saves it: all in one folder."""
    write(folder / "classes.txt", "\n".join(NAMES) + "\n")
    for photo in photos:
        write(photo.save(folder).with_suffix(".txt"), yolo_text(photo))
    return folder


def write_coco(folder, photos, content=None):
    for photo in photos:
        photo.save(folder)
    return write(folder / "labels.json", json.dumps(content or coco_content(photos), indent=1))
