// Scene files, built-in scenes and looks, as `SceneDocument` values that become views.
//
// Each key of a node has one file in Features, with its value, its `Codec`, its view and its Swift spelling. Reading,
// writing, the schema and `followsTilt` all come from the codecs, so they cannot disagree. JSON has a reader of our
// own, because every message names a line and a key path.
