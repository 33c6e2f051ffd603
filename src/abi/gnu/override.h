// Giving one of the core's public functions a flavour's own behaviour.
//
// The flavour's abi.h lists it with KEEP_INTERNAL, which renames the core's symbol. In every source file the
// plain name then still means the core's function, while programs get the one defined by OVERRIDE.
#pragma once

#include "base/compiler.h"

#define PRAGMA(text) _Pragma(#text)
#define KEEP_INTERNAL(name) PRAGMA(redefine_extname name core_##name)

#define OVERRIDE(Result, name, ...)                                                                          \
    EXPORTED Result exported_##name(__VA_ARGS__) __asm__(#name);                                             \
    Result exported_##name(__VA_ARGS__)
