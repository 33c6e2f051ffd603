// The second thread. It takes one job at a time, handed over and back by semaphores. When both threads run a
// row they are pinned to different processors and meet by spinning, so that their timed loops truly overlap.
#include "threads.h"

#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <stdatomic.h>

static Mode current_mode;
static sem_t job_posted, job_done;
static void (*posted_job)(void *);
static void *posted_context;

static bool both_threads_run(void) { return current_mode == OWN || current_mode == SHARED; }

static void *serve_jobs(void *unused) {
    (void)unused;
    for (;;) {
        EXPECT(sem_wait(&job_posted) == 0);
        posted_job(posted_context);
        sem_post(&job_done);
    }
}

static void post_job(void (*job)(void *), void *context) {
    posted_job = job;
    posted_context = context;
    sem_post(&job_posted);
}

void on_second_thread(void (*job)(void *), void *context) {
    post_job(job, context);
    EXPECT(sem_wait(&job_done) == 0);
}

static void pin_apart(const pthread_t threads[2]) {
    cpu_set_t allowed;
    EXPECT(sched_getaffinity(0, sizeof allowed, &allowed) == 0);
    for (int cpu = 0, pinned = 0; cpu < CPU_SETSIZE && pinned < 2; cpu++) {
        if (!CPU_ISSET(cpu, &allowed)) continue;
        cpu_set_t only;
        CPU_ZERO(&only);
        CPU_SET(cpu, &only);
        EXPECT(pthread_setaffinity_np(threads[pinned++], sizeof only, &only) == 0);
    }
}

static void first_job(void *unused) {
    (void)unused;
    use_runtime();
}

// Enough objects to reach every stripe of a runtime's side tables. They live until the process ends.
enum { VISITED_OBJECTS = 500 };

static void visit_all(void *objects) {
    for (size_t i = 0; i < VISITED_OBJECTS; i++) visit_object(((void **)objects)[i]);
}

static void mingle(void) {
    static void *visited[VISITED_OBJECTS];
    for (size_t i = 0; i < VISITED_OBJECTS; i++) visited[i] = new_visited_object();
    visit_all(visited);
    on_second_thread(visit_all, visited);
}

void threads_begin(Mode mode) {
    current_mode = mode;
    if (mode == SINGLE) return;
    sem_init(&job_posted, 0, 0);
    sem_init(&job_done, 0, 0);
    pthread_t threads[2] = {pthread_self()};
    EXPECT(pthread_create(&threads[1], NULL, serve_jobs, NULL) == 0);
    if (both_threads_run()) pin_apart(threads);
    on_second_thread(first_job, NULL);
    if (mode == MINGLED) mingle();
}

static const Row *running_row;

static void run_row(void *run) { running_row->body(run); }

void threads_run(const Row *row, Run runs[2]) {
    running_row = row;
    if (both_threads_run()) post_job(run_row, &runs[1]);
    run_row(&runs[0]);
    if (both_threads_run()) EXPECT(sem_wait(&job_done) == 0);
}

void threads_warm_up(const Row *row, Run *run) {
    Mode mode = current_mode;
    current_mode = HEADLINE;
    row->body(run);
    current_mode = mode;
}

void threads_meet(void) {
    static atomic_ulong arrivals;
    if (!both_threads_run()) return;
    unsigned long complete = (atomic_fetch_add(&arrivals, 1) | 1) + 1;
    while (atomic_load(&arrivals) < complete) sched_yield();
}

bool run_is_shared(void) { return current_mode == SHARED; }

void *run_share(const Run *run, void *own) {
    static void *shared;
    if (!run_is_shared()) return own;
    if (!run->second) shared = own;
    threads_meet();
    return shared;
}
