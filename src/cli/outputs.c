#include "outputs.h"

#include "answers.h"
#include "print.h"

#include <mazeplay/formats/import/inputs.h>

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct PendingFile {
    struct PendingFile *next;
    Output output;     /* only its two paths are used */
    bool complete;     /* it was written and closed without error */
    Text stale_answer; /* the name of an old answer to remove on commit, or empty */
    char name[];       /* as the user gave it */
} PendingFile;

static const int FATAL_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
/* A list with the newest first. The signal handler reads it. */
static PendingFile *volatile pending;

static void remove_temporaries_and_exit(int number) {
    for (const PendingFile *file = pending; file; file = file->next) unlink(file->output.temporary);
    signal(number, SIG_DFL);
    raise(number);
}

static void swap_handlers(void (*from)(int), void (*to)(int)) {
    for (size_t i = 0; i < COUNT(FATAL_SIGNALS); i++) {
        struct sigaction action;
        /* A signal that is being ignored, as under nohup, stays ignored. */
        if (sigaction(FATAL_SIGNALS[i], NULL, &action) != 0 || action.sa_handler != from) continue;
        action.sa_handler = to;
        sigaction(FATAL_SIGNALS[i], &action, NULL);
    }
}

/* `how` is SIG_BLOCK or SIG_UNBLOCK. */
static void mask_signals(int how) {
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t i = 0; i < COUNT(FATAL_SIGNALS); i++) sigaddset(&signals, FATAL_SIGNALS[i]);
    pthread_sigmask(how, &signals, NULL);
}

bool check_not_input(const char *path, Error *error) {
    return !inputs_include(path) ||
           fail(error, "%.200s is an input of this command; give the output another name", path);
}

static bool add_pending(Output *output, Error *error) {
    if (!output->temporary) return true;
    const size_t size = strlen(output->name) + 1;
    PendingFile *file = allocate(1, sizeof *file + size, error);
    if (!file) return output_close(output, false, error);
    file->next = pending;
    file->output = *output;
    file->output.name = memcpy(file->name, output->name, size);
    pending = file;
    swap_handlers(SIG_DFL, remove_temporaries_and_exit);
    return true;
}

bool is_pending(const char *path) {
    const PendingFile *file = pending;
    while (file && strcmp(file->name, path) != 0) file = file->next;
    return file;
}

bool result_open(Output *output, const char *path, Error *error) {
    progress_clear();
    return (!path || check_not_input(path, error)) && output_open(output, path, error) &&
           add_pending(output, error);
}

bool result_open_private(Output *output, const char *path, Error *error) {
    return output_open_private(output, path, error) && add_pending(output, error);
}

bool result_close(Output *output, bool ok, Error *error) {
    ok = output_finish(output, ok, error);
    PendingFile *file = output->temporary ? pending : NULL;
    while (file && file->output.temporary != output->temporary) file = file->next;
    if (file) file->complete = ok;
    return ok;
}

void outputs_discard(void) {
    if (!pending) return;
    mask_signals(SIG_BLOCK);
    for (PendingFile *file; (file = pending); free(file)) {
        pending = file->next;
        output_discard(&file->output);
        text_free(&file->stale_answer);
    }
    swap_handlers(remove_temporaries_and_exit, SIG_DFL);
    mask_signals(SIG_UNBLOCK);
}

/* Decides what happens to an existing answer file of `file`. One that answers only the old maze is
 * marked for removal, and an unrelated file may not be overwritten. `later` is the file that was
 * opened after `file`, which is its new answer if it has one. */
static bool find_stale_answer(PendingFile *file, const PendingFile *later, Error *error) {
    Text *answer = &file->stale_answer;
    answer_name(answer, file->name);
    if (!text_ok(answer, error)) return false;
    const bool is_replaced = later && later->complete && strcmp(later->name, answer->bytes) == 0,
               fits_old_maze = is_answer_file(answer->bytes, file->name),
               fits_new_maze = is_answer_file(answer->bytes, file->output.temporary);
    if (is_replaced && !fits_old_maze && !fits_new_maze && path_exists(answer->bytes))
        return fail(error,
                    "%.150s exists, and is not the answer to %.150s; move it, or choose "
                    "another name",
                    answer->bytes, file->name);
    if (is_replaced || !fits_old_maze || fits_new_maze) text_free(answer);
    return !answer->length || check_not_input(answer->bytes, error);
}

static bool install(PendingFile *file, Error *error) {
    const char *answer = file->stale_answer.bytes;
    Error note;
    if (answer && unlink(answer) != 0)
        return fail(error, "cannot remove the old answer %.200s: %s", answer, strerror(errno));
    if (!output_install(&file->output, error)) return false;
    if (!answer) return true;
    error_set(&note, "removed %.200s, the answer to the maze that was replaced", answer);
    print_message(note.text);
    return true;
}

bool outputs_commit(Error *error) {
    bool ok = true;
    if (!pending) return true;
    /* Check the inputs again, since one may have been read after the output was opened. */
    for (PendingFile *file = pending, *later = NULL; ok && file; later = file, file = file->next)
        ok = !file->complete ||
             (check_not_input(file->name, error) && find_stale_answer(file, later, error));
    mask_signals(SIG_BLOCK);
    for (PendingFile *file = pending; ok && file; file = file->next)
        ok = !file->complete || install(file, error);
    outputs_discard();
    return ok;
}

void outputs_commit_if_new(Error *error) {
    const PendingFile *old = pending;
    Error commit_error;
    while (old && !(old->complete && path_exists(old->name))) old = old->next;
    if (old) make_printable(PRINT_MORE(error->text, "; %.200s is left as it was", old->name));
    else if (!outputs_commit(&commit_error)) PRINT_MORE(error->text, "; %s", commit_error.text);
    outputs_discard();
}
