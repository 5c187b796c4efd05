// Foundation has its own copy of ICU, whose types clash with the system's wherever Swift sees both. So none is here.
#include <stdbool.h>
#include <stdint.h>

/// The four letters in ISO 15924, or null for a scalar that has no script of its own. The string is never freed.
const char *relief_icu_script(uint32_t scalar);
bool relief_icu_joins_next(uint32_t scalar);
/// Sets the flag of each unit but the first at which a line may start.
void relief_icu_mark_breaks(const uint16_t *text, int32_t count, bool *may_start_line);
/// Writes each unit's level and gives the paragraph's, or -1 on failure. With a base of -1 the text decides it.
int32_t relief_icu_find_levels(const uint16_t *text, int32_t count, int32_t base, uint8_t *levels);
/// Writes the indices of `levels` from left to right.
void relief_icu_reorder(const uint8_t *levels, int32_t count, int32_t *order);
