// Pixels → PNG. It is apart from the other writers because screenshots and the library need it, and none of them.
