// Switching a tool on. While none is, the cost is the reading of one variable at start-up.
#include "base/diagnostics.h"
#include "model/observer.h"
#include "observe/report.h"
#include "observe/session.h"

#include <stdlib.h>
#include <string.h>

struct observer observer;

static bool start_tool(const char *name) { return false; }

void observe_start(void) {
    const char *name = secure_getenv(SESSION_TOOL);
    if (!name || !*name) return;
    if (start_tool(name))
        report_announce();
    else
        warn(SESSION_TOOL " is ignored: the " ABI_FLAVOUR " flavour has no tool '%s'", name);
}
