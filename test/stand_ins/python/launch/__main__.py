"""`python -m launch PACKAGE FILE NAME:=VALUE...`, as `ros2 launch`."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

from ament_index_python import get_package_share_directory

from launch import LaunchContext
from launch.launch_description_sources import PythonLaunchDescriptionSource

_, package, file, *given = sys.argv
context = LaunchContext(dict(each.split(":=", 1) for each in given))
context.do(PythonLaunchDescriptionSource(f"{get_package_share_directory(package)}/launch/{file}"))
processes = [subprocess.Popen(command) for command in context.commands]
with suppress(KeyboardInterrupt):
    os.wait()
for process in processes:
    process.send_signal(signal.SIGINT)
    process.wait()
