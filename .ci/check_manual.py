#!/usr/bin/env python3
"""Usage: check_manual.py PROGRAM

Checks that the man page and each shell's completions know the program's options, commands and scenes, and no
option that it lacks.
"""

import re
import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "Assets" / "packaging"
OPTION = r"(?<![\w-])--([a-z][a-z-]*)"
# How each file introduces an option.
DECLARATIONS = {
    "relief.1": r"^\.B[IR]? .*?--([a-z][a-z-]*)",
    "relief.bash": OPTION,
    "relief.zsh": OPTION,
    "relief.fish": r"^complete .* -l ([a-z][a-z-]*)",
}


def problems(program):
    usage, scenes = (subprocess.check_output([program, word], text=True) for word in ("--help", "scenes"))
    options = set(re.findall(OPTION, usage))
    words = re.findall(r"^ +relief ([a-z]+)\b(?!\.)", usage, re.MULTILINE) + re.findall(r"^\w+", scenes, re.MULTILINE)
    for name, declaration in DECLARATIONS.items():
        text = (FOLDER / name).read_text(encoding="utf-8").replace("\\-", "-")
        declared = set(re.findall(declaration, text, re.MULTILINE))
        yield from (f"{name} lacks --{option}" for option in sorted(options - declared))
        yield from (f"{name} has --{option}, which --help does not" for option in sorted(declared - options))
        yield from (f"{name} lacks {word}" for word in sorted(set(words) - set(re.findall(r"\w+", text))))


if __name__ == "__main__":
    sys.exit("\n".join(problems(sys.argv[1])) or None)
