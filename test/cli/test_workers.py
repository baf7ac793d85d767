import multiprocessing
from contextlib import closing

from support.chores import die_at_first, wait_unless_quick

from fruit_perception.cli.workers import MOST_TRIES, LostWorkerError, map_in_processes


def test_a_task_whose_worker_dies_is_tried_again_and_costs_no_other(tmp_path):
    tasks = [tmp_path / name for name in ("0", "1", "99")]
    results = {task.name: result for task, result in map_in_processes(die_at_first, tasks, 2)}
    assert isinstance(results.pop("99"), LostWorkerError) and results == {"0": 1, "1": 2}
    assert (tmp_path / "99").stat().st_size == MOST_TRIES


def test_workers_run_side_by_side_and_clean_up_when_they_are_stopped(tmp_path):
    before, tasks = multiprocessing.active_children(), [tmp_path / "slow", tmp_path / "quick"]
    with closing(map_in_processes(wait_unless_quick, tasks, 2)) as results:
        assert next(results)[0].name == "quick"
    assert not list(tmp_path.iterdir()) and set(multiprocessing.active_children()) <= set(before)
