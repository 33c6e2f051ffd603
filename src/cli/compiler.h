// Runs clang for Selkie.
#pragma once

#include "cli/support.h"

// Runs clang on the user's arguments, with Selkie's flags, headers and libraries added. Returns its status.
int compile(const struct words *arguments);
