/* Parses a maze's file while the caller shows progress. The parsers make many passes and report no
 * progress, so they run on a thread while the caller polls the observer. If the observer cancels,
 * the thread is detached and finishes by itself. */
#include "thread.h"

#include <mazeplay/store/load.h>

#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { POLL_MS = 20 };
/* As much as a main thread has. librsvg takes kilobytes of it for each level of an SVG's groups. */
enum { STACK_BYTES = 8 << 20 };

typedef struct {
    Text content;
    Ends ends;
    Draft draft;
    ReadDetails details;
    Error error;
    bool ok;
    int done[2];       /* a pipe; the thread closes its write end when it has finished */
    atomic_int owners; /* a reference count */
} Load;

static void release(Load *load) {
    if (--load->owners) return;
    text_free(&load->content);
    draft_free(&load->draft);
    source_picture_free(load->details.picture);
    free(load);
}

static void parse(Load *load) {
    load->ok = draft_read(text_string(&load->content), load->content.length, &load->ends,
                          &load->draft, &load->details, &load->error);
}

static void *parse_thread(void *context) {
    Load *load = context;
    parse(load);
    close(load->done[1]);
    release(load);
    return NULL;
}

static bool start_parse_thread(Load *load, pthread_t *thread) {
    if (pipe(load->done) != 0) return false;
    load->owners++;
    if (thread_start(thread, STACK_BYTES, parse_thread, load) == 0) return true;
    load->owners--;
    close(load->done[0]);
    close(load->done[1]);
    return false;
}

/* False if the observer cancelled. If no thread can be started, it parses without showing
 * progress. */
static bool parse_with_progress(Load *load, const Observer *observer, Error *error) {
    pthread_t thread;
    if (!observer || !start_parse_thread(load, &thread)) {
        parse(load);
        return true;
    }
    bool ok = true;
    while (ok && poll(&(struct pollfd){load->done[0], POLLIN, 0}, 1, POLL_MS) <= 0)
        ok = report_progress(observer, 0, 0, error);
    if (ok) pthread_join(thread, NULL);
    else pthread_detach(thread);
    close(load->done[0]);
    return ok;
}

bool draft_load_text(Text *content, const Ends *ends, const Observer *observer, Draft *draft,
                     ReadDetails *details, Error *error) {
    Load *load = allocate(1, sizeof *load, error);
    *draft = (Draft){0};
    if (!load) return false;
    load->owners = 1;
    load->content = *content;
    *content = (Text){0};
    if (ends) load->ends = *ends;
    bool ok = parse_with_progress(load, observer, error);
    if (ok) {
        *draft = load->draft;
        load->draft = (Draft){0};
        if (details) {
            *details = load->details;
            load->details.picture = NULL;
        }
        if (!(ok = load->ok)) *error = load->error;
    }
    release(load);
    return ok;
}

bool draft_load(const char *path, const Ends *ends, const Observer *observer, Draft *draft,
                ReadDetails *details, Error *error) {
    Text content = {0};
    *draft = (Draft){0};
    const bool ok = read_file(path, MAX_FILE_BYTES, &content, error) &&
                    (draft_load_text(&content, ends, observer, draft, details, error) ||
                     (error->kind != ERROR_STOPPED && fail_at(error, "%s", file_label(path))));
    text_free(&content);
    return ok;
}
