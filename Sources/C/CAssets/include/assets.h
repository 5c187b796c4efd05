/// The text of a file under Assets, such as "scenes/peek.json", or null if there is none.
const char *_Nullable relief_asset(const char *_Nonnull path);
