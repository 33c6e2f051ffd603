// Has AddressSanitizer report a message to a freed object as the use after free that it is.
#pragma once

void freed_objects_start(void);
