// The tools that watch the heap. Only a flavour that counts references in the isa is built with this folder;
// in the others these functions are null.
#pragma once

#define HEAP_TOOL __attribute__((weak, visibility("hidden")))

HEAP_TOOL void leaks_start(void);
HEAP_TOOL void zombies_start(void);

// Starts recording if the program has asked for that with <selkie/leaks.h>.
HEAP_TOOL void leaks_start_if_requested(void);
