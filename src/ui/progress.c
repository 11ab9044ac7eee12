/* Long work: showing how far it has come, stopping it, and what a server allows of it. */
#include "screen.h"

#include <time.h>

char *progress_label(char label[8], uint64_t done, uint64_t total) {
    return total ? print_to(label, 8, "%d%%", (int)(100 * MIN(done, total) / total))
                 : print_to(label, 8, "%c", "|/-\\"[monotonic_ms() / 150 % 4]);
}

static void paint(Ui *ui, void *context) {
    put_centred(ui, ui->window.rows / 2, ui->window, context, LOOK(STYLE_PLAIN));
    put_keys(ui, 1, &(KeyHelp){0, "esc", "stop"}, 1);
}

static bool show(void *context, uint64_t done, uint64_t total) {
    Ui *ui = context;
    Work *work = &ui->work;
    if (ui_now(ui) < work->began + PROGRESS_AFTER_MS) return true;
    char text[40], share[8];
    ui_interject(ui, paint, PRINT(text, "Working... %-4s", progress_label(share, done, total)));
    ui->leaving |=
        keyboard_extract(ui->keyboard, KEY_CODE_INTERRUPT) || keyboard_extract(ui->keyboard, 'q');
    /* In processor time, so that a busy server refuses no more than an idle one. */
    work->over_budget = ui->options->shared &&
                        clock() - work->processor_began > HOSTED_WORK_SECONDS * CLOCKS_PER_SEC;
    return !ui->leaving && !work->over_budget && !keyboard_extract(ui->keyboard, KEY_CODE_ESCAPE);
}

const Observer *ui_progress(Ui *ui) {
    const bool hosted = ui->options->shared;
    ui->work =
        (Work){{.progress = show, .context = ui, .most_bytes = hosted ? HOSTED_WORK_BYTES : 0},
               .began = ui_now(ui),
               .processor_began = hosted ? clock() : 0};
    return &ui->work.observer;
}

const Observer *ui_progress_overdue(Ui *ui) {
    const Observer *observer = ui_progress(ui);
    ui->work.began -= PROGRESS_AFTER_MS;
    return observer;
}

const Error *work_outcome(Ui *ui, const Error *error) {
    static const Error over_budget = {.text = "That takes more time than a player gets here."};
    const bool over = ui->work.over_budget;
    ui->work.over_budget = false;
    return over ? &over_budget : error;
}
