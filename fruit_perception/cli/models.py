"""`models`: list the networks. It builds none, so it is quick and needs no torch."""

import json
from argparse import ArgumentParser, Namespace

from fruit_perception.learning.networks.registry import NETWORKS


def add_arguments(parser: ArgumentParser) -> None:
    """Whether to print JSON."""
    parser.add_argument("--json", action="store_true", help="print a JSON list")


def run(arguments: Namespace) -> int:
    """Print each network's size, summary and changes."""
    if arguments.json:
        keys = ("name", "parameters", "gflops", "summary", "changes")
        print(json.dumps([{key: getattr(n, key) for key in keys} for n in NETWORKS.values()]))
        return 0
    print(f"{'network':<15}{'parameters':>11}{'GFLOPs':>8}")
    for each in NETWORKS.values():
        print(f"{each.name:<15}{each.parameters:>11,}{each.gflops:>8.1f}  {each.summary}")
        if each.changes:
            print(f"{'':<36}changes: {', '.join(each.changes)}")
    print("Fused, with three classes, at 640 x 640.")
    return 0
