"""Sharing a task's parts among the cores. A timeout here only keeps a fault from hanging."""

import contextlib
import threading

import pytest

from leastpath.running.workers import Workers

PATIENCE = 30


def workers(jobs):
    return contextlib.closing(Workers(jobs))


def test_the_last_student_gets_every_core():
    meeting = threading.Barrier(3, timeout=PATIENCE)

    def part(number):
        meeting.wait()
        return number

    with workers(3) as pool:
        assert pool.submit(lambda: list(pool.map(part, range(6)))).result() == [*range(6)]


def test_a_task_that_a_worker_submits_runs_beside_it_on_an_idle_one():
    meeting = threading.Barrier(2, timeout=PATIENCE)
    with workers(2) as pool:

        def student():
            beside = pool.submit(meeting.wait)
            return {meeting.wait(), beside.result()}

        assert pool.submit(student).result() == {0, 1}


def test_with_no_idle_worker_only_the_parts_that_are_read_are_done():
    done = []
    with workers(1) as pool:
        pool.submit(lambda: next(pool.map(done.append, range(5)))).result()
    assert done == [0]


@pytest.mark.parametrize("jobs", [1, 2, 3, 8])
def test_tasks_within_tasks_all_end_and_keep_their_order(jobs):
    with workers(jobs) as pool:

        def nested(depth):
            if not depth:
                return []
            first = pool.submit(lambda: nested(depth - 1))
            return [*pool.map(lambda at: (at, nested(depth - 1)), range(3)), first.result()]

        def plainly(depth):
            if not depth:
                return []
            return [*((at, plainly(depth - 1)) for at in range(3)), plainly(depth - 1)]

        for students in (1, 2, 9):
            futures = [pool.submit(lambda: nested(4)) for _ in range(students)]
            assert [each.result(PATIENCE) for each in futures] == [plainly(4)] * students


def test_an_error_comes_in_its_turn_though_it_was_raised_sooner():
    has_raised, seen = threading.Event(), []

    def part(number):
        if number:
            has_raised.set()
            raise ValueError(number)
        return has_raised.wait(PATIENCE)

    with workers(2) as pool, pytest.raises(ValueError, match="1"):
        pool.submit(lambda: [seen.append(each) for each in pool.map(part, range(3))]).result()
    assert seen == [True]
