"""The perception node on a live camera.

`ros2 launch` runs under the system's Python, so no launch file imports fruit_perception.
"""

import os
import posixpath
import re
import shlex
from pathlib import Path

import yaml
from ament_index_python import get_package_share_directory
from launch.actions import DeclareLaunchArgument, ExecuteProcess, LogInfo, OpaqueFunction, Shutdown
from launch_ros.actions import Node

from launch import LaunchContext, LaunchDescription

CONFIG = Path(get_package_share_directory("fruit_perception"), "config")
CAMERAS = yaml.safe_load((CONFIG / "cameras.yaml").read_bytes())
PROFILE_VARIABLES = ("FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE")
# Left empty, these keep the value that `config` gives them, or their default.
SETTINGS = {
    "config": "A YAML file of settings: plain, as for `replay`, or a ROS parameter file.",
    "species": "The species to report, separated by commas.",
    "target_frame": "A fixed tf frame, z up, for tracks and results.",
    "gripper": "The gripper profile, by name or YAML path.",
    "model": "A trained model's folder or file.",
    "device": "Where the networks run: cpu, cuda or cuda:N.",
    "max_backlog": "Seconds of waiting work past which only the newest frame is kept.",
}
OTHERS = {
    "driver": "true starts the preset's driver, with room for large images. Or give any command.",
    "camera_model": "The model that the drivers of zed and orbbec ask for, as zed2i or gemini2.",
    "color": "The colour image topic, in place of the preset's.",
    "depth": "The depth image topic, in place of the preset's.",
    "other_cameras": "Further cameras, as NAME:COLOR_TOPIC:DEPTH_TOPIC, separated by commas.",
    "namespace": "The namespace of the node and its results.",
    "rviz_frame": "RViz's fixed frame, in place of the target frame or the camera's.",
}
SWITCHES = {
    "use_sim_time": "Take the time from /clock.",
    "rviz": "Start RViz.",
    "shared_memory": "A camera that is started apart has config/fastdds.xml. Use it here too.",
}


def generate_launch_description() -> LaunchDescription:
    camera = DeclareLaunchArgument(
        "camera",
        default_value="realsense",
        choices=[*CAMERAS, "none"],
        description="Whose topics to hear. With none: color/image and depth/image.",
    )
    texts = [
        DeclareLaunchArgument(name, default_value="", description=about)
        for name, about in (SETTINGS | OTHERS).items()
    ]
    switches = [
        DeclareLaunchArgument(
            name,
            default_value="false",
            choices=["true", "false", "True", "False"],
            description=about,
        )
        for name, about in SWITCHES.items()
    ]
    return LaunchDescription([camera, *texts, *switches, OpaqueFunction(function=start)])


def remap(stream: str, image: str) -> list:
    beside = posixpath.dirname(re.sub("/(compressed|compressedDepth|zstd)$", "", image))
    info = posixpath.join(beside, "camera_info")
    return [(f"{stream}/image", image), (f"{stream}/camera_info", info)]


def large_segment() -> dict:
    """The variables for config/fastdds.xml, unless the user has chosen a profile."""
    if any(map(os.environ.get, PROFILE_VARIABLES)):
        return {}
    return dict.fromkeys(PROFILE_VARIABLES, str(CONFIG / "fastdds.xml"))


def driver_command(given: dict, preset: dict) -> list:
    """Empty if none is asked for. An included launch file would read our arguments as its own."""
    if given["driver"].lower() != "true":
        return [] if given["driver"].lower() == "false" else shlex.split(given["driver"])
    if not preset:
        raise ValueError("camera:=none has no driver. Give its command as driver:='...'.")
    if "MODEL" in preset["driver"] and not given["camera_model"]:
        raise ValueError(f"Give camera_model:=MODEL, for: {preset['driver']}")
    return shlex.split(preset["driver"].replace("MODEL", given["camera_model"]))


def start(context: LaunchContext) -> list:
    given = context.launch_configurations
    preset = CAMERAS.get(given["camera"], {})
    remappings = []
    for stream in ("color", "depth"):
        if image := given[stream] or preset.get(stream):
            remappings += remap(stream, image)
    clock = {"use_sim_time": given["use_sim_time"].lower() == "true"}
    settings = {name: given[name] for name in SETTINGS if given[name]}
    if "species" in settings:
        settings["species"] = [name.strip() for name in settings["species"].split(",")]
    if "max_backlog" in settings:
        settings["max_backlog"] = float(settings["max_backlog"])
    for camera in filter(None, given["other_cameras"].replace(" ", "").split(",")):
        if camera.count(":") != 2:
            raise ValueError(f"other_cameras has {camera!r}, not NAME:COLOR_TOPIC:DEPTH_TOPIC.")
        name, color, depth = camera.split(":")
        settings.setdefault("other_cameras", []).append(name)
        remappings += remap(f"{name}/color", color) + remap(f"{name}/depth", depth)
    common = {"namespace": given["namespace"] or None, "output": "screen"}
    driver = driver_command(given, preset)
    variables = large_segment() if driver or given["shared_memory"].lower() == "true" else {}
    actions = [
        Node(
            package="fruit_perception",
            executable="perception",
            parameters=[clock | settings],
            remappings=remappings,
            additional_env=variables,
            on_exit=Shutdown(),
            **common,
        )
    ]
    if driver:
        actions.append(ExecuteProcess(cmd=driver, additional_env=variables, output="screen"))
    elif preset:
        actions.append(LogInfo(msg=f"For the camera, add driver:=true or run: {preset['driver']}"))
    if given["rviz"].lower() == "true":
        frame = given["rviz_frame"] or given["target_frame"] or preset.get("optical_frame")
        arguments = ["-d", str(CONFIG / "perception.rviz"), *(["-f", frame] if frame else [])]
        actions.append(
            Node(
                package="rviz2",
                executable="rviz2",
                arguments=arguments,
                parameters=[clock],
                **common,
            )
        )
    return actions
