"""Every timing beside its baseline, in one run. Use a quiet machine.

After test/run:  source .venv-test/bin/activate; source test/ros/workspace.sh
                 python -m benchmarks.speed PHOTOS yolo26n.pt yolo11n.pt
"""

import argparse
import subprocess
import sys


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", help="a folder of photos, for `detect`")
    parser.add_argument("fastest", help="the fastest stock detector's weights")
    parser.add_argument("usual", help="the weights for the plain Ultralytics node")
    arguments = parser.parse_args()
    # Each has a process of its own, so that none inherits another's threads or memory.
    for title, words in (
        ("Python", ["pipeline", arguments.fastest]),
        ("Node", ["node", arguments.usual]),
        ("replay", ["replay", "speed"]),
        ("detect", ["detect", arguments.photos, arguments.fastest]),
        ("Other commands", ["other_commands"]),
        ("Training", ["training"]),
    ):
        print(f"\n## {title}\n", flush=True)
        subprocess.run([sys.executable, "-m", f"benchmarks.{words[0]}", *words[1:]], check=True)


if __name__ == "__main__":
    main()
