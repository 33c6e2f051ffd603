// The files that `selkie test` is given, with folders searched, and the way their headers are found.
#pragma once

#include "cli/support.h"

struct project {
    struct words excluded; // Real paths of files and folders. Set this first.
    struct words sources;  // Real paths, each once.
    struct words headers;
    struct words folders; // Those given, and those of the files given.
};

// Returns the real path, or exits with EXIT_USAGE if there is no such file.
char *real_path(const char *path);

// Whether `place` is the path itself or a folder above it.
bool is_within(const char *path, const char *place);

bool is_source(const char *path);

// Adds a folder's sources and headers at any depth, or a source and the headers beside it.
void project_add(struct project *project, const char *path);

// Adds the flags with which, as in Xcode, "Name.h" and <Library/Name.h> find a header in any folder.
void add_header_search(struct words *flags, const struct project *project);
