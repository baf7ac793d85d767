"""`replay` of many recordings: side by side, from where the last run stopped, into one table."""

import os
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from pathlib import Path

from fruit_perception.cli.cluster import map_on_cluster
from fruit_perception.cli.output import check_replaceable, claimed, distinct_names
from fruit_perception.cli.replay_job import REFUSED, SAME, Job, print_changes, replay_job
from fruit_perception.cli.session import RESULT_FILES, one_line, warnings_of
from fruit_perception.cli.terminal import progress, say, warn
from fruit_perception.cli.workers import LostWorkerError, map_in_processes, usable_cores
from fruit_perception.core.compiled import compile_all
from fruit_perception.core.errors import InputError
from fruit_perception.io.locks import LOCK_FILE
from fruit_perception.io.notes import Notes
from fruit_perception.pipeline import Perception
from fruit_perception.records.fingerprint import fingerprint
from fruit_perception.records.season import (
    SEASON_FILE,
    TOTALS_FILE,
    Origin,
    SeasonRow,
    StoredTotals,
    earlier_folders,
    is_season_table,
    read_season,
    read_totals,
    with_totals,
    write_season,
    write_totals,
)
from fruit_perception.report.summary import Summary

_loaded = cache(Perception)


@dataclass(frozen=True)
class _Task:
    """A job, with what a worker on another machine needs to know."""

    job: Job
    origin: Origin
    working_folder: Path
    may_keep: bool


def add_season_options(parser: ArgumentParser) -> None:
    """The options that `replay_season` reads."""
    add = parser.add_argument_group("many sources").add_argument
    add("--jobs", type=int, metavar="N", help="how many run at once; by default one a core")
    add("--ray", metavar="ADDRESS", help="run on this Ray cluster: HOST:PORT, or auto")
    add("--resume", action="store_true", help="also replace results in DIR that are out of date")
    add("--row", metavar="REGEX", help="what in a source's path names its row; by default its name")


def replay_season(common: Job, arguments: Namespace) -> int:
    """Do `common` for each source, in a folder of its own. Gives the worst one's exit code.

    Raises InputError for a wrong option, or if no source could be run with these settings.
    """
    if arguments.jobs is not None and arguments.jobs < 1:
        raise InputError("--jobs must be 1 or more.")
    try:
        row_pattern = re.compile(arguments.row) if arguments.row else None
    except re.error as error:
        raise InputError(f"--row takes a regular expression: {error}.") from error
    folder, table = common.folder, common.folder / SEASON_FILE
    failures: dict[str, SeasonRow] = {}
    with claimed(folder):
        tasks = _tasks(common, arguments)
        results = (task.job.folder / name for task in tasks for name in RESULT_FILES)
        check_replaceable(
            [path for path in results if path.exists()], arguments.sources, overwrite=True
        )
        if table.exists() and not is_season_table(table):
            check_replaceable([table], arguments.sources, arguments.overwrite)
        try:
            status = _run_all(tasks, arguments, failures)
        except KeyboardInterrupt:
            warn(f"Stopped. To go on, run it again with --out {folder} --resume.")
            raise
        count = write_season(folder, failures, row_pattern)
    failed = f", of which {len(failures)} failed" * bool(failures)
    say(f"{count} recordings{failed}. Table: {table}", "bold")
    return status


def _tasks(common: Job, arguments: Namespace) -> list[_Task]:
    jobs = [replace(common, source=source) for source in arguments.sources]
    if earlier := common.earlier:
        names = distinct_names(map(_name, jobs))
        jobs = [replace(job, earlier=earlier / name) for job, name in zip(jobs, names, strict=True)]
    settings = common.settings
    named = [settings.model, settings.class_map, settings.gripper, *settings.crops, common.picks]
    options = settings, common.topics, common.mcap, common.tolerance
    shared = fingerprint(options, [Path(name) for name in named if name])
    origins = [
        Origin(
            str(job.source.resolve()),
            fingerprint(shared, filter(None, [job.source, job.earlier_file])),
        )
        for job in jobs
    ]
    may_keep = arguments.resume or not arguments.overwrite
    folders = _folders(jobs, origins, may_keep)
    return [
        _Task(replace(job, folder=job.folder / name), origin, Path.cwd(), may_keep)
        for job, origin, name in zip(jobs, origins, folders, strict=True)
    ]


