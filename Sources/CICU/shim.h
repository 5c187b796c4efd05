// ICU adds its version to each function's name with a macro, which Swift cannot see through.
#include <unicode/ubidi.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/uscript.h>

#define RELIEF_ALIAS(name) static __typeof__(name) *_Nonnull const icu_##name = name

RELIEF_ALIAS(u_getIntPropertyValue);
RELIEF_ALIAS(ubidi_open);
RELIEF_ALIAS(ubidi_close);
RELIEF_ALIAS(ubidi_setPara);
RELIEF_ALIAS(ubidi_getParaLevel);
RELIEF_ALIAS(ubidi_getLevelAt);
RELIEF_ALIAS(ubidi_reorderVisual);
RELIEF_ALIAS(ubrk_open);
RELIEF_ALIAS(ubrk_close);
RELIEF_ALIAS(ubrk_next);
RELIEF_ALIAS(unorm2_getNFCInstance);
RELIEF_ALIAS(unorm2_normalize);
RELIEF_ALIAS(uscript_getScript);
RELIEF_ALIAS(uscript_getShortName);
