#!/usr/bin/env python3
"""Checks that imports run one way. SwiftPM does not: it lets a target import whatever happens to be built."""

import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
IMPORT = re.compile(r"^\s*(?:@\w+(?:\(.*?\))? )*(?:\w+ )?import (?:[a-z]+ )?(\w+)", re.MULTILINE)
TOOLCHAIN = {"Swift", "Builtin", "Dispatch", "Synchronization", "_Builtin_intrinsics"}
EXTRA = {
    # Foundation would quadruple the program, so only the module for library users may bring it in.
    "Relief": {"Foundation", "FoundationEssentials", "Observation"},
    # The operating system is kept in one module. The compiler's plug-in is a program apart, and uses no module.
    "ReliefSystem": {"Glibc"},
    "ReliefMacros": {"Glibc"},
}
OUT_OF_REACH = {
    "ReliefUI": {"ReliefRaster", "ReliefKernelTypes", "ReliefKernels", "ReliefKernelsAVX2"},
    "ReliefMotion": {"CSDL"},
    "Relief": {"ReliefScene", "ReliefWriters", "CAssets"},
}


def problems(targets):
    reach = {}
    for target in targets:
        name = target["name"]
        reach[name] = set()
        for dependency in target["dependencies"]:
            used = next(iter(dependency.values()))[0]
            if used not in reach:
                yield f"Package.swift: {name} uses {used}, which is not declared above it"
            reach[name] |= {used} | reach.get(used, set())
        for used in sorted(reach[name] & OUT_OF_REACH.get(name, set())):
            yield f"Package.swift: {name} must not depend on {used}"

        if not target.get("path", "").startswith("Sources/"):
            continue
        allowed = reach[name] | TOOLCHAIN | EXTRA.get(name, set())
        for file in sorted((ROOT / target["path"]).rglob("*.swift")):
            for module in IMPORT.findall(file.read_text(encoding="utf-8")):
                if module not in allowed:
                    yield f"{file.relative_to(ROOT)}: {name} may not import {module}"


if __name__ == "__main__":
    manifest = json.loads(subprocess.check_output(["swift", "package", "dump-package"], cwd=ROOT))
    sys.exit("\n".join(problems(manifest["targets"])) or None)
