import ReliefSystem

/// The files that tell each platform of its icons.
enum IconTexts {
  static let head: String = """
    <link rel="icon" href="/favicon.ico" sizes="48x48">
    <link rel="icon" href="/icon-96.png" type="image/png" sizes="96x96">
    <link rel="apple-touch-icon" href="/apple-touch-icon.png">
    <link rel="manifest" href="/site.webmanifest">

    """

  static func manifest(name: String) -> String {
    """
    {
      "name": \(name.quotedForJSON),
      "icons": [
        {"src": "icon-192.png", "sizes": "192x192", "type": "image/png"},
        {"src": "icon-512.png", "sizes": "512x512", "type": "image/png"},
        {"src": "icon-maskable-512.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"}
      ]
    }

    """
  }

  static let launcher: String = """
    <?xml version="1.0" encoding="utf-8"?>
    <adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
      <background android:drawable="@mipmap/ic_launcher_background"/>
      <foreground android:drawable="@mipmap/ic_launcher_foreground"/>
      <monochrome android:drawable="@mipmap/ic_launcher_monochrome"/>
    </adaptive-icon>

    """

  static let contents: String = """
    {
      "images": [{"filename": "icon-1024.png", "idiom": "universal", "platform": "ios", "size": "1024x1024"}],
      "info": {"author": "xcode", "version": 1}
    }

    """
}
