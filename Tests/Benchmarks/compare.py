"""compare.py RELIEF [offscreen] [looks] [webgl] [library] [window] [studio] [soak]: docs/speed.md's figures and their targets.

Without a choice it runs all but the soak, in about ten minutes. The soak takes ten more.
"""

import sys
import tempfile
from pathlib import Path

import library
import looks
import offscreen
import studio
import window

PARTS = {
    "offscreen": offscreen.rows,
    "looks": looks.rows,
    "webgl": looks.beside_webgl,
    "library": library.rows,
    "window": window.rows,
    "studio": studio.rows,
    "soak": window.soak,
}


def main(relief: str, *parts: str) -> int:
    missed = 0
    with tempfile.TemporaryDirectory() as folder:
        for part in parts or [name for name in PARTS if name != "soak"]:
            for row in PARTS[part](str(Path(relief).resolve()), Path(folder)):
                print(row, flush=True)
                missed += not row.holds
    return int(missed > 0)


if __name__ == "__main__":
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(PARTS):
        sys.exit(__doc__)
    sys.exit(main(*sys.argv[1:]))
