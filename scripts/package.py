"""What PyInstaller must be told. `scripts/package` runs it with the Python that is packed."""

import platform
import sys
from importlib import import_module, metadata, resources
from pathlib import Path
from tempfile import TemporaryDirectory

_SYSTEMS = {"win32": "windows", "darwin": "macos"}
_PROCESSORS = {"amd64": "x86_64", "aarch64": "arm64"}
# Commands, widgets and rating models are imported by name, where PyInstaller cannot see it.
_WHOLE = ("iceflow", "iceflow_client", "iceflow_server", "openskill", "textual", "zeroconf")
_WITH_DATA = ("iceflow_client", "iceflow_server")
# The learning environment is for Python programs, and would double the size.
_LEFT_OUT = ("iceflow.learn", "numpy", "gymnasium", "pettingzoo", "tkinter", "setuptools")


def main() -> None:
    processor = platform.machine().lower()
    name = f"iceflow-{_SYSTEMS.get(sys.platform, sys.platform)}"
    name += f"-{_PROCESSORS.get(processor, processor)}"
    # openskill's compiled part lies outside its package, under a name that changes with each build.
    compiled = [
        f.name.partition(".")[0] for f in metadata.files("openskill") or () if "__mypyc" in f.name
    ]
    with TemporaryDirectory() as work:
        import_module("PyInstaller.__main__").run(
            [
                str(resources.files("iceflow") / "one_file.py"),
                *("--onefile", "--noconfirm", "--log-level=WARN", f"--name={name}"),
                *("--distpath=dist", f"--workpath={work}", f"--specpath={work}"),
                "--copy-metadata=iceflow",
                *(f"--collect-submodules={each}" for each in _WHOLE),
                *(f"--collect-data={each}" for each in _WITH_DATA),
                *(f"--hidden-import={each}" for each in compiled),
                *(f"--exclude-module={each}" for each in _LEFT_OUT),
            ]
        )
    built = Path("dist", name + ".exe" * (sys.platform == "win32"))
    print(f"{built.as_posix()}: {built.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
