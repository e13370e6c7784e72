"""./scripts/bench photos [--cases DIR]

DIR holds photos of handwriting and a labels.csv with the columns file and latex. Without it, only speed is measured.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from benchmarks.photos.slips import measure_slips
from tests.handwritten import shadowed, written_page

MOST_TIMES_RAPIDOCR, MOST_MEGABYTES = 1, 500
WORKING = (
    "4(2x-3)-2(x+5)=3x+14",
    "8x-12-2(x+5)=3x+14",
    "8x-12-2x-10=3x+14",
    "6x-12-10=3x+14",
    "6x-22=3x+14",
    "6x-3x=14+22",
    "3x=14+22",
    "3x=36",
    "x={36|3}",
    "x=12",
)


def in_a_fresh_process(contender: str, photo: Path) -> dict[str, float]:
    command = [sys.executable, "-m", "benchmarks.photos.contenders", contender, str(photo), WORKING[0]]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()[-1])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=Path, metavar="DIR")
    cases = parser.parse_args().cases
    with tempfile.TemporaryDirectory() as folder:
        photo = Path(folder) / "page.jpg"
        page = shadowed(written_page(*WORKING, size=(1200, 1600), pitch=140, ruled=True))
        page.resize((3024, 4032), Image.Resampling.BICUBIC).save(photo, quality=90)
        ours, peer = (in_a_fresh_process(contender, photo) for contender in ("stepmark", "rapidocr"))
    for figure in measure_slips(cases) if cases else ():
        print(figure)
    ratio = ours["seconds"] / peer["seconds"]
    print(f"Stepmark: {ours['lines']} lines read and marked {ours['marks']:g}/3 in {ours['seconds']:.2f} s of CPU")
    print(f"rapidocr: {peer['lines']} pieces of text read in {peer['seconds']:.2f} s of CPU")
    print(f"Peak memory: the worker {ours['megabytes']:.0f} MB (target: at most {MOST_MEGABYTES})")
    print(f"Peak memory: rapidocr {peer['megabytes']:.0f} MB")
    print(f"Time: {ratio:.2f} times rapidocr's (target: at most {MOST_TIMES_RAPIDOCR})")
    is_over = ratio > MOST_TIMES_RAPIDOCR or ours["megabytes"] > MOST_MEGABYTES
    return int(is_over or (ours["lines"], ours["marks"]) != (len(WORKING), 3))


if __name__ == "__main__":
    sys.exit(main())
