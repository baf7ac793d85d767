"""Play a recording through the perception node, with simulated time."""

from pathlib import Path

from launch.actions import DeclareLaunchArgument, IncludeLaunchDescription, OpaqueFunction, Shutdown
from launch.launch_description_sources import PythonLaunchDescriptionSource
from launch_ros.actions import Node

from launch import LaunchContext, LaunchDescription


def generate_launch_description() -> LaunchDescription:
    perception = IncludeLaunchDescription(
        PythonLaunchDescriptionSource(str(Path(__file__).with_name("perception.launch.py"))),
        launch_arguments=[
            ("camera", "none"),
            ("shared_memory", "true"),
            ("use_sim_time", "true"),
            ("rviz_frame", "recording"),
        ],
    )
    arguments = {
        "rate": ("1.0", "Speed, as a multiple of the recorded one."),
        "loop": ("false", "Start again at the end."),
        "max_backlog": ("600", "Here the node would sooner lag than drop a frame."),
        "bag_color": ("", "The bag's colour topic, if it has several."),
        "bag_depth": ("", "The bag's depth topic, if it has several."),
    }
    return LaunchDescription(
        [
            DeclareLaunchArgument("bag", description="A ROS 2 or ROS 1 bag, or a frame folder."),
            *(
                DeclareLaunchArgument(name, default_value=default, description=about)
                for name, (default, about) in arguments.items()
            ),
            perception,
            OpaqueFunction(function=play),
        ]
    )


def play(context: LaunchContext) -> list:
    given = context.launch_configurations
    if given["color"] or given["depth"]:
        raise ValueError("Name a bag's topics with bag_color:= and bag_depth:=.")
    parameters = {
        "source": given["bag"],
        "color": given["bag_color"],
        "depth": given["bag_depth"],
        "rate": float(given["rate"]),
        "loop": given["loop"].lower() == "true",
        "config": given["config"],
        "target_frame": given["target_frame"],
    }
    player = Node(
        package="fruit_perception",
        executable="player",
        namespace=given["namespace"] or None,
        parameters=[parameters],
        output="screen",
        on_exit=Shutdown(),
    )
    return [player]
