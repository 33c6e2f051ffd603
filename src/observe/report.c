// Finding where reports go, and writing them there.
//
// The descriptor is the tool's own, with a high number, so the program's descriptors have the numbers that
// they would have had, and it may redirect its standard error. One that it closes is opened again.
#include "observe/report.h"

#include "base/compiler.h"
#include "base/diagnostics.h"
#include "base/memory.h"
#include "observe/session.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { APPENDING = O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | O_NOCTTY };

static const char *path, *folder;
static _Atomic int descriptor;
static bool has_colour;
static _Atomic pid_t first_process;

const char *report_option(const char *variable) {
    const char *value = secure_getenv(variable);
    return value && *value ? memory_copy_string(value) : NULL;
}

static int open_destination(void) {
    if (!path) return fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, SESSION_HIGH_DESCRIPTOR);
    int low = open(path, APPENDING | O_NONBLOCK, 0666); // a pipe with no reader must not hold us up
    int high = fcntl(low, F_DUPFD_CLOEXEC, SESSION_HIGH_DESCRIPTOR);
    if (high < 0) return low;
    close(low);
    return high;
}

// Sharing the command's descriptor shares its position, so reports keep their place among the program's
// lines.
static int inherited_destination(void) {
    const char *number = secure_getenv(SESSION_REPORT_FD);
    int inherited = number ? (int)strtol(number, NULL, 10) : -1;
    struct stat opened, named;
    if (!path || fstat(inherited, &opened) != 0) return -1;
    if (stat(path, &named) != 0) return inherited;
    return opened.st_dev == named.st_dev && opened.st_ino == named.st_ino ? inherited : -1;
}

static void find_destination(void) {
    int saved_errno = errno;
    path = report_option(SESSION_REPORT);
    folder = report_option(SESSION_FOLDER);
    descriptor = inherited_destination();
    if (descriptor < 0) descriptor = open_destination();
    const char *terminal = getenv("TERM"), *refusal = getenv("NO_COLOR");
    has_colour = isatty(descriptor) && !(terminal && strcmp(terminal, "dumb") == 0) && !(refusal && *refusal);
    errno = saved_errno;
}

static void prepare(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_destination);
}

static int open_in_session(const char *name, int flags) {
    prepare();
    char file[PATH_MAX];
    if (!folder || snprintf(file, sizeof file, "%s/%s", folder, name) >= PATH_MAX) return -1;
    int saved_errno = errno, opened = open(file, flags, 0600);
    errno = saved_errno;
    return opened;
}

int report_session_file(const char *name) { return open_in_session(name, APPENDING); }

// Whether this call made the mark.
static bool leave_mark(const char *name) {
    int mark = open_in_session(name, APPENDING | O_EXCL);
    return mark >= 0 && close(mark) == 0;
}

// The first process stays the first when it replaces its program.
void report_announce(void) {
    char own_mark[32];
    snprintf(own_mark, sizeof own_mark, SESSION_FIRST, getpid());
    if (leave_mark(SESSION_STARTED)) leave_mark(own_mark);
    int mark = open_in_session(own_mark, O_RDONLY | O_CLOEXEC);
    if (mark >= 0) close(mark);
    if (mark >= 0 || !folder) first_process = getpid();
}

void report_mark(const char *name) { leave_mark(name); }

void report_fault(void) { leave_mark(SESSION_FAULT); }

int report_first_process(void) { return first_process; }

bool report_is_from_first_process(void) { return first_process == getpid(); }

static bool write_all(const char *text, size_t size) {
    for (bool may_reopen = true; size > 0;) {
        ssize_t written = write(descriptor, text, size);
        if (written >= 0) {
            text += written;
            size -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno == EBADF && may_reopen) {
            descriptor = open_destination();
            may_reopen = false;
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

void report_open(struct report *report) {
    prepare();
    int saved_errno = errno;
    report->out = open_memstream(&report->text, &report->size);
    if (!report->out) fatal("out of memory while writing a report");
    errno = saved_errno;
}

void report_send(struct report *report) {
    int saved_errno = errno, cancellation;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancellation); // a message is no cancellation point
    if (fflush(report->out) != 0 || !write_all(report->text, report->size)) leave_mark(SESSION_UNWRITTEN);
    rewind(report->out);
    pthread_setcancelstate(cancellation, NULL);
    errno = saved_errno;
}

void report_close(struct report *report) {
    report_send(report);
    fclose(report->out);
    free(report->text);
}

const char *report_style(enum style style) {
    static const char sequences[][8] = {
        [STYLE_PLAIN] = "\033[0m",    [STYLE_STRONG] = "\033[1m", [STYLE_FAINT] = "\033[2m",
        [STYLE_FAULT] = "\033[1;31m", [STYLE_CURE] = "\033[32m",  [STYLE_VALUE] = "\033[36m"};
    prepare();
    return has_colour ? sequences[style] : "";
}
