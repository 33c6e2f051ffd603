// Looking for retain cycles from inside a program.
#ifndef SELKIE_LEAKS_H
#define SELKIE_LEAKS_H

#ifdef __cplusplus
#define SELKIE_LEAKS_LINKAGE extern "C"
#else
#define SELKIE_LEAKS_LINKAGE extern
#endif

/// Writes the report of `selkie leaks` for this moment, to standard error or that command's `-o` file, and
/// returns the number of retain cycles. Any thread may call it.
///
/// Objects must have been recorded from the start: under `selkie leaks`, or because the program says
/// SELKIE_RECORD_OBJECTS. Otherwise it says so and returns -1.
SELKIE_LEAKS_LINKAGE __attribute__((visibility("default"))) long selkie_reportRetainCycles(void);

/// Written as `SELKIE_RECORD_OBJECTS;` outside any function, makes the program record its objects even
/// when no tool runs it. That slows allocation and reference counting as `selkie leaks` does.
#define SELKIE_RECORD_OBJECTS                                                                                \
    SELKIE_LEAKS_LINKAGE __attribute__((weak, visibility("default"))) const char selkie_recordsObjects;      \
    __attribute__((used)) const char selkie_recordsObjects = 1

#endif
