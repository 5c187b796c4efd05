// A scene → a file. `Export` chooses the format by the file's extension, and each format has one file here.
// Pictures are drawn and written in bands, so their size is not bound by memory.
