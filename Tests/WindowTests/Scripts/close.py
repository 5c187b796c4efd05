"""close.py WINDOW: asks the window manager to close an X11 window, as its close button would."""

import sys

from Xlib import X, display
from Xlib.protocol import event


def main(window: str) -> None:
    link = display.Display()
    request = event.ClientMessage(
        window=int(window), client_type=link.intern_atom("_NET_CLOSE_WINDOW"), data=(32, [X.CurrentTime, 2, 0, 0, 0])
    )
    link.screen().root.send_event(request, event_mask=X.SubstructureRedirectMask | X.SubstructureNotifyMask)
    link.sync()


if __name__ == "__main__":
    main(*sys.argv[1:])
