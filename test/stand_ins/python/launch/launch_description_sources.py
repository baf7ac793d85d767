from runpy import run_path


def PythonLaunchDescriptionSource(path):
    return run_path(path)["generate_launch_description"]()
