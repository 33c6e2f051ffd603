// Where the executable and its libraries lie in memory.
#pragma once

#include <link.h>
#include <stdbool.h>

// The loaded segment of `elf` that holds `address`, or NULL. Takes no lock.
const Elf64_Phdr *segment_holding(const struct dl_phdr_info *elf, const void *address);

// Describes the image that holds `address`, if any does. Takes the dynamic loader's lock.
bool elf_find(const void *address, struct dl_phdr_info *found);

// Keeps the image in memory for good, even after dlclose. Takes that lock too.
void elf_pin(const struct dl_phdr_info *elf);

// A path by which its file can be opened.
static inline const char *elf_path(const struct dl_phdr_info *elf) {
    return *elf->dlpi_name ? elf->dlpi_name : "/proc/self/exe";
}
