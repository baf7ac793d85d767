"""Run a command on two Ray nodes of its own, and kill one while it holds a recording.

python -m support.ray_nodes OUT WORD...   (adds --ray and --out; prints the recording that was lost)
"""

import os
import secrets
import sys
import threading
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

# Ray reads these when it is imported. The first keeps every port on loopback.
os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
os.environ["RAY_AUTH_TOKEN"] = secrets.token_hex(32)


def kill_when_busy(cluster, node, out):
    import psutil

    raylet = psutil.Process(node.all_processes["raylet"][0].process.pid)
    while True:
        for worker in raylet.children():
            try:
                files = [Path(file.path) for file in worker.open_files()]
            except psutil.Error:
                continue
            for file in files:
                if file.name == "targets.jsonl":
                    worker.kill()
                    cluster.remove_node(node, allow_graceful=False)
                    print("Lost:", file.relative_to(out).parts[0], flush=True)
                    return
        time.sleep(0.02)


def main(out, words):
    from ray._private.node import Node
    from ray.cluster_utils import Cluster

    from fruit_perception.cli.main import main

    cluster = Cluster()
    options = {"num_cpus": 1, "resources": {"TPU": 0}, "include_log_monitor": False}
    try:
        # Even with the dashboard and the statistics off, the head's API server would ask cloud
        # metadata services where it runs, and tell Ray's makers. Tasks do not need it.
        with mock.patch.object(Node, "start_api_server"):
            cluster.add_node(include_dashboard=False, no_monitor=True, **options)
        second = cluster.add_node(**options)
        assert cluster.address.startswith("127.0.0.1:")
        threading.Thread(target=kill_when_busy, args=(cluster, second, out), daemon=True).start()
        return main([*words, "--ray", cluster.address, "--out", str(out)])
    finally:
        cluster.shutdown()


if __name__ == "__main__":
    # Not in pytest's folder, whose path is too long for a socket.
    with TemporaryDirectory(ignore_cleanup_errors=True) as os.environ["RAY_TMPDIR"]:
        sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
