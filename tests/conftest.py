import pytest
from hypothesis import settings

from leastpath.native import _numbers
from leastpath.problems.frog import _costs
from leastpath.problems.frog import solver as frog_solver
from leastpath.problems.maze import _tiles
from leastpath.problems.maze import solver as maze_solver
from leastpath.reading import arguments, plain, splitting

pytest.register_assert_rewrite("support", "textbook")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
collect_ignore = ["programs", "frozen"]


@pytest.fixture(scope="session")
def interpret():
    """Call it with a MonkeyPatch to swap every kernel for its uncompiled source."""
    from support import from_source  # only now, or its asserts would not be rewritten

    numbers, costs, tiles = map(from_source, (_numbers, _costs, _tiles))

    def swap(patch):
        for module in (plain, arguments, splitting):
            patch.setattr(module, "_numbers", numbers)
        for module in (plain, maze_solver):
            patch.setattr(module, "COMPILED", False)
        patch.setattr(splitting, "CHUNK", 100)
        patch.setattr(frog_solver, "_costs", costs)
        patch.setattr(_tiles, "Tiles", tiles.Tiles)
        patch.setattr(maze_solver, "LEAST_WIDE_SIDE", 16)  # so that both searches are met

    return swap


@pytest.fixture(scope="class", params=["installed", "interpreted"])
def either_kernel(request, interpret):
    with pytest.MonkeyPatch.context() as patch:
        if request.param == "interpreted":
            interpret(patch)
        yield


@pytest.fixture(scope="session", autouse=True)
def shared_cache(tmp_path_factory, worker_id):
    """Not the user's own. All workers share it, so that each fixture is compiled once."""
    home = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(
            "LEASTPATH_CACHE", str((home if worker_id == "master" else home.parent) / "cache")
        )
        patch.setenv("XDG_STATE_HOME", str(home / "state"))
        yield


@pytest.fixture(scope="module")
def browser():
    from support import missing, need

    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        missing("playwright")
    chromium, quiet = need("chromium"), ["--disable-background-networking", "--disable-quic"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=quiet)
