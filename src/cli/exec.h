// What `selkie exec` does for a program, for the tools that work on the gcc flavour too.
#pragma once

// Makes the programs that this command starts take the gcc flavour in place of GCC's runtime, if they use
// that.
void offer_gcc_flavour(void);
