"""Say which ROS packages the tests will find real, and which as stand-ins."""

from importlib.util import find_spec
from pathlib import Path

STAND_INS = Path(__file__).resolve().parents[1] / "stand_ins"
names = {path.parent.name for path in STAND_INS.glob("*/package.xml")}
names |= {path.stem for path in STAND_INS.glob("python/[a-z]*")}
stand_ins = set()
for name in names:
    origin = Path(find_spec(name).origin).resolve()
    if origin.is_relative_to(STAND_INS) or f"/colcon/install/{name}/" in str(origin):
        stand_ins.add(name)
print("Real: rclpy, DDS,", ", ".join(["common_interfaces", *sorted(names - stand_ins)]))
print("Stand-ins:", ", ".join(sorted(stand_ins)) or "none")
