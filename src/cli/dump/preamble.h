// The forward declarations, stand-ins and struct definitions that a file's members rely on.
#pragma once

#include "cli/dump/metadata.h"

#include <stdio.h>

// Each paragraph that it writes begins with an empty line.
void write_preamble(FILE *out, const struct metadata *metadata);
