// Scene files, built-in scenes and looks, as `SceneDocument` values that become views.
//
// Each key of a node has one file in Features, with its value, its `Codec`, how it is inherited and scaled, its view and
// its Swift spelling. Reading, writing and the schema all come from the codecs, so they cannot disagree. The looks are
// data, in Looks/Recipes.swift. JSON has a reader of our own, which keeps comments and names a fault's line and key.
