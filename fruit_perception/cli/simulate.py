"""`fruit-perception simulate`: write a rendered sequence and its truth."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import TextIO

from fruit_perception.cli.output import add_output_options, output_folder
from fruit_perception.cli.terminal import progress, say
from fruit_perception.core.frame import Frame
from fruit_perception.io.frame_folder import write_frame_folder
from fruit_perception.simulation import Sequence, View, build_scene, default_camera, orbit, sweep
from fruit_perception.simulation.orchard import check_ranges
from fruit_perception.simulation.shapes import SPECIES

TRUTH_FILE, BAG = "truth.jsonl", "bag"
_FOLDER_PARTS = ("color", "depth", "camera.json", "poses.jsonl")
_PATHS = {"sweep": sweep, "orbit": orbit}
_SCENE = {
    "seed": (int, "the same seed gives the same orchard (0)"),
    "cultivar": (str, "such as striped, green or russet; by default one that the seed chooses"),
    "fruit": (int, "how many hang in view (10)"),
    "distance": (float, "metres to the plants; by default to suit the fruit"),
    "foliage": (float, "from 0, bare, to 1, dense (0.5)"),
    "clusters": (float, "the share of fruit that touch another (0.3)"),
    "ripe": (float, "the share of fruit that are ripe (0.7)"),
    "sway": (float, "the wind's amplitude in metres (0)"),
    "row_length": (float, "metres of row that a sweep passes; by default a short move"),
}
_LIMITS = {
    "frames": (1, 100_000), "rate": (0.1, 1000), "width": (16, 4096), "height": (16, 4096),
    "depth_noise": (0, 10),
}  # fmt: skip


def add_arguments(parser: ArgumentParser) -> None:
    """The options for the output, the scene and the camera."""
    add_output_options(parser)
    parser.add_argument(
        "--format", choices=("folder", "bag"), default="folder",
        help="a frame folder in DIR (the default), or a rosbag2 in MCAP as DIR/bag",
    )  # fmt: skip
    add = parser.add_argument_group("scene").add_argument
    add("--species", choices=SPECIES, default="apple")
    for name, (kind, summary) in _SCENE.items():
        add(f"--{name.replace('_', '-')}", type=kind, help=summary)
    add = parser.add_argument_group("camera").add_argument
    add("--path", choices=_PATHS, default="sweep", help="along the row, or an arc round it")
    add("--frames", type=int, default=30, help="how many (30)")
    add("--rate", type=float, default=30.0, help="frames a second (30)")
    add("--width", type=int, default=1280, help="pixels (1280)")
    add("--height", type=int, default=720, help="pixels (720)")
    add("--distortion", type=float, nargs="+", default=(), metavar="K", help="k1 k2 p1 p2 [k3 ...]")
    add("--depth-noise", type=float, default=1.0, help="0 for clean depth, 1 for stereo (1)")


def run(arguments: Namespace) -> int:
    """Write the recording and truth.jsonl. Raises InputError for an option out of range."""
    given = {name: value for name, value in vars(arguments).items() if value is not None}
    check_ranges(given, _LIMITS)
    camera = default_camera(arguments.width, arguments.height, tuple(arguments.distortion))
    scene = build_scene(
        species=arguments.species, **{name: given[name] for name in _SCENE if name in given}
    )
    poses = _PATHS[arguments.path](scene, arguments.frames)
    sequence = Sequence(scene, poses, camera, arguments.rate, depth_noise=arguments.depth_noise)
    # Both formats' names are claimed, so that no recording is left beside another's truth.
    with (
        output_folder(arguments, (TRUTH_FILE, BAG, *_FOLDER_PARTS)) as out,
        (out.staging / TRUTH_FILE).open("w", encoding="utf-8") as truth,
        closing(progress(sequence, "Rendering", len(sequence))) as views,
    ):
        if arguments.format == "bag":
            from fruit_perception.io.bags.writer import write_bag

            write_bag(_frames(views, truth), out.staging / BAG)
        else:
            write_frame_folder(_frames(views, truth), out.staging)
    recording = out.folder / BAG if arguments.format == "bag" else out.folder
    say(f"Recording: {recording}\nTruth: {out.folder / TRUTH_FILE}")
    return 0


def _frames(views: Iterable[View], truth: TextIO) -> Iterator[Frame]:
    for view in views:
        print(json.dumps(view.record()), file=truth)
        yield view.frame
