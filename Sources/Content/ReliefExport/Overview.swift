// A scene → a file. `Export` chooses the format by the file's extension, and hands it to the file of its kind.
// Pictures are drawn and written in bands, so their size is not bound by memory.
