// glibc's <regex.h> has a field named `__used`, which that macro would silently remove.
#pragma push_macro("__used")
#undef __used
#include_next <regex.h>
#pragma pop_macro("__used")
