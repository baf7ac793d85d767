import os

os.environ.setdefault("YOLO_OFFLINE", "true")
os.environ.setdefault("ROS_AUTOMATIC_DISCOVERY_RANGE", "LOCALHOST")
