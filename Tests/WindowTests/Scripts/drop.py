"""drop.py WINDOW FILE: drops a file on an X11 window, as a file manager would, by the XDND protocol."""

import sys
from pathlib import Path

from Xlib import X, display
from Xlib.protocol import event


def main(window: str, path: str) -> None:
    link = display.Display()
    atom, target = link.intern_atom, link.create_resource_object("window", int(window))
    source = link.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
    source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
    steps = {
        "XdndEnter": [5 << 24, atom("text/uri-list"), 0, 0],
        "XdndPosition": [0, 0, X.CurrentTime, atom("XdndActionCopy")],
        "XdndDrop": [0, X.CurrentTime, 0, 0],
    }
    for name, words in steps.items():
        target.send_event(event.ClientMessage(window=target, client_type=atom(name), data=(32, [source.id, *words])))

    while (request := link.next_event()).type != X.SelectionRequest:
        pass
    request.requestor.change_property(request.property, request.target, 8, (Path(path).as_uri() + "\r\n").encode())
    fields = {key: getattr(request, key) for key in ("time", "requestor", "selection", "target", "property")}
    # Some sources close as soon as the file is taken, so the window's reply goes to nobody.
    source.destroy()
    request.requestor.send_event(event.SelectionNotify(**fields))
    link.sync()


if __name__ == "__main__":
    main(*sys.argv[1:])
