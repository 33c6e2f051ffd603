// Starting the core.
#pragma once

// A flavour calls this before anything else, with no lock held. Later calls do nothing.
void runtime_start(void);
