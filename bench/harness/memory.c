// Reads the process's memory use. The resident size comes from smaps_rollup, since the counters behind
// /proc/self/status lag, and getrusage's peak includes the parent's size from before exec.
#include "memory.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

long resident_bytes(void) {
    static const char PATH[] = "/proc/self/smaps_rollup", LABEL[] = "Rss:";
    FILE *file = fopen(PATH, "r");
    if (!file) {
        perror(PATH);
        _Exit(1);
    }
    long kibibytes = 0;
    char line[256];
    while (fgets(line, sizeof line, file))
        if (strncmp(line, LABEL, strlen(LABEL)) == 0) kibibytes = strtol(line + strlen(LABEL), NULL, 10);
    fclose(file);
    return kibibytes * 1024;
}

long heap_bytes(void) { return (long)mallinfo2().uordblks; }
