/* Opening and closing the interface, and the one loop that every screen waits in. */
#include "screen.h"

#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>

enum { FRAME_MS = 33, LONGEST_BURST_MS = 250, NOTICE_KEYS = 6, ANSWER_WAIT_MS = 750 };
/* Half of a 56 kbit/s line, so that the answer to a key never queues behind an animation. */
enum { REMOTE_BYTES_PER_SECOND = 3500 };

int64_t ui_now(const Ui *ui) {
    return monotonic_ms() - ui->stopped_ms;
}

static int64_t next_frame(const Ui *ui) {
    return MAX(ui->last_frame + FRAME_MS, ui->line_free);
}

bool ui_animates(const Ui *ui) {
    return ui->settings->chosen[ANIMATION] == SWITCH_ON;
}

bool ui_is_leaving(const Ui *ui) {
    return ui->leaving;
}

void ui_notify(Ui *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(ui->notice.text, sizeof ui->notice.text, format, arguments) < 0)
        ui->notice.text[0] = '\0';
    va_end(arguments);
    make_printable(ui->notice.text);
    ui->notice_keys = NOTICE_KEYS;
}

void ui_report(Ui *ui, const Error *error) {
    if (ui->leaving) return;
    error = work_outcome(ui, error);
    if (ui->shown) ui_notify(ui, "%s", error->text);
    else {
        ui->failure = *error;
        ui->failed = ui->leaving = true;
    }
}

int ui_command(const Ui *ui, Input *input) {
    if (input->kind != INPUT_KEY) return NO_COMMAND;
    const bool capital = input->key >= 'A' && input->key <= 'Z';
    input->run |= capital;
    return settings_command(ui->settings, capital ? input->key - 'A' + 'a' : input->key);
}

Direction ui_arrow(const Ui *ui, Input input) {
    if (is_arrow(input.key)) return (Direction)(input.key - KEY_CODE_UP);
    const int command = ui_command(ui, &input);
    return command >= NORTH && command < UP ? (Direction)command : WAIT;
}

static void follow_store(Ui *ui) {
    Error problem;
    const bool unsaved = store_problem(ui->options->store, &problem);
    if (unsaved && !ui->unsaved) ui_notify(ui, "Not saving: %s", problem.text);
    if (!unsaved && ui->unsaved) ui_notify(ui, "Saving works again, and nothing was lost.");
    ui->unsaved = unsaved;
}

static void paint_frame(Ui *ui, Painter *paint, void *context) {
    store_watch(ui->options->store, terminal_wake);
    follow_store(ui);
    /* A painter may have had long work to do first, whose progress is then in its frame. */
    do {
        ui->interjected = false;
        ui->window = terminal_size();
        ui->hot_spot_count = ui->player_row = 0;
        clear_window(ui);
        paint(ui, context);
    } while (ui->interjected);
    put_unsaved_mark(ui);
    ui->last_frame = ui_now(ui);
    if (ui->remote)
        ui->line_free = MAX(ui->line_free, ui->last_frame) +
                        (int64_t)terminal_frame_cost() * 1000 / REMOTE_BYTES_PER_SECOND;
    terminal_present();
}

static void note_activity(Ui *ui) {
    ui->last_key = ui_now(ui);
    if (ui->options->idle_seconds) terminal_give_up_after(ui->options->idle_seconds);
}

/* True if anything happened. */
static bool listen(Ui *ui, int64_t until) {
    char bytes[KEYBOARD_CHUNK];
    const int64_t wait = MIN(until, keyboard_deadline(ui->keyboard));
    const int timeout = wait == NEVER ? -1 : (int)MIN(MAX(wait - ui_now(ui), 0), INT32_MAX);
    const Wakening wakening = terminal_wait(timeout, bytes, keyboard_room(ui->keyboard));
    keyboard_feed(ui->keyboard, bytes, wakening.length, ui_now(ui));
    if (wakening.length) note_activity(ui);
    const int column = keyboard_reported_column(ui->keyboard);
    if (ui->utf8_question == QUESTION_ASKED && column) {
        ui->utf8_question = QUESTION_OVER;
        ui->abilities.utf8 = column == UTF8_COLUMN;
        ui_apply_settings(ui);
    }
    if (wakening.suspend && !ui->options->shared) {
        ui->stop = STOP_ASKED;
        ui->stop_whole_job = false;
    }
    if (wakening.ended) {
        ui->leaving = true;
        ui->ended_by = wakening.signal;
    }
    return wakening.length || wakening.changed;
}

static void suspend(Ui *ui) {
    const int64_t began = monotonic_ms();
    store_settle(ui->options->store);
    terminal_suspend(ui->stop_whole_job);
    ui->stopped_ms += monotonic_ms() - began;
    ui->stop = STOP_NONE;
    /* It may have been continued only to be ended, and must then not paint. */
    listen(ui, 0);
}

