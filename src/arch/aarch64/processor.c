// Every aarch64 processor passes arguments in the same registers, so the assembly has nothing to learn.
#include "model/seam.h"

void arch_start(void) {}
