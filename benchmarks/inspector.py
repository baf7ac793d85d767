"""The inspector's accuracy on real and rendered fruit, each figure beside a trivial method's.

python -m benchmarks.inspector [DATA]
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

import cv2
import numpy as np

from benchmarks import inspector_sets as sets
from benchmarks.detector import measure as measure_detector
from benchmarks.inspector_sets import Sample, inspected, truth_of
from fruit_perception import Frame, Settings
from fruit_perception.core.arrays import Array
from fruit_perception.core.boxes import box_areas
from fruit_perception.learning.loading import open_detector, open_inspector
from fruit_perception.settings.crops import SHIPPED_SPECIES, Crops
from fruit_perception.stages.inspect.inspector import Inspector
from fruit_perception.stages.inspect.ripeness import ripeness_of
from fruit_perception.stages.inspect.windows import cell_size
from fruit_perception.stages.outputs import Detections, Inspections

Figures = dict[str, str]
Measure = Callable[[Sequence[Sample], Inspections], Figures]
_REAL_PHOTO_FIGURES = 6  # The detector's benchmark goes on to altered photos.
_LIGHTS = {
    "warm": lambda color: color * (1.15, 1, 0.8),
    "cold": lambda color: color * (0.85, 1, 1.2),
    "shade": lambda color: color * 0.4,
    "glare": lambda color: color * 1.25 + 40,
}


def _percent(values: Array) -> str:
    return f"{100 * np.mean(values):.1f}"


def _balanced_accuracy(truth: Array, said: Array) -> str:
    return _percent(np.array([np.mean(said[truth == each] == each) for each in np.unique(truth)]))


def _widths(maps: Array, windows: Array) -> Array:
    """The diameters in pixels of circles with the maps' areas."""
    return 2 * np.sqrt(maps.sum((1, 2)) / np.pi) * cell_size(windows)


def _width_errors(widths: Array, true_areas: Array) -> str:
    errors = widths / (2 * np.sqrt(true_areas / np.pi)) - 1
    return f"{_percent(np.abs(errors))} ({100 * errors.mean():+.1f})"


def trivial(samples: Sequence[Sample], said: Inspections) -> Inspections:
    """Each fruit is the ellipse in its box, clear, upright and 80% seen. Red is R > 1.4 G."""
    shares = []
    for sample in samples:
        for x0, y0, x1, y1 in sample.fruit.boxes.astype(int):
            color = cv2.resize(sample.frame.color[y0:y1, x0:x1], (31, 31))
            inside = np.hypot(*np.mgrid[-15:16, -15:16]) < 15
            shares.append(np.mean((color[..., 0] > 1.4 * color[..., 1])[inside]))
    areas = np.concatenate([box_areas(sample.fruit.boxes) for sample in samples]) * np.pi / 4
    cells = (areas / cell_size(said.windows) ** 2)[:, None, None]
    species = np.concatenate([sample.fruit.species for sample in samples])
    return replace(
        said,
        visible=cells,
        whole=cells,
        visible_fraction=np.full(len(said), 0.8),
        occlusion=np.full(len(said), "clear"),
        red_share=np.array(shares),
        ripeness=ripeness_of(np.array(shares), species, Crops()),
        stem_direction=np.tile((0.0, -1.0), (len(said), 1)),
    )


def tabletop_figures(samples: Sequence[Sample], said: Inspections) -> Figures:
    share = truth_of(samples, "red_share")
    truth = np.select([share < 0.3, share < 1], ["unripe", "turning"], "ripe")
    return {
        "ripeness, balanced accuracy, %": _balanced_accuracy(truth, said.ripeness),
        "unripe called ripe, %": _percent(said.ripeness[truth == "unripe"] == "ripe"),
        "red share, mean error": f"{np.abs(said.red_share - share).mean():.3f}",
    }


def ripe_figures(samples: Sequence[Sample], said: Inspections) -> Figures:
    truth, ripe = truth_of(samples, "ripeness"), said.ripeness == "ripe"
    return {f"{name} called ripe, %": _percent(ripe[truth == name]) for name in ("ripe", "unripe")}


def occlusion_figures(samples: Sequence[Sample], said: Inspections) -> Figures:
    truth, occluded = truth_of(samples, "occluded"), said.occlusion != "clear"
    hidden = said.visible_fraction < 0.9
    return {
        "occluded or not, balanced accuracy, %": _balanced_accuracy(truth, occluded),
        "occluded or not, accuracy, %": _percent(truth == occluded),
        "by visible fraction under 0.9, balanced, %": _balanced_accuracy(truth, hidden),
    }


