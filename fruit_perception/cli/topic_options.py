"""The command-line options that choose a bag's topics."""

from argparse import ArgumentParser, Namespace

from fruit_perception.io.bags.topics import Topics


def add_topic_options(parser: ArgumentParser) -> None:
    """An option for each field of `Topics`."""
    add = parser.add_argument_group("topics, needed only when several could be meant").add_argument
    for name in ("color", "depth", "color-info", "depth-info"):
        add(f"--{name}-topic", default="", metavar="TOPIC")


def topics_from(arguments: Namespace) -> Topics:
    """The topics that the user named. The others are empty."""
    return Topics(
        arguments.color_topic,
        arguments.depth_topic,
        arguments.color_info_topic,
        arguments.depth_info_topic,
    )
