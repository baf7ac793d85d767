"""The simulated move_group, with a record of its requests and faults to inject."""

import time

import numpy as np
from rclpy.action import GoalResponse
from std_srvs.srv import Empty

from fruit_perception.ros.simulated.move_group import LINKS, MoveGroup


class MoveItServer(MoveGroup):
    """`requests` has every request by interface. `voxels` stand for an octomap."""

    def __init__(self, cell, **options):
        self.voxels, self.requests, self.rejects = {}, {}, set()
        self.start_delay = 0.0
        self.edit_line = lambda path: path
        super().__init__(cell, **options)
        self._add_service(Empty, "clear_octomap", lambda request, response: self.voxels.clear())

    @property
    def spheres(self):
        return self.scene.solids

    def _recorded(self, name, serve):
        requests = self.requests[name] = []
        return lambda request, answer: requests.append(request) or serve(request, answer)

    def _add_service(self, kind, name, serve):
        super()._add_service(kind, name, self._recorded(name, serve))

    def _add_action(self, kind, name, serve):
        return super()._add_action(kind, name, self._recorded(name, serve))

    def _admit(self, name):
        return GoalResponse.REJECT if name in self.rejects else GoalResponse.ACCEPT

    def _solids(self):
        return {**self.voxels, **self.spheres}

    def _line(self, request, response):
        assert request.link_name in {"", *LINKS}, "move_group crashes on an unknown link."
        return super()._line(request, response)

    def _line_trajectory(self, path, request):
        return super()._line_trajectory(np.array(self.edit_line(list(path))), request)

    def _knows(self, request):
        """Pilz refuses a scaling factor of 0."""
        scalings = request.max_velocity_scaling_factor, request.max_acceleration_scaling_factor
        is_pilz = request.pipeline_id == "pilz_industrial_motion_planner"
        return min(scalings) > 0 if is_pilz else super()._knows(request)

    def _begin_motion(self):
        time.sleep(self.start_delay)
        super()._begin_motion()
