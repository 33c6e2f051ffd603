// Finds a binary's lists of protocols, classes and categories.
#pragma once

#include "cli/dump/metadata.h"

// Each list is an array of pointers. Fails the binary if it has no Objective-C for Apple's ABI.
void find_sections(struct binary *binary, struct range sections[DECLARATION_KINDS]);
