"""A g++ and a Free Pascal that run on Windows."""

import shutil
from pathlib import Path

from steps import Part, conda, run

GCC, PASCAL = "5.3.0", "3.2.2"
PASCAL_SOURCE, COMMON = Path("/usr/share/fpcsrc", PASCAL), Path("/usr/share/common-licenses")
GNU = [COMMON / name for name in ("GPL-2", "GPL-3", "LGPL-2.1", "LGPL-3")]
UNUSED = """doc info man locale plugin libgfortran* x86_64-w64-mingw32-*.exe c++.exe cc.exe dwp.exe
ld.gold.exe ld.bfd.exe lto1.exe gcov* gprof.exe dll*.exe wind*.exe obj*.exe strip.exe ranlib.exe"""
MINGW_SOURCE = (
    "https://ftp.gnu.org/gnu/ for GCC and Binutils, https://www.mingw-w64.org for the rest, and "
    "https://github.com/msys2/MINGW-packages for the patches and the recipes"
)


def install_mingw(home: Path, work: Path, given: Path | None) -> list[Part]:
    if given:
        shutil.copytree(given, home)
        version = max((path.name for path in home.glob("lib/gcc/*/*")), default="")
        source = "https://gcc.gnu.org, and whoever built this MinGW"
        return [Part("MinGW", version, "GPL-3.0 and others; see its own folder", GNU, source)]
    parts = conda(work / "mingw", "win-64", f"m2w64-gcc={GCC}")
    shutil.copytree(
        work / "mingw/Library/mingw-w64", home, ignore=shutil.ignore_patterns(*UNUSED.split())
    )
    shutil.rmtree(home / "x86_64-w64-mingw32/bin")  # copies of those in bin
    texts = [*GNU, *home.glob("share/licenses/*")]
    held = ", ".join(f"{p.name.removeprefix('m2w64-')} {p.version}" for p in parts if p.licence)
    return [Part("MinGW", GCC, f"GPL-3.0 and others. It holds {held}", texts, MINGW_SOURCE)]


def install_pascal(home: Path, work: Path) -> list[Part]:
    """Cross-built from Debian's source."""
    units, programs = home / "units/x86_64-win64/rtl", home / "bin/x86_64-win64"
    for folder in (units, programs, scratch := work / "pascal"):
        folder.mkdir(parents=True)
    rtl, compiler = (shutil.copytree(PASCAL_SOURCE / x, scratch / x) for x in ("rtl", "compiler"))
    cross = ["ppcx64", "-n", "-Twin64", "-O2", "-v0e", "-l-", "-dx86_64", "-Sg"]
    shared = "inc x86_64 win win/wininc objpas objpas/sysutils objpas/classes"
    places = [rtl / name for name in shared.split()]
    places += [PASCAL_SOURCE / f"packages/rtl-{name}/src/inc" for name in ("console", "objpas")]
    library = [*cross, "-Ur", f"-FU{units}", f"-FE{units}"]
    library += [f"-F{kind}{place}" for place in places for kind in "iu"]
    run(*library, "-Us", "system.pp", cwd=rtl / "win64")
    extra = ("console/src/win/crt", "objpas/src/inc/strutils", "objpas/src/inc/dateutils")
    for unit in ("buildrtl.pp", *(PASCAL_SOURCE / f"packages/rtl-{name}.pp" for name in extra)):
        run(*library, unit, cwd=rtl / "win64")
    if not (compiler / "msgtxt.inc").exists():
        run("fpc", f"-FE{scratch}", "utils/msg2inc.pp", cwd=compiler)
        messages = next(Path("/usr/lib").glob(f"*/fpc/{PASCAL}/msg/errore.msg"))
        run(scratch / "msg2inc", messages, "msg", "msg", cwd=compiler)
    linked = [*cross, "-Xs", "-XX", "-CX", f"-Fu{units}", f"-FU{scratch}", f"-FE{programs}"]
    own = [f"-F{kind}{name}" for name in ("x86_64", "x86", "systems") for kind in "iu"]
    run(*linked, "-dGDB", *own, "-Fu../rtl/charmaps", "-oppcx64.exe", "pp.pas", cwd=compiler)
    run(*linked, "utils/fpc.pp", cwd=compiler)
    settings = ("-Sgic", "-XX", "-Xs", "-Fu$FPCBINDIR/../../units/x86_64-win64/rtl", "")
    (programs / "fpc.cfg").write_bytes("\r\n".join(settings).encode())
    texts = [*GNU[::2], Path(f"/usr/share/doc/fpc-source-{PASCAL}/copyright")]
    source = f"https://www.freepascal.org/download.html, as in Debian 12's fpc-source-{PASCAL}"
    licence = "GPL-2.0-or-later; its library LGPL-2.1 with a linking exception"
    return [Part("Free Pascal", PASCAL, licence, texts, source)]
