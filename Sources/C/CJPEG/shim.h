#include <stdio.h>

// It needs stdio.h first.
#include <jpeglib.h>
