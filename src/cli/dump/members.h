// Writes one ivar, property or method as Objective-C declares it, up to the semicolon.
#pragma once

#include "cli/dump/metadata.h"

#include <stdio.h>

void write_ivar(FILE *out, const struct dumped_ivar *ivar);
void write_property(FILE *out, const struct dumped_property *property);
void write_method(FILE *out, const struct dumped_method *method);
