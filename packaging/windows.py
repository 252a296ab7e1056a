"""Build the zip for a Windows PC that has nothing installed. Run it on Debian 12, with micromamba
and the packages g++-mingw-w64-x86-64, fp-compiler and fpc-source-3.2.2."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import compilers
import licences
import runtime
from steps import CROSS, HERE, run

MOST_BYTES = 120 * 10**6


def lay_out(home: Path, work: Path, mingw: Path | None, has_compilers: bool) -> None:
    (bundle := home / "runtime" / "compilers").parent.mkdir(parents=True)
    with ThreadPoolExecutor() as pool:
        jobs = [pool.submit(runtime.install, home / "runtime", work)]
        if has_compilers:
            jobs.append(pool.submit(compilers.install_mingw, bundle / "mingw", work, mingw))
            jobs.append(pool.submit(compilers.install_pascal, bundle / "fpc", work))
        parts = [part for job in jobs for part in job.result()]
    licences.write(home / "licences", parts)
    flags = ("-O2", "-s", "-static", "-mwindows", "-municode")
    run(CROSS, *flags, HERE / "start.c", "-o", home / "Start leastpath.exe", "-lole32")
    shutil.copy(HERE / "start.vi.html", home / "Huong dan.html")
    (home / "leastpath.cmd").write_bytes(
        (HERE / "leastpath.cmd").read_bytes().replace(b"\n", b"\r\n")
    )


def pack(home: Path, target: Path) -> None:
    draft = target.with_name(f".{target.name}.part")
    try:
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for path in sorted(filter(Path.is_file, home.rglob("*"))):
                archive.write(path, path.relative_to(home.parent))
        os.replace(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("zip", type=Path, metavar="OUT.zip")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--mingw", type=Path, metavar="DIR", help="a MinGW in place of GCC 5.3")
    choice.add_argument("--no-compilers", action="store_true", help="leave g++ and Free Pascal out")
    options = parser.parse_args()
    if options.mingw and not (options.mingw / "bin" / "g++.exe").is_file():
        parser.error(f"{options.mingw} has no bin/g++.exe")
    if options.zip.suffix.lower() != ".zip" or not options.zip.absolute().parent.is_dir():
        parser.error(f"{options.zip} should be a .zip in a folder that exists")
    needed = ["micromamba", CROSS, *([] if options.no_compilers else ["ppcx64"])]
    if missing := [tool for tool in needed if not shutil.which(tool)]:
        parser.error(f"not installed: {', '.join(missing)}")
    if not (options.no_compilers or compilers.PASCAL_SOURCE.is_dir()):
        parser.error(f"not installed: fpc-source-{compilers.PASCAL}")
    with tempfile.TemporaryDirectory() as work:
        try:
            lay_out(Path(work, "leastpath"), Path(work), options.mingw, not options.no_compilers)
        except subprocess.CalledProcessError as error:
            sys.exit(f"{error.output[-4000:]}\n{error.cmd[0]} failed.")
        pack(Path(work, "leastpath"), options.zip)
    size = options.zip.stat().st_size
    print(f"{options.zip}: {size / 10**6:.0f} MB")
    if size > MOST_BYTES and not options.mingw:
        sys.exit(f"That is over {MOST_BYTES // 10**6} MB.")


if __name__ == "__main__":
    main()