def riseholme_figures(samples: Sequence[Sample], said: Inspections) -> Figures:
    return occlusion_figures(samples, said) | ripe_figures(samples, said)


def lleida_figures(samples: Sequence[Sample], said: Inspections) -> Figures:
    widths, areas = _widths(said.visible, said.windows), truth_of(samples, "visible_area")
    return {
        **occlusion_figures(samples, said),
        "width of the visible part, error (bias), %": _width_errors(widths, areas),
        "red apples called ripe, %": _percent(said.ripeness == "ripe"),
    }


def rendered_figures(samples: Sequence[Sample], said: Inspections) -> Figures:
    truth = partial(truth_of, samples)
    cosines = (said.stem_direction * truth("stem_direction")).sum(1)
    told = np.isfinite(cosines)
    angle = np.degrees(np.arccos(cosines[told].clip(-1, 1))).mean()
    errors = {
        f"{name.replace('_', ' ')}, mean error": np.abs(getattr(said, name) - truth(name)).mean()
        for name in ("visible_fraction", "red_share")
    }
    widths = _widths(said.whole, said.windows)
    return {
        **{name: f"{error:.3f}" for name, error in errors.items()},
        "width of the whole outline, error (bias), %": _width_errors(widths, truth("whole_area")),
        "occlusion, balanced accuracy, %": _balanced_accuracy(truth("occlusion"), said.occlusion),
        "stem, mean error in degrees (told, %)": f"{angle:.0f} ({_percent(told)})",
    }


def _relit(samples: Sequence[Sample], light: Callable[[Array], Array]) -> list[Sample]:
    colors = (light(sample.frame.color).clip(0, 255).astype(np.uint8) for sample in samples)
    return [replace(each, frame=Frame(color)) for each, color in zip(samples, colors, strict=True)]


def _sets(data: Path | None, scenes: int) -> Iterator[tuple[str, list[Sample], Measure]]:
    if data:
        farms = data / "other_farms"
        tabletop = list(sets.coco_fruit(farms / "tabletop_strawberries/labels.json", "red_share"))
        yield "Table-top strawberries", tabletop, tabletop_figures
        for name, light in _LIGHTS.items():
            yield f"Table-top, {name}", _relit(tabletop, light), tabletop_figures
        luke = sets.coco_fruit(data / "orchard/val.json", "ripeness")
        yield "Luke strawberries, other plants", list(luke), ripe_figures
        yield (
            "Riseholme patches",
            list(sets.riseholme(farms / "riseholme_crops")),
            riseholme_figures,
        )
        yield "Lleida apples", list(sets.lleida(data / "rgbd/lleida_apples")), lleida_figures
    for species in SHIPPED_SPECIES:
        samples = list(sets.rendered(species, scenes))
        yield f"Rendered {species}", samples, rendered_figures
        if species == "apple":
            yield "Rendered apple, no depth", sets.without_depth(samples), rendered_figures


def _print_second_opinion(data: Path, inspector: Inspector) -> None:
    detector = open_detector(Settings(min_score=0.02))

    def weighed(frame: Frame) -> Detections:
        found = detector.detect(frame)
        found.scores = found.scores * inspector.inspect(frame, found).is_fruit
        return found[np.argsort(-found.scores)]

    print("\n| Detector's figure | Its own score | Times `is_fruit` |\n|---|---|---|")
    plain, both = (
        measure_detector(find, data, [Settings().min_score]) for find in (detector.detect, weighed)
    )
    for (name, before), (_, after) in islice(zip(plain, both, strict=True), _REAL_PHOTO_FIGURES):
        print(f"| {name} | {before} | {after} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="?", help="holds orchard/, other_farms/ and rgbd/")
    parser.add_argument("--scenes", type=int, default=16, help="rendered scenes of each species")
    arguments = parser.parse_args()
    inspector, detector = open_inspector(Settings(), Crops()), open_detector(Settings())
    print("| Set | Figure | Labelled boxes | Detector's boxes | Trivial |\n|---|---|---|---|---|")
    for title, samples, measure in _sets(arguments.data, arguments.scenes):
        found = list(sets.detected(samples, detector))
        said = inspected(samples, inspector)
        columns = (
            measure(samples, said),
            measure(found, inspected(found, inspector)) if found else {},
            measure(samples, trivial(samples, said)),
        )
        count = sum(len(sample.fruit) for sample in found)
        print(f"| **{title}** | fruit | {len(said)} | {count} | {len(said)} |")
        for name in columns[0]:
            print(f"| | {name} | {' | '.join(each.get(name, '') for each in columns)} |")
    if arguments.data:
        _print_second_opinion(arguments.data, inspector)


if __name__ == "__main__":
    main()
