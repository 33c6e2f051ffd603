// Learns how wide this processor's vector registers are, for the assembly that must preserve them.
// glibc has asked already, and asking the processor again is slow in a virtual machine.
#include "model/seam.h"

#include <sys/platform/x86.h>

int arch_vectors; // 0 for SSE, 1 for AVX, 2 for AVX-512

void arch_start(void) { arch_vectors = CPU_FEATURE_ACTIVE(AVX512F) ? 2 : CPU_FEATURE_ACTIVE(AVX) ? 1 : 0; }