/* False for an input that is dealt with here. */
static bool pass_on(Ui *ui, Input *input) {
    if (input->pasted) return ui->wants_paste && input->key >= ' ' && input->key < KEY_CODE_UP;
    if (!ui->wants_literal_keys && settings_command(ui->settings, input->key) == NO_COMMAND)
        input->key = key_in_its_place(input->key);
    for (int i = 0; input->kind == INPUT_CLICK && i < ui->hot_spot_count; i++)
        if (rect_holds(ui->hot_spots[i].rect, input->y, input->x))
            *input = (Input){.key = ui->hot_spots[i].key};
    if (ui->notice_keys && ui->shown) ui->notice_keys--;
    if (input->key == KEY_CODE_INTERRUPT) ui->leaving = true;
    else if (input->key == KEY_CODE_REDRAW) terminal_redraw();
    else if (input->key == KEY_CODE_SUSPEND) {
        ui->stop = ui->options->shared ? STOP_NONE : STOP_ASKED;
        ui->stop_whole_job = true;
    } else return true;
    return false;
}

static int64_t idle_deadline(const Ui *ui) {
    return ui->options->idle_seconds ? ui->last_key + (int64_t)1000 * ui->options->idle_seconds
                                     : NEVER;
}

Input ui_next(Ui *ui, Painter *paint, void *context, int64_t wake) {
    for (bool painted = false; !ui->leaving;) {
        Input input;
        if (ui->stop == STOP_NOW) {
            suspend(ui);
            painted = false;
            continue;
        }
        /* The screen gets a turn first, to save what it has. */
        if (ui->stop == STOP_ASKED) {
            ui->stop = STOP_NOW;
            return (Input){.kind = INPUT_TIME};
        }
        if (ui->shown && keyboard_take(ui->keyboard, &input)) {
            if (pass_on(ui, &input)) return input;
            painted = false;
        } else if (!painted) {
            if (ui->shown && ui_now(ui) - ui->burst_began < LONGEST_BURST_MS && listen(ui, 0))
                continue;
            paint_frame(ui, paint, context);
            painted = ui->shown = true;
        } else if (ui_now(ui) >= idle_deadline(ui)) {
            text_add(&ui->farewell, "You were away for a while, so the connection was closed.\n");
            ui->leaving = true;
        } else {
            /* The frame just sent may have used up the line for a while. */
            const int64_t due = wake == NEXT_FRAME ? next_frame(ui) : wake;
            if (ui_now(ui) >= due) return (Input){.kind = INPUT_TIME};
            painted = !listen(ui, MIN(due, idle_deadline(ui)));
            ui->burst_began = ui_now(ui);
        }
    }
    return (Input){.kind = INPUT_LEAVE};
}

void ui_interject(Ui *ui, Painter *paint, void *context) {
    /* However much the line has had to carry, the player is not left in the dark. */
    if (ui_now(ui) >= MIN(next_frame(ui) + FRAME_MS, ui->last_frame + PROGRESS_AFTER_MS)) {
        paint_frame(ui, paint, context);
        ui->interjected = true;
    }
    listen(ui, 0);
}

void ui_apply_settings(Ui *ui) {
    const Characters wanted = ui->options->characters
                                  ? ui->options->characters
                                  : (Characters)ui->settings->chosen[CHARACTERS];
    /* On a server the locale may be PAM's, and not the player's. */
    if (wanted == CHARACTERS_AUTO && ui->options->shared && ui->utf8_question == QUESTION_UNASKED)
        ui->utf8_question = terminal_ask_for_utf8() ? QUESTION_ASKED : QUESTION_OVER;
    ui->unicode = ui->abilities.utf8_possible &&
                  (wanted == CHARACTERS_AUTO ? ui->abilities.utf8 : wanted == CHARACTERS_UNICODE);
    terminal_want_mouse(ui->settings->chosen[MOUSE] == SWITCH_ON);
    theme_apply(ui);
}

/* The first frame waits a little, so as not to be drawn wrong. A later answer still counts. */
static void await_answer(Ui *ui) {
    const int64_t until = ui_now(ui) + ANSWER_WAIT_MS;
    while (ui->utf8_question == QUESTION_ASKED && !keyboard_has_input(ui->keyboard) &&
           !ui->leaving && ui_now(ui) < until)
        listen(ui, until);
}

Ui *ui_open(const UiOptions *options, Error *error) {
    Ui *ui = allocate(1, sizeof *ui, error);
    if (!ui) return NULL;
    ui->options = options;
    ui->settings = options->settings;
    ui->remote = options->shared || getenv("SSH_CONNECTION") || getenv("SSH_TTY");
    if (terminal_open(&ui->abilities, options->shared, error)) {
        if ((ui->keyboard = keyboard_new(ui->remote, error))) {
            ui->window = terminal_size();
            note_activity(ui);
            ui_apply_settings(ui);
            await_answer(ui);
            if (options->notice) ui_notify(ui, "%s", options->notice);
            return ui;
        }
        terminal_close();
    }
    free(ui);
    return NULL;
}

bool ui_close(Ui *ui, int *ended_by, Error *error) {
    keyboard_free(ui->keyboard);
    terminal_close();
    if (ui->ended_by == SIGXCPU)
        text_add(&ui->farewell,
                 "This visit has used up its processor time. Connect again to go on.\n");
    /* If this cannot be written, the terminal is gone and so is its reader. */
    if (printf("%s%s", ui->daily_result, text_string(&ui->farewell)) >= 0) fflush(stdout);
    *ended_by = ui->ended_by;
    const bool ok = !ui->failed;
    if (!ok) *error = ui->failure;
    text_free(&ui->farewell);
    free(ui->halves);
    free(ui);
    return ok;
}
