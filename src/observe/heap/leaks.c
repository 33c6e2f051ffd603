// selkie leaks, and its C function: when and where the heap is searched for retain cycles.
//
// The search needs a heap that stands still. In a process that has had other threads, it runs in a forked
// child: the program is held up by nothing but the fork, and comes to no harm if the child meets a collection
// that was half-way through a change. Such a child may die, or wait for ever for a lock that another thread
// held at the fork, as in a sanitizer's allocator. Then another one tries.
#include "base/diagnostics.h"
#include "observe/heap/claims.h"
#include "observe/heap/cycle_report.h"
#include "observe/heap/tools.h"
#include "observe/report.h"
#include "observe/session.h"

#include <errno.h>
#include <selkie/leaks.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/single_threaded.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TRAIL_DEPTH = 10, MOST_ATTEMPTS = 5, NOT_SEARCHED = -1 };

// The first child gets four seconds, and one more for each 2 MB of objects: about ten times what it needs.
enum { TICK_MICROSECONDS = 2000, LEAST_TICKS = 2000, BYTES_PER_TICK = 4096 };

// Defined by a program that says SELKIE_RECORD_OBJECTS.
extern const char selkie_recordsObjects __attribute__((weak, visibility("default")));

static bool is_recording;

struct request {
    pid_t process; // to name, or 0
    bool is_at_exit;
};

// A child and its parent share this, for the program may reap the child itself.
struct outcome {
    _Atomic bool is_settled; // by the search, which then writes its report, or by a parent that gives up
    _Atomic long count;
};

static void add_to_drawing(const struct report *statements) {
    int descriptor = report_session_file(SESSION_CYCLES);
    if (descriptor < 0) return;
    if (write(descriptor, statements->text, statements->size) != (ssize_t)statements->size)
        report_mark(SESSION_UNWRITTEN);
    close(descriptor);
}

// Between settling and the count, nothing is allocated and no lock is taken.
static void search_here(struct request request, struct outcome *outcome) {
    struct graph graph = graph_build();
    struct list cycles = cycles_find(&graph);
    struct report report, statements;
    report_open(&report);
    report_open(&statements);
    size_t count = cycles_print(report.out, &graph, &cycles, request.process);
    if (request.is_at_exit) cycles_draw(statements.out, &graph, &cycles);
    fflush(report.out);
    fflush(statements.out);
    if (atomic_exchange(&outcome->is_settled, true)) _exit(EXIT_FAILURE);

    add_to_drawing(&statements);
    report_send(&report);
    outcome->count = (long)count;

    rewind(statements.out);
    report_close(&statements);
    report_close(&report);
    for (uint32_t i = 0; i < cycles.count; i++) free(cycles.items[i]);
    list_clear(&cycles);
    graph_destroy(&graph);
}

// The program's handlers must not hear of the child's crash, and it leaves no core file.
static void die_quietly(int signal) { _exit(EXIT_FAILURE); }

static void await_child(pid_t child, struct outcome *outcome, size_t patience) {
    for (size_t ticks = 0; outcome->count == NOT_SEARCHED; ticks++) {
        if (waitpid(child, NULL, WNOHANG) != 0) return;
        if (ticks == patience && !atomic_exchange(&outcome->is_settled, true)) break;
        usleep(TICK_MICROSECONDS);
    }
    if (waitpid(child, NULL, WNOHANG) != 0) return;
    kill(child, SIGKILL);
    while (waitpid(child, NULL, 0) < 0 && errno == EINTR) continue;
}

static size_t first_patience(void) {
    HOLD_LOCK(&census_lock);
    return LEAST_TICKS + census_living.bytes / BYTES_PER_TICK;
}

static long search_in_child(struct request request) {
    struct outcome *outcome =
        mmap(NULL, sizeof *outcome, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (outcome == MAP_FAILED) return NOT_SEARCHED;
    outcome->count = NOT_SEARCHED;
    for (unsigned attempt = 0; attempt < MOST_ATTEMPTS && outcome->count == NOT_SEARCHED; attempt++) {
        outcome->is_settled = false;
        pid_t child = fork();
        if (child == 0) {
            signal(SIGSEGV, die_quietly);
            signal(SIGBUS, die_quietly);
            search_here(request, outcome);
            _exit(EXIT_SUCCESS);
        }
        if (child > 0) await_child(child, outcome, first_patience() << attempt);
    }
    long count = outcome->count;
    munmap(outcome, sizeof *outcome);
    return count;
}

static long search_alone(struct request request) {
    struct outcome outcome = {.count = NOT_SEARCHED};
    search_here(request, &outcome);
    return outcome.count;
}

static long search(bool is_at_exit) {
    int saved_errno = errno;
    struct request request = {report_is_from_first_process() ? 0 : getpid(), is_at_exit};
    long count = __libc_single_threaded ? search_alone(request) : search_in_child(request);
    if (count == NOT_SEARCHED) warn("leaks: cannot search the heap: no copy of this process lived to do it");
    errno = saved_errno;
    return count;
}

long selkie_reportRetainCycles(void) {
    if (is_recording) return search(false);
    warn(
        "selkie_reportRetainCycles: objects are not being recorded. Run the program under `selkie leaks`, or "
        "write SELKIE_RECORD_OBJECTS; in one of its files and run it under no other tool.");
    return NOT_SEARCHED;
}

static void report_at_exit(void) {
    fflush(stdout);
    long count = search(true);
    if (count > 0) report_fault();
    if (count != NOT_SEARCHED && report_is_from_first_process()) report_mark(SESSION_SEARCHED);
}

static void deallocate(void *memory) {
    lock_acquire(&census_lock);
    census_forget(census_find(memory));
    lock_release(&census_lock);
    free(memory);
}

static void start_recording(void) {
    is_recording = true;
    census_start(TRAIL_DEPTH);
    claims_start();
    observer.deallocate = deallocate;
}

// The runtime starts before the program, so this handler runs after the program's own and its destructors.
void leaks_start(void) {
    start_recording();
    atexit(report_at_exit);
}

void leaks_start_if_requested(void) {
    if (!&selkie_recordsObjects) return;
    start_recording();
    report_announce();
}
