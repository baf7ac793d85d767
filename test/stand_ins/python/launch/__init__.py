"""A stand-in for the part of launch that our files use. An action is a function of the context."""

LaunchDescription = list


class LaunchContext:
    def __init__(self, given):
        self.launch_configurations, self.commands = given, []

    def do(self, actions):
        for action in actions:
            action(self)