def _folders(jobs: list[Job], origins: list[Origin], spares_others: bool) -> list[str]:
    """A source keeps the folder that it has. Today's row_1 must not take that of yesterday's."""
    stored = read_season(jobs[0].folder)
    own = earlier_folders(origins, stored)
    taken = [SEASON_FILE, *(stored if spares_others else filter(None, own))]
    wanted = (_name(job) for job, name in zip(jobs, own, strict=True) if not name)
    free = islice(distinct_names([*taken, *wanted]), len(taken), None)
    return [name or next(free) for name in own]


def _name(job: Job) -> str:
    return job.source.stem if job.source.is_file() else job.title


def _blank_row(job: Job) -> SeasonRow:
    return SeasonRow(_name(job), source=str(job.source), folder=job.folder.name)


def _run_all(tasks: list[_Task], arguments: Namespace, failures: dict[str, SeasonRow]) -> int:
    """Adds the row of each source that fails to `failures`, by its folder's name."""
    is_done = list(map(_is_done, tasks))
    kept = [task for task, done in zip(tasks, is_done, strict=True) if done]
    left = [task for task, done in zip(tasks, is_done, strict=True) if not done]
    if kept:
        say(f"{len(kept)} of {len(tasks)} recordings are up to date, and are kept.")
    status = max((print_changes(task.job) for task in kept), default=SAME)
    if not left:
        return status
    with (
        closing(_outcomes(left, arguments)) as outcomes,
        closing(progress(outcomes, "Recordings", len(left))) as watched,
    ):
        for task, outcome in watched:
            job = task.job
            if isinstance(outcome, Exception):
                warn(f"{job.source}: {outcome}")
                failures[job.folder.name] = replace(_blank_row(job), error=str(outcome))
                status = REFUSED
                continue
            for text in outcome.warnings:
                warn(f"{job.source}: {text}")
            say(f"{job.source}: {outcome.sentence}.")
            status = max(status, print_changes(job))
    return status


def _outcomes(
    tasks: list[_Task], arguments: Namespace
) -> Generator[tuple[_Task, StoredTotals | InputError | LostWorkerError], None, None]:
    settings = tasks[0].job.settings
    needs_gpu = settings.device.startswith("cuda")
    if arguments.ray:
        return map_on_cluster(_work, tasks, arguments.ray, arguments.jobs, needs_gpu)
    # Once and now, so that neither a wrong model nor the compiler's wait comes in each worker.
    _loaded(settings)
    compile_all()
    return map_in_processes(_work, tasks, arguments.jobs or (1 if needs_gpu else usable_cores()))


def _is_done(task: _Task) -> bool:
    folder = task.job.folder
    if not (task.may_keep and (folder / TOTALS_FILE).exists()):
        return False
    stored = read_totals(folder)
    return bool(
        stored and stored.origin.fingerprint == task.origin.fingerprint and stored.is_whole(folder)
    )


def _work(task: _Task) -> StoredTotals | InputError:
    """Runs in a worker. No fault of one recording may stop the others, so each is returned."""
    job = task.job

    def finish(staging: Path, summary: Summary, notes: Notes) -> None:
        row = with_totals(_blank_row(job), summary.totals, summary.span, len(summary.picks))
        warnings = [*notes, *warnings_of(summary)]
        write_totals(staging, row, task.origin, one_line(summary), warnings)

    try:
        os.chdir(task.working_folder)
        if not (job.folder.parent / LOCK_FILE).exists():
            raise InputError(f"A worker cannot see {job.folder.parent}. Nodes must share it.")
        # A worker that was lost may have come to the end first.
        with claimed(job.folder) as names:
            is_done = _is_done(task)
        if not is_done:
            if not job.overwrite and names & {*RESULT_FILES}:
                raise InputError(
                    f"{job.folder} holds results that are out of date. Add --resume to replace "
                    "such results, or choose another --out."
                )
            replay_job(job, _loaded(job.settings), finish=finish)
        return read_totals(job.folder) or InputError(f"{job.folder / TOTALS_FILE} is unreadable.")
    except (InputError, OSError) as error:
        return InputError(str(error))
    except Exception as error:
        return InputError(f"A fault in this program: {error!r}. Replay it alone for the details.")
