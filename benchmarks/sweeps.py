"""Runs every case of the sweeps, of which `./scripts/test` runs a sample. Options go to pytest."""

import subprocess
import sys

if __name__ == "__main__":
    sys.exit(subprocess.call(["./scripts/test", "-m", "sweep", "--numprocesses", "auto", *sys.argv[1:]]))
