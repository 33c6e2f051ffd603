// Runs clang for Selkie.
#pragma once

#include "cli/request.h"

// Runs clang on the request, with Selkie's flags, headers and libraries added. Returns its status.
int compile(const struct request *request);

// The command line that compile() runs.
struct words compiler_command(const struct request *request);

// Starts a command with the emulator that the request's program needs on this machine, if it needs one.
void add_emulator(struct words *command, const struct request *request);
