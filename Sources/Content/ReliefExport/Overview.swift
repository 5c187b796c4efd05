// A scene → a file. Each entry of `Export.Format.all` names the method that writes it, and the settings that it takes.
// PNGs are drawn and written in bands, so their size is not bound by memory.
