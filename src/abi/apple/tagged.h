// Apple's tagged pointers. <objc/objc-internal.h> has their layout.
#pragma once

void tagged_pointers_start(void);
