// glibc's <spawn.h> has a field named `__used`, which that macro would silently remove.
#pragma push_macro("__used")
#undef __used
#include_next <spawn.h>
#pragma pop_macro("__used")
