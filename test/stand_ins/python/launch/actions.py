def DeclareLaunchArgument(name, description, default_value=None, choices=None):
    def declare(context):
        value = context.launch_configurations.setdefault(name, default_value)
        assert value in choices if choices else value is not None, name

    return declare


def IncludeLaunchDescription(actions, launch_arguments=()):
    def include(context):
        context.launch_configurations.update(launch_arguments)
        context.do(actions)

    return include


def OpaqueFunction(function):
    return lambda context: context.do(function(context))


def ExecuteProcess(cmd, additional_env, output):
    variables = [f"{name}={value}" for name, value in additional_env.items()]
    return lambda context: context.commands.append(["env", *variables, *cmd])


def LogInfo(msg):
    return lambda context: print(msg)


def Shutdown():
    """Here the first process to end always ends the rest."""
