// The process's memory, as the kernel and the allocator see it.
#ifndef BENCH_MEMORY_H
#define BENCH_MEMORY_H

// Bytes resident now, counted page by page.
long resident_bytes(void);

// Bytes that malloc has handed out and not had back.
long heap_bytes(void);

#endif
