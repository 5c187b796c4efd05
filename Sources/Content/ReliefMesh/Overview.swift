// Solids → meshes and height maps. A `Plan` lays the solids out, on a plate if they need one. Their outlines part it
// into `Regions`, and the renderer's own height field makes those a `Terrain`. `Facets` covers that with triangles, and a
// `Mesh` adds the walls and the underside. A `Model` is all of that in millimetres, and writes the files.
//
// The triangulation is our own because `Facets` adds points one by one between fixed borders, and asks which triangles
// changed: Qhull keeps no borders, GEOS takes all points at once, CGAL is C++ templates, and GTS is no longer kept up.
// A 3MF's zip is twenty lines around zlib, which is linked anyway, and opening and calling libzip would take more.
