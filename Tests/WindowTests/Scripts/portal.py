"""portal.py FILE: a file chooser's portal with no window. It opens FILE, and saves as a copy of the suggested name."""

import os
import sys

from gi.repository import Gio, GLib

METHODS = "".join(
    f"<method name='{name}'><arg type='s'/><arg type='s'/><arg type='a{{sv}}'/><arg type='o' direction='out'/></method>"
    for name in ("OpenFile", "SaveFile")
)
REQUEST = "/org/freedesktop/portal/desktop/request/test"


def choose(bus, sender, _path, _interface, method, arguments, invocation):
    options = arguments.unpack()[2]
    path = sys.argv[1]
    if method == "SaveFile":
        path = os.path.join(os.fsdecode(bytes(options["current_folder"][:-1])), "copy of " + options["current_name"])
    invocation.return_value(GLib.Variant("(o)", (REQUEST,)))
    response = GLib.Variant("(ua{sv})", (0, {"uris": GLib.Variant("as", [GLib.filename_to_uri(path)])}))
    bus.emit_signal(sender, REQUEST, "org.freedesktop.portal.Request", "Response", response)


session = Gio.bus_get_sync(Gio.BusType.SESSION)
node = Gio.DBusNodeInfo.new_for_xml(
    f"<node><interface name='org.freedesktop.portal.FileChooser'>{METHODS}</interface></node>"
)
session.register_object("/org/freedesktop/portal/desktop", node.interfaces[0], choose)
Gio.bus_own_name_on_connection(session, "org.freedesktop.portal.Desktop", 0, lambda *_: print("ready", flush=True))
GLib.MainLoop().run()
