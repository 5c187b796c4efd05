/// The text of Assets/symbols/arrow.down.message.fill.svg.
extern const char *_Nonnull const relief_message_symbol;
