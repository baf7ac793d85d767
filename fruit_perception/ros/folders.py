"""Where a node keeps what outlasts it."""

from rclpy.node import Node

from fruit_perception.harvest.journal import default_folder


def folder_of(node: Node) -> str:
    """Under ROS_HOME. Two robots' nodes on one machine differ in domain, namespace or name."""
    domain = f"domain_{node.context.get_domain_id()}"
    return default_folder(domain, node.get_fully_qualified_name().lstrip("/"))
