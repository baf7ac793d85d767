"""The command-line options that choose a bag's topics."""

from argparse import ArgumentParser, Namespace
from dataclasses import fields
from itertools import zip_longest

from fruit_perception.core.errors import InputError
from fruit_perception.io.bags.topics import Topics

_STREAMS = [field.name for field in fields(Topics)]


def add_topic_options(parser: ArgumentParser) -> None:
    """An option for each field of `Topics`."""
    title = "topics, needed only when several could be meant; repeat them for several cameras"
    add = parser.add_argument_group(title).add_argument
    for name in _STREAMS:
        add(f"--{name.replace('_', '-')}-topic", action="append", default=[], metavar="TOPIC")


def topics_from(arguments: Namespace) -> list[Topics]:
    """The topics that the user named, for each camera. The others are empty."""
    given = [getattr(arguments, f"{name}_topic") for name in _STREAMS]
    if len({len(each) for each in given} - {0}) > 1:
        raise InputError("Give each topic option once for every camera, or not at all.")
    return [Topics(*each) for each in zip_longest(*given, fillvalue="")]
