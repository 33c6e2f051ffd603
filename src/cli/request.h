// What a clang command line asks for, as far as Selkie must know to complete it.
#pragma once

#include "cli/support.h"

struct request {
    struct words arguments; // For clang: the user's, with Darwin's link options translated or removed.
    struct words inputs;    // The arguments that are neither options nor their values.
    struct words library_folders;
    struct words libraries;  // Paths of archives, and "-lNAME", outside any --whole-archive.
    const char *first_input; // NULL if there is none.
    const char *output;      // NULL if not given.
    const char *target;      // NULL for the host.
    bool links;              // Makes an executable or a shared library.
    bool links_statically;
    bool loads_objc_members; // -ObjC
    bool for_gnustep;        // --gnustep
    bool compiles_objc;
    bool arc, optimizes, lto;
};

// Exits with EXIT_USAGE if an input is unreadable or an option rules Selkie out. Response files (@FILE) are
// left for clang to read.
struct request parse_request(char *const *arguments, size_t count);
