"""A Windows PC with only the zip on it: this machine if it is one, or else a fresh Wine prefix."""

import os
import stat
import subprocess
import zipfile
from dataclasses import dataclass
from pathlib import Path

import pytest
from support import need, need_installed, run

USER = "Trần Thị Bưởi"


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    """The variables that it needs."""
    variables = {"WINEDEBUG": "-all", "WINEPREFIX": str(tmp_path_factory.mktemp("prefix"))}
    variables["WINEDLLOVERRIDES"] = "winedbg.exe=d"  # a crash then ends a program at once
    variables |= {"USER": USER, "LC_ALL": "C.UTF-8"}
    # A server that stays up spares each command its start, and holds none of their pipes.
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    for command in ([need("wineserver"), "-p"], [need("wine"), "wineboot", "-i"]):
        subprocess.run(command, env=os.environ | variables, check=True, **quiet)
    yield variables
    subprocess.run(["wineserver", "-k"], env=os.environ | variables, check=False)


@dataclass
class Pc:
    home: Path  # the unpacked zip
    starter: list[str]
    variables: dict[str, str]

    def run(self, program, *arguments, **settings):
        command = [*self.starter, self.home / program]
        return run(*arguments, command=command, **self.variables | settings)

    def leastpath(self, *arguments, **settings):
        return self.run("runtime/python.exe", "-I", "-m", "leastpath", *arguments, **settings)


@pytest.fixture(scope="session")
def pc(request, tmp_path_factory):
    archive, variables = need_installed("leastpath.zip"), {"LEASTPATH_CACHE": ""}
    if os.name == "nt":
        drive = tmp_path_factory.mktemp("pc")
        (temp := drive / USER / "Temp").mkdir(parents=True)
        # So that the machine's own compilers are not found.
        variables |= {"PATH": os.environ["SYSTEMROOT"] + "\\System32", "SYSTEMDRIVE": str(drive)}
        variables |= {"TEMP": str(temp), "TMP": str(temp)}
    else:
        variables |= request.getfixturevalue("wine")
        drive = Path(variables["WINEPREFIX"], "drive_c")
    with zipfile.ZipFile(archive) as packed:
        packed.extractall(place := drive / USER / "Tải về")
    for path in place.rglob("*"):
        path.chmod(stat.S_IREAD | stat.S_IEXEC)
    before = sorted(place.rglob("*"))
    yield Pc(place / "leastpath", [] if os.name == "nt" else ["wine"], variables)
    assert sorted(place.rglob("*")) == before  # root may write even where it is read-only
