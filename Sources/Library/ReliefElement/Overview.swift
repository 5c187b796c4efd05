// The library's way to the web. It is a product apart, so that plain `Relief` carries no scenes and no web runtime.
