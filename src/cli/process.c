// Runs other programs. The command outlives its child, so that it can remove its temporary files.
#include "cli/support.h"

#include <err.h>
#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>
#include <sys/sysinfo.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_CHILDREN = 256 };

struct children {
    struct {
        pid_t pid;
        const char *program;
    } each[MAX_CHILDREN];
    size_t count;
};

static bool program_is_input;

static _Noreturn void cannot_run(const char *program, int error) {
    int status = error == ENOENT ? EXIT_NOT_FOUND : EXIT_CANNOT_RUN;
    errx(program_is_input ? EXIT_USAGE : status, "cannot run '%s': %s", program, strerror(error));
}

void replace_process(char *const *argv) {
    execvp(argv[0], argv);
    cannot_run(argv[0], errno);
}

static pid_t spawn(char *const *argv, const sigset_t *mask, const posix_spawn_file_actions_t *files) {
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    posix_spawnattr_setsigmask(&attributes, mask);
    pid_t child;
    int error = posix_spawnp(&child, argv[0], files, &attributes, argv, environ);
    posix_spawnattr_destroy(&attributes);
    if (error) cannot_run(argv[0], error);
    return child;
}

static int shell_status(int status, const char *program) {
    if (WIFEXITED(status)) return WEXITSTATUS(status);
    int cause = WTERMSIG(status);
    if (cause != SIGINT && cause != SIGPIPE) warnx("%s: %s", basename(program), strsignal(cause));
    return EXIT_SIGNAL_BASE + cause;
}

// Waits until one of the children ends, and forgets it.
static int wait_relaying(struct children *children, const sigset_t *signals) {
    for (;;) {
        for (size_t i = 0; i < children->count; i++) {
            int status;
            if (waitpid(children->each[i].pid, &status, WNOHANG) <= 0) continue;
            const char *program = children->each[i].program;
            children->each[i] = children->each[--children->count];
            return shell_status(status, program);
        }
        siginfo_t info;
        int received = sigwaitinfo(signals, &info);
        // The terminal's signals come from the kernel, and have reached the children already.
        if (received <= 0 || received == SIGCHLD || info.si_code == SI_KERNEL) continue;
        for (size_t i = 0; i < children->count; i++) kill(children->each[i].pid, received);
    }
}

static int run_to_end(char *const *const *commands, size_t count, size_t at_once,
                      const posix_spawn_file_actions_t *files) {
    static const int awaited[] = {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    sigset_t signals, original;
    sigemptyset(&signals);
    for (size_t i = 0; i < sizeof awaited / sizeof *awaited; i++) sigaddset(&signals, awaited[i]);
    signal(SIGCHLD, SIG_DFL); // If our parent ignored it, the child's status would be discarded.
    sigprocmask(SIG_BLOCK, &signals, &original);

    struct children children = {.count = 0};
    int failure = 0;
    for (size_t next = 0; children.count > 0 || (next < count && !failure);) {
        if (next < count && !failure && children.count < at_once) {
            children.each[children.count].program = commands[next][0];
            children.each[children.count++].pid = spawn(commands[next++], &original, files);
        } else {
            int status = wait_relaying(&children, &signals);
            if (!failure) failure = status;
        }
    }
    sigprocmask(SIG_SETMASK, &original, NULL);
    return failure;
}

int spawn_and_wait(char *const *argv) { return run_to_end(&argv, 1, 1, NULL); }

int spawn_all_and_wait(char **const *commands, size_t count) {
    return run_to_end((char *const *const *)commands, count, MIN((size_t)get_nprocs(), MAX_CHILDREN), NULL);
}

int spawn_input_and_wait(char *const *argv) {
    program_is_input = true;
    return spawn_and_wait(argv);
}

char *first_line_of_output(char *const *argv) {
    FILE *output = tmpfile();
    if (!output) err(EXIT_FAILURE, "cannot make a temporary file");
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, fileno(output), STDOUT_FILENO);
    run_to_end(&argv, 1, 1, &files);
    posix_spawn_file_actions_destroy(&files);

    char line[256];
    rewind(output);
    if (!fgets(line, sizeof line, output)) line[0] = '\0';
    fclose(output);
    return formatted("%.*s", (int)strcspn(line, "\n"), line);
}
