"""`calibrate`: correct each camera's mount from the fruit in a recording."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from fruit_perception.calibration.estimate import calibrate
from fruit_perception.calibration.mount import corrected_joint, fixed_frames_above
from fruit_perception.calibration.output import as_json, as_lines
from fruit_perception.calibration.plot import residuals_svg
from fruit_perception.calibration.recording import Recording
from fruit_perception.cli.options import add_pipeline_options, settings_from
from fruit_perception.cli.output import add_output_options, output_folder
from fruit_perception.cli.overlap import run_ahead
from fruit_perception.cli.terminal import progress, say, warn
from fruit_perception.cli.topic_options import add_topic_options, topics_from
from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import Frame
from fruit_perception.core.threads import without_library_threads
from fruit_perception.io.assembly.transform_tree import TransformTree
from fruit_perception.io.frame_folder import FrameFolder
from fruit_perception.io.notes import Notes
from fruit_perception.io.source import open_recording
from fruit_perception.pipeline import Perception
from fruit_perception.stages.outputs import Locations, Vetoes

RESULT_FILE, PLOT_FILE = "calibration.json", "residuals.svg"


def add_arguments(parser: ArgumentParser) -> None:
    """The recording, its topics, and the options for the pipeline and the output."""
    add = parser.add_argument
    add("source", type=Path, metavar="SOURCE", help="a bag or folder of the arm moving")
    add(
        "--reference", default="", metavar="FRAME",
        help="the camera that the others are aligned to; by default the one that moves most",
    )  # fmt: skip
    add(
        "--mount", action="append", default=[], metavar="FRAME",
        help="the child of the joint to correct; by default the camera's root frame",
    )  # fmt: skip
    add_pipeline_options(parser)
    add_output_options(parser)
    add_topic_options(parser)


def run(arguments: Namespace) -> int:
    """Raises InputError if the recording is unusable, or determines nothing."""
    # Without tracking, the check stage does not refuse frames for the error that is looked for.
    settings = settings_from(arguments).changed({"tracking": False})
    if not settings.target_frame:
        raise InputError(
            "calibrate needs the camera's poses. Name a tf frame in which the plants stand still, "
            "as in --target-frame base_link."
        )
    perception, notes = Perception(settings), Notes()
    with (
        output_folder(arguments, (RESULT_FILE, PLOT_FILE), [arguments.source]) as out,
        open_recording(arguments.source, settings, notes, topics_from(arguments)) as source,
        without_library_threads(),
        closing(run_ahead(source.frames())) as frames,
        closing(progress(frames, arguments.source.name, source.count)) as shown,
    ):
        recording = record(shown, perception, notes)
        names = list(recording.paths)
        _check_mounts(arguments.mount, source.tree, names)
        try:
            cameras = calibrate(recording, arguments.reference)
        except InputError as error:
            raise InputError("\n".join([str(error), *notes])) from error
        joints = [
            corrected_joint(source.tree, each.frame_id, each.correction, names, arguments.mount)
            for each in cameras
        ]
        first, *others = map(as_json, cameras, joints)
        values = {"version": 1, "target_frame": settings.target_frame, **first}
        text = json.dumps({**values, "other_cameras": others}, indent=2)
        (out.staging / RESULT_FILE).write_text(text + "\n", encoding="utf-8")
        (out.staging / PLOT_FILE).write_text(residuals_svg(cameras), encoding="utf-8")
    # A frame folder's poses are used as they are, whatever the delay.
    used = replace(settings.input, delay=0) if isinstance(source, FrameFolder) else settings.input
    own_settings = used if len(names) == 1 else None
    for camera, joint in zip(cameras, joints, strict=True):
        say(camera.frame_id, "bold")
        say("\n".join([*as_lines(camera, joint, cameras[0].frame_id, own_settings), ""]))
    for name in sorted(set(names) - {camera.frame_id for camera in cameras}):
        warn(f"{name} is not calibrated: none of its fruit was seen in a second view.")
    for note in notes:
        warn(note)
    say(f"Result: {out.folder / RESULT_FILE}\nPlot: {out.folder / PLOT_FILE}", "bold")
    return 0


def _check_mounts(mounts: list[str], tree: TransformTree, cameras: list[str]) -> None:
    fixed = [frame for camera in cameras for frame in fixed_frames_above(tree, camera)]
    if unknown := [mount for mount in mounts if mount not in fixed]:
        raise InputError(
            f"--mount {unknown[0]} is not the child of a fixed joint above a camera. "
            f"The recording has: {', '.join(fixed) or 'none'}."
        )


def record(frames: Iterable[Frame], perception: Perception, notes: Notes) -> Recording:
    """Locate the fruit of the frames that differ. A frame with a camera fault goes into `notes`."""

    def locate(frame: Frame) -> tuple[Locations, Vetoes]:
        locations, findings = perception.locate(frame)
        for warning in findings.warnings:
            notes.add(warning)
        return locations[: 0 if findings.fault else None], findings.vetoes

    recording = Recording()
    for frame in frames:
        recording.add(frame, locate)
    return recording
