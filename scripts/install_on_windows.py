"""What scripts/install does, for start.cmd, into .venv. Does nothing when no file has changed."""

import hashlib
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON = ROOT / ".venv" / "Scripts" / "python.exe"
STAMP = ROOT / ".venv" / "installed"
NOT_SOURCE = {"__pycache__", "benchmarks", "docs", "node_modules", "tests", "vendor"}


def fingerprint() -> str:
    digest = hashlib.sha256()
    for folder, folders, files in os.walk(ROOT):
        folders[:] = sorted(name for name in folders if name not in NOT_SOURCE and not name.startswith("."))
        for path in (Path(folder, name) for name in sorted(files) if not name.endswith(".mo")):
            status = path.stat()
            digest.update(os.fsencode(f"{path} {status.st_size} {status.st_mtime_ns}\n"))
    return digest.hexdigest()


def run(*command: object) -> None:
    if subprocess.run([str(word) for word in command], cwd=ROOT, check=False).returncode:
        sys.exit("Stepmark could not be installed. The first start needs the internet. Run this again to carry on.")


def main() -> None:
    if sys.version_info < (3, 11) or sysconfig.get_platform() != "win-amd64":
        sys.exit("Stepmark needs Python 3.11 or newer, in its 64-bit build for Intel and AMD processors.")
    wanted = fingerprint()
    if STAMP.exists() and STAMP.read_text() == wanted:
        return
    print("Installing Stepmark into .venv, which takes a few minutes ...", flush=True)
    if not PYTHON.with_name("pip.exe").exists():
        run(sys.executable, "-m", "venv", ".venv")
    run(PYTHON, "-m", "pip", "install", "-qq", "--require-hashes", "--requirement", "requirements-installer.lock")
    # Not editable: Python 3.11 would misread the path of a folder with a Chinese name.
    install = [PYTHON.with_name("uv.exe"), "pip", "install", "--system-certs", "--no-config", "--python", PYTHON]
    install += ["--constraints", "requirements.lock", "--build-constraints", "requirements-build.lock"]
    run(*install, "--quiet", "--reinstall-package", "stepmark", ".[heic]")
    STAMP.write_text(wanted)


if __name__ == "__main__":
    main()
