import json

from ament_index_python import get_package_prefix
from launch.actions import ExecuteProcess


def Node(
    package,
    executable,
    parameters,
    output,
    namespace=None,
    remappings=(),
    on_exit=None,
    additional_env=None,
):
    command = [f"{get_package_prefix(package)}/lib/{package}/{executable}", "--ros-args"]
    for name, topic in [*remappings, *([("__ns", f"/{namespace}")] if namespace else [])]:
        command += ["-r", f"{name}:={topic}"]
    for source in parameters:
        if isinstance(source, dict):
            for name, value in source.items():
                command += ["-p", f"{name}:={json.dumps(value, ensure_ascii=False)}"]
        else:
            command += ["--params-file", str(source)]
    return ExecuteProcess(command, additional_env or {}, output)
