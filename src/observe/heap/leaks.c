// selkie leaks, and its C function: when and where the heap is searched for retain cycles.
//
// The search needs a heap that stands still. In a process that has had other threads, it runs in a forked
// child: the program is held up by nothing but the fork, and comes to no harm if the child meets a collection
// that was half-way through a change. Such a child may die, and then another one tries.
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

// Defined by a program that says SELKIE_RECORD_OBJECTS.
extern const char selkie_recordsObjects __attribute__((weak, visibility("default")));

static bool is_recording;

struct request {
    pid_t process; // to name, or 0
    bool is_at_exit;
};

static void draw(const struct graph *graph, const struct list *cycles) {
    int descriptor = report_session_file(SESSION_CYCLES);
    FILE *out = descriptor < 0 ? NULL : fdopen(descriptor, "a");
    if (!out) return;
    setvbuf(out, NULL, _IOLBF, 0); // the statements of other processes may come between
    cycles_draw(out, graph, cycles);
    fclose(out);
}

static long search_here(struct request request) {
    struct graph graph = graph_build();
    struct list cycles = cycles_find(&graph);
    struct report report;
    report_open(&report);
    size_t count = cycles_print(report.out, &graph, &cycles, request.process);
    if (request.is_at_exit) draw(&graph, &cycles);
    report_close(&report);
    for (uint32_t i = 0; i < cycles.count; i++) free(cycles.items[i]);
    list_clear(&cycles);
    graph_destroy(&graph);
    return (long)count;
}

// The program's handlers must not hear of the child's crash, and it leaves no core file.
static void die_quietly(int signal) { _exit(EXIT_FAILURE); }

// The result comes through shared memory, for the program may reap the child itself.
static long search_in_child(struct request request) {
    long *result = mmap(NULL, sizeof *result, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (result == MAP_FAILED) return NOT_SEARCHED;
    *result = NOT_SEARCHED;
    for (unsigned attempt = 0; attempt < MOST_ATTEMPTS && *result == NOT_SEARCHED; attempt++) {
        pid_t child = fork();
        if (child == 0) {
            signal(SIGSEGV, die_quietly);
            signal(SIGBUS, die_quietly);
            *result = search_here(request);
            _exit(EXIT_SUCCESS);
        }
        while (child > 0 && waitpid(child, NULL, 0) < 0 && errno == EINTR) continue;
    }
    long count = *result;
    munmap(result, sizeof *result);
    return count;
}

static long search(bool is_at_exit) {
    int saved_errno = errno;
    struct request request = {report_is_from_first_process() ? 0 : getpid(), is_at_exit};
    long count = __libc_single_threaded ? search_here(request) : search_in_child(request);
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
    if (search(true) > 0) report_fault();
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
