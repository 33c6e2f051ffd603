// Switching a tool on. While none is, the cost is the reading of one variable at start-up.
#include "base/diagnostics.h"
#include "model/observer.h"
#include "observe/heap/tools.h"
#include "observe/report.h"
#include "observe/session.h"
#include "observe/swizzles/swizzles.h"
#include "observe/trace/trace.h"

#include <stdlib.h>
#include <string.h>

struct observer observer;

static bool start_tool(const char *name) {
    static const struct {
        const char *name;
        void (*start)(void); // NULL if this flavour lacks the tool
    } tools[] = {{"leaks", leaks_start},
                 {"swizzles", swizzles_start},
                 {"trace", trace_start},
                 {"zombies", zombies_start}};
    for (size_t i = 0; i < COUNT_OF(tools); i++) {
        if (!tools[i].start || strcmp(tools[i].name, name) != 0) continue;
        tools[i].start();
        return true;
    }
    return false;
}

void observe_start(void) {
    const char *name = secure_getenv(SESSION_TOOL);
    if (!name || !*name) {
        if (leaks_start_if_requested) leaks_start_if_requested();
    } else if (start_tool(name)) {
        report_announce();
    } else {
        warn(SESSION_TOOL " is ignored: the " ABI_FLAVOUR " flavour has no tool '%s'", name);
    }
}
