// Runs other programs. The command outlives its child, so that it can remove its temporary files.
#include "cli/support.h"

#include <err.h>
#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

// A shell's exit statuses.
enum { EXIT_CANNOT_RUN = 126, EXIT_NOT_FOUND = 127, EXIT_SIGNAL_BASE = 128 };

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

static int wait_relaying(pid_t child, const sigset_t *signals) {
    int status;
    while (waitpid(child, &status, WNOHANG) != child) {
        siginfo_t info;
        int received = sigwaitinfo(signals, &info);
        // The terminal's signals come from the kernel, and have reached the child already.
        if (received > 0 && received != SIGCHLD && info.si_code != SI_KERNEL) kill(child, received);
    }
    return status;
}

static int run_to_end(char *const *argv, const posix_spawn_file_actions_t *files) {
    static const int awaited[] = {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    sigset_t signals, original;
    sigemptyset(&signals);
    for (size_t i = 0; i < sizeof awaited / sizeof *awaited; i++) sigaddset(&signals, awaited[i]);
    signal(SIGCHLD, SIG_DFL); // If our parent ignored it, the child's status would be discarded.
    sigprocmask(SIG_BLOCK, &signals, &original);
    int status = wait_relaying(spawn(argv, &original, files), &signals);
    sigprocmask(SIG_SETMASK, &original, NULL);

    if (WIFEXITED(status)) return WEXITSTATUS(status);
    int cause = WTERMSIG(status);
    if (cause != SIGINT && cause != SIGPIPE) warnx("%s: %s", basename(argv[0]), strsignal(cause));
    return EXIT_SIGNAL_BASE + cause;
}

int spawn_and_wait(char *const *argv) { return run_to_end(argv, NULL); }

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
    run_to_end(argv, &files);
    posix_spawn_file_actions_destroy(&files);

    char line[256];
    rewind(output);
    if (!fgets(line, sizeof line, output)) line[0] = '\0';
    fclose(output);
    return formatted("%.*s", (int)strcspn(line, "\n"), line);
}
