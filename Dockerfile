# The nodes and the fruit-perception command, for x86-64 or 64-bit Arm. See docs/deployment.md.
ARG ROS_DISTRO=jazzy
FROM ros:${ROS_DISTRO}-ros-base
SHELL ["/bin/bash", "-c"]
WORKDIR /ws

# Alone, so that a change of the code does not install ROS's packages again.
COPY package.xml src/fruit_perception/
RUN apt-get update && rosdep update --rosdistro "$ROS_DISTRO" \
    && rosdep install --from-paths src --ignore-src -y --skip-keys rviz2 \
    && rm -rf /var/lib/apt/lists/*

COPY . src/fruit_perception
RUN source "/opt/ros/$ROS_DISTRO/setup.bash" \
    && colcon build --packages-select fruit_perception && rm -rf build log
# cv_bridge needs the NumPy that it was built for.
RUN python3 -m venv --system-site-packages .venv \
    && .venv/bin/pip install --no-cache-dir ./src/fruit_perception \
        "numpy==$(python3 -c 'import numpy; print(numpy.__version__)')"

# One volume keeps the compiled code, and the planner's records and logs.
ENV PATH=/ws/.venv/bin:$PATH XDG_CACHE_HOME=/data/cache ROS_HOME=/data/ros
WORKDIR /data
ENTRYPOINT ["/bin/bash", "-c", "source /ws/install/setup.bash && exec \"$@\"", "--"]
CMD ["ros2", "launch", "fruit_perception", "perception.launch.py"]
