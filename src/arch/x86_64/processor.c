// Learns how wide this processor's vector registers are, for the assembly that must preserve them.
#include "model/seam.h"

int arch_vectors; // 0 for SSE, 1 for AVX, 2 for AVX-512

void arch_start(void) {
    __builtin_cpu_init();
    arch_vectors = __builtin_cpu_supports("avx512f") ? 2 : __builtin_cpu_supports("avx") ? 1 : 0;
}
