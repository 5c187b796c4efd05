"""pointer.py X Y WIDTH HEIGHT: gives a headless wlroots compositor a mouse, and holds it there until killed.

It speaks Wayland's wire format itself, because no packaged tool offers the wlr-virtual-pointer protocol.
"""

import itertools
import os
import socket
import struct
import sys
import time

DISPLAY, REGISTRY, MANAGER, POINTER = 1, 2, 3, 4
INTERFACE = b"zwlr_virtual_pointer_manager_v1\0"


def main(x: int, y: int, width: int, height: int) -> None:
    link = socket.socket(socket.AF_UNIX)
    link.connect(os.path.join(os.environ["XDG_RUNTIME_DIR"], os.environ["WAYLAND_DISPLAY"]))
    events = link.makefile("rb")

    def send(target: int, request: int, *words: int | bytes) -> None:
        body = b"".join(word if isinstance(word, bytes) else struct.pack("I", word) for word in words)
        link.sendall(struct.pack("II", target, (8 + len(body)) << 16 | request) + body)

    send(DISPLAY, 1, REGISTRY)
    announcement = b""
    while INTERFACE not in announcement:
        announcement = events.read((struct.unpack("II", events.read(8))[1] >> 16) - 8)
    send(REGISTRY, 0, announcement[:4], len(INTERFACE), INTERFACE, 1, MANAGER)
    send(MANAGER, 0, 0, POINTER)
    # The window takes a moment to hear of the mouse, so it arrives from the side more than once.
    for step in itertools.count():
        send(POINTER, 1, step, x - max(20 - step, 0), y, width, height)
        send(POINTER, 4)
        time.sleep(0.05)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
