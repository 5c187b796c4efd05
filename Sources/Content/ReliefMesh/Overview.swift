// Solids → meshes and height maps. A `Plan` lays the solids out, on a plate if they need one. Their outlines part it
// into `Regions`, and the renderer's own height field makes those a `Terrain`. `Facets` covers that with triangles, and a
// `Mesh` adds the walls and the underside. A `Model` is all of that in millimetres, and writes the files.
