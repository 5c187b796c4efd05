#include <libxml/xmlversion.h>
// Keeps out ICU's headers, whose types clash with Foundation's.
#undef LIBXML_ICU_ENABLED
#include <libxml/parser.h>
