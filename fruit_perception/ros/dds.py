"""Set up DDS so that large images arrive.

Fast DDS sends an image in 64 kB fragments through the publisher's 512 kB of shared memory, and
overwrites those that were not read in time. A repair overflows in the same way. A subscriber cannot
enlarge that memory, but it can ask for UDP, where the buffer is its own.
"""

import os
import socket
from contextlib import suppress
from pathlib import Path

from fruit_perception.settings.profiles import CONFIG_FOLDER

PROFILE_VARIABLES = ("FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE")
"""Fast DDS 2 reads the first, and Fast DDS 3 the second."""
_TRANSPORT_VARIABLES = ("FASTDDS_BUILTIN_TRANSPORTS", "ROS_DISCOVERY_SERVER", "ROS2_EASY_MODE")
_DEFAULT_PROFILES = ("DEFAULT_FASTRTPS_PROFILES.xml", "DEFAULT_FASTDDS_PROFILES.xml")
_WANTED_BYTES = 16 << 20
_LEAST_BYTES = 5_000_000  # Colour and depth at 720p
_SO_RCVBUFFORCE = 33  # Linux's number, for which Python has no name
_SMALL_BUFFER = (
    "Linux allows only small UDP buffers here, so raw images can be lost under load. Start the "
    "camera with driver:=true, or first run: sudo sysctl -w net.core.rmem_max=16777216"
)


def use_large_segment() -> None:
    """Give a publisher of images config/fastdds.xml, unless the user has chosen a profile."""
    if not any(map(os.environ.get, PROFILE_VARIABLES)):
        _use_profile("fastdds.xml")


def receive_over_udp() -> str:
    """Call it before DDS starts. It keeps any setup of the user's, and gives a warning or ""."""
    if any(map(os.environ.get, PROFILE_VARIABLES + _TRANSPORT_VARIABLES)):
        return ""
    if any(Path(name).exists() for name in _DEFAULT_PROFILES):
        return ""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        # With a small buffer, UDP loses more than shared memory does.
        if _enlarge(probe) < _LEAST_BYTES:
            return _SMALL_BUFFER
    _use_profile("fastdds_udp.xml")
    return ""


def enlarge_udp_buffers() -> None:
    """Of the sockets that DDS has opened.

    A profile could do so only by adding a transport, which would undo ROS_LOCALHOST_ONLY.
    """
    for file in Path("/proc/self/fd").glob("*"):
        with suppress(OSError):
            if file.is_socket():
                with socket.socket(fileno=os.dup(int(file.name))) as each:
                    if each.type == socket.SOCK_DGRAM:
                        _enlarge(each)


def hurry_shared_memory() -> None:
    """Let its readers interrupt ordinary threads, if this user may have real-time priority.

    It is the lowest such priority, so an arm's controller still goes first.
    """
    for name in Path("/proc/self/task").glob("*/comm"):
        with suppress(OSError):
            if name.read_text().startswith("dds.shm"):
                os.sched_setscheduler(int(name.parent.name), os.SCHED_FIFO, os.sched_param(1))


def _enlarge(udp: socket.socket) -> int:
    """Gives the bytes that it may now hold. Only an administrator may pass net.core.rmem_max."""
    for option in (socket.SO_RCVBUF, _SO_RCVBUFFORCE):
        if udp.getsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF) < _WANTED_BYTES:
            with suppress(OSError):
                udp.setsockopt(socket.SOL_SOCKET, option, _WANTED_BYTES)
    return udp.getsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF)


def _use_profile(name: str) -> None:
    os.environ.update(dict.fromkeys(PROFILE_VARIABLES, str(CONFIG_FOLDER / name)))
