// The output formats of `selkie dump`. Each accepts any metadata that was read without an error.
#pragma once

#include "cli/dump/metadata.h"

#include <stdio.h>

void write_header(FILE *out, const struct metadata *metadata);
void write_json(FILE *out, const struct metadata *metadata);
void write_graph(FILE *out, const struct metadata *metadata);
