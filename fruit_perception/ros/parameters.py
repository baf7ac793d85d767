"""A group of settings as a node's parameters."""

from collections.abc import Callable
from typing import Generic

from rcl_interfaces.msg import ParameterDescriptor, SetParametersResult
from rclpy.node import Node
from rclpy.parameter import Parameter

from fruit_perception.core.errors import InputError
from fruit_perception.settings.declaration import Declaration, GroupT


class Parameters(Generic[GroupT]):
    """Declares every setting under its dotted name, and keeps `values` in step with them.

    A wrong or unknown parameter at the start raises InputError. A later one is refused with the
    same message, as is one for which `on_change(values)` raises InputError. Make the node with
    `allow_undeclared_parameters=True`, or rclpy refuses an unknown name without a suggestion.
    """

    def __init__(
        self, node: Node, defaults: GroupT, on_change: Callable[[GroupT], None] | None = None
    ) -> None:
        self.running = True
        """While true, the settings that are not `live` keep their values."""
        self._node = node
        self._on_change = on_change
        self._declared = {name: declaration for name, declaration, _ in defaults.walk()}
        # rclpy has no public view of the overrides, and silently drops those never declared.
        overrides = node._parameter_overrides.values()
        self.values = defaults.changed({p.name: p.value for p in overrides if self._is_ours(p)})
        for name, declaration, value in self.values.walk():
            # An empty list has no type in ROS, and cannot be written in a parameter file.
            value = (list(value) or [""]) if isinstance(value, tuple) else value
            node.declare_parameter(name, value, _descriptor(declaration), ignore_override=True)
        node.add_on_set_parameters_callback(self._change)

    def _is_ours(self, parameter: Parameter) -> bool:
        """False for rclpy's own, such as use_sim_time. A misspelt name is ours to refuse."""
        name = parameter.name
        return name in self._declared or not (
            self._node.has_parameter(name) or name.startswith("qos_overrides.")
        )

    def _change(self, parameters: list[Parameter]) -> SetParametersResult:
        try:
            values = self.values.changed({p.name: p.value for p in parameters if self._is_ours(p)})
            for (name, declared, old), (*_, new) in zip(
                self.values.walk(), values.walk(), strict=True
            ):
                if self.running and not declared.live and old != new:
                    raise InputError(f"{name} cannot change while the node runs.")
            if self._on_change and values != self.values:
                self._on_change(values)
        except InputError as error:
            return SetParametersResult(successful=False, reason=str(error))
        self.values = values
        return SetParametersResult(successful=True)


def _descriptor(declaration: Declaration) -> ParameterDescriptor:
    constraints = ", ".join(declaration.choices)
    if declaration.limits:
        constraints = "{:g} to {:g}".format(*declaration.limits)
    return ParameterDescriptor(
        description=declaration.description,
        additional_constraints=f"{constraints} {declaration.unit}".strip(),
        # The declaration checks types, and takes 1 for 1.0 and a name for a list of one.
        dynamic_typing=True,
    )
