"""portal.py FILE MANNER...: a file chooser's portal with no window, which treats each request in the next manner.

answer  Opens FILE, or saves as a copy of the suggested name.
end     Says that the chooser ended, but not by Cancel.
fail    Replies with an error.
stall   Replies only when SIGUSR1 comes, and never answers.
"""

import os
import signal
import sys

from gi.repository import Gio, GLib

METHODS = "".join(
    f"<method name='{name}'><arg type='s'/><arg type='s'/><arg type='a{{sv}}'/><arg type='o' direction='out'/></method>"
    for name in ("OpenFile", "SaveFile")
)
CHOOSER, REQUESTS = Gio.DBusNodeInfo.new_for_xml(
    f"<node><interface name='org.freedesktop.portal.FileChooser'>{METHODS}</interface>"
    "<interface name='org.freedesktop.portal.Request'><method name='Close'/></interface></node>"
).interfaces
REQUEST = "/org/freedesktop/portal/desktop/request/test"
CODES = {"answer": 0, "end": 2}
manners = sys.argv[2:]


def choose(bus, sender, _path, _interface, method, arguments, invocation):
    manner = manners.pop(0)
    reply = GLib.Variant("(o)", (REQUEST,))
    if manner == "fail":
        invocation.return_dbus_error("org.freedesktop.DBus.Error.Failed", "There is no back end")
    elif manner == "stall":
        GLib.unix_signal_add(GLib.PRIORITY_DEFAULT, signal.SIGUSR1, invocation.return_value, reply)
    else:
        options = arguments.unpack()[2]
        path = sys.argv[1]
        if method == "SaveFile":
            folder = os.fsdecode(bytes(options["current_folder"][:-1]))
            path = os.path.join(folder, "copy of " + options["current_name"])
        invocation.return_value(reply)
        results = {"uris": GLib.Variant("as", [GLib.filename_to_uri(path)])}
        bus.emit_signal(sender, REQUEST, REQUESTS.name, "Response", GLib.Variant("(ua{sv})", (CODES[manner], results)))
    print(manner, flush=True)


def close(*arguments):
    arguments[-1].return_value(None)
    print("closed", flush=True)


session = Gio.bus_get_sync(Gio.BusType.SESSION)
session.register_object("/org/freedesktop/portal/desktop", CHOOSER, choose)
session.register_object(REQUEST, REQUESTS, close)
Gio.bus_own_name_on_connection(session, "org.freedesktop.portal.Desktop", 0, lambda *_: print("ready", flush=True))
GLib.MainLoop().run()
