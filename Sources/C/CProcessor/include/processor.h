#include <stdbool.h>

/// Whether this processor runs code that was compiled for Haswell.
bool relief_has_avx2(void);
