#include "symbols.h"

#pragma clang diagnostic ignored "-Wc23-extensions"

const char *const relief_message_symbol = (const char[]){
#embed "../../../Assets/symbols/arrow.down.message.fill.svg" suffix(, 0)
};
