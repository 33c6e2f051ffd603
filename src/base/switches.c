// Reading the OBJC_* variables, and listing them.
#include "base/switches.h"

#include <stdlib.h>
#include <strings.h>

#define SWITCH_ROW(name, unset, help) {"OBJC_" #name, help, SWITCH_##unset},
static const struct {
    const char *variable, *help;
    enum switch_state unset;
} table[] = {SWITCHES(SWITCH_ROW)};

uint8_t switch_states[SWITCH_COUNT];

static const char *value_of(enum switch_name name) { return secure_getenv(table[name].variable); }

static enum switch_state parse_state(const char *value) {
    static const char *const on[] = {"yes", "y", "true", "on", "1", "warn"};
    for (size_t i = 0; i < COUNT_OF(on); i++)
        if (strcasecmp(value, on[i]) == 0) return SWITCH_ON;
    return strcasecmp(value, "fatal") == 0 || strcasecmp(value, "halt") == 0 ? SWITCH_FATAL : SWITCH_OFF;
}

long switch_number(enum switch_name name, long otherwise) {
    const char *value = value_of(name);
    long number = value ? strtol(value, NULL, 10) : 0;
    return number > 0 ? number : otherwise;
}

void switch_enforce(enum switch_name name) {
    if (switch_states[name] == SWITCH_FATAL) halt();
}

void switches_start(void) {
    for (enum switch_name name = 0; name < SWITCH_COUNT; name++) {
        const char *value = value_of(name);
        switch_states[name] = value ? parse_state(value) : table[name].unset;
    }
    LOG_IF(OBJC_HELP, "Set a variable to YES or NO. A warning also takes FATAL, which ends the program.");
    for (enum switch_name name = 0; name < SWITCH_COUNT; name++) {
        LOG_IF(OBJC_HELP, "%s: %s", table[name].variable, table[name].help);
        if (switch_is_on(OBJC_PRINT_OPTIONS) && value_of(name))
            warn("%s is set to %s", table[name].variable, value_of(name));
    }
}
