/* The one loop that every screen waits in. */
#include "ui.h"

enum { FRAME_MS = 33, LONGEST_BURST_MS = 250 };

int64_t ui_now(const Ui *ui) {
    return monotonic_ms() - ui->loop.stopped_ms;
}

static int64_t next_frame(const Ui *ui) {
    return MAX(ui->loop.last_frame + FRAME_MS, ui->loop.line_free);
}

bool ui_is_quitting(const Ui *ui) {
    return ui->loop.leaving;
}

void ui_quit(Ui *ui) {
    ui->loop.leaving = true;
}

bool ui_is_suspending(const Ui *ui) {
    return ui->loop.stop != STOP_NONE;
}

int64_t ui_link_free_at(const Ui *ui) {
    return ui->loop.line_free;
}

void ui_set_literal_keys(Ui *ui, bool literally) {
    ui->loop.wants_literal_keys = literally;
}

void ui_set_poll_hook(Ui *ui, PollHook lookout) {
    ui->loop.lookout = lookout;
}

static int64_t next_look(const Ui *ui) {
    return ui->loop.lookout.poll ? ui->loop.looked_at + ui->loop.lookout.period_ms : NEVER;
}

static void tell_lookout(Ui *ui) {
    if (ui->loop.lookout.poll) ui->loop.lookout.poll(ui->loop.lookout.context);
    ui->loop.looked_at = ui_now(ui);
}

static bool look_out(Ui *ui) {
    if (ui_now(ui) < next_look(ui)) return false;
    tell_lookout(ui);
    return ui->loop.lookout.has_changed(ui->loop.lookout.context);
}

static void paint_frame(Ui *ui, Painter *paint, void *context) {
    notice_the_store(ui);
    /* A painter may have had long work to do first, whose progress is then in its frame. */
    do {
        ui->loop.interjected = false;
        begin_frame(ui);
        paint(ui, context);
    } while (ui->loop.interjected);
    put_unsaved_mark(ui);
    send_frame(ui, ui_now(ui));
}

void note_activity(Ui *ui) {
    ui->loop.last_key = ui_now(ui);
    if (ui->options.idle_seconds) terminal_give_up_after(ui->options.idle_seconds);
}

bool ui_listen(Ui *ui, int64_t until) {
    char bytes[KEYBOARD_CHUNK];
    const int64_t wait = MIN(until, keyboard_deadline(ui->loop.keyboard));
    const int timeout = wait == NEVER ? -1 : (int)MIN(MAX(wait - ui_now(ui), 0), INT32_MAX);
    const Wakening wakening = terminal_wait(timeout, bytes, keyboard_room(ui->loop.keyboard));
    keyboard_feed(ui->loop.keyboard, bytes, wakening.length, ui_now(ui));
    if (wakening.length) note_activity(ui);
    note_receipt(ui, ui_now(ui));
    if (probe_take_answer(ui)) ui_apply_settings(ui);
    if (wakening.suspend && !ui->options.hosted) {
        ui->loop.stop = STOP_ASKED;
        ui->loop.stop_whole_job = false;
    }
    if (wakening.ended) {
        ui->loop.leaving = ui->loop.gone = true;
        ui->loop.ended_by = wakening.signal;
    }
    return wakening.length || wakening.changed;
}

void await_receipt(Ui *ui) {
    enum { LONGEST_WAIT_MS = 1200 };
    const int64_t until = ui->loop.receipt.asked_at + LONGEST_WAIT_MS;
    while (ui->loop.receipt.awaited && !ui->loop.gone && ui_now(ui) < until) ui_listen(ui, until);
}

static void suspend(Ui *ui) {
    await_receipt(ui);
    const int64_t began = monotonic_ms();
    if (ui->notices.store) store_flush(ui->notices.store);
    terminal_suspend(ui->loop.stop_whole_job);
    ui->loop.stopped_ms += monotonic_ms() - began;
    ui->loop.stop = STOP_NONE;
    /* It may have been continued only to be ended, and must then not paint. */
    ui_listen(ui, 0);
}

/* False for an input that is dealt with here. */
static bool pass_on(Ui *ui, Input *input) {
    if (input->pasted) return ui->loop.wants_text && input->key >= ' ' && input->key < KEY_CODE_UP;
    if (input->key == REPLACEMENT_CHARACTER) return ui->loop.wants_text;
    if (!ui->loop.wants_literal_keys &&
        settings_command(ui->options.settings, input->key) == NO_COMMAND)
        input->key = key_alias(input->key);
    for (int i = 0; input->kind == INPUT_CLICK && i < ui->canvas.hot_spot_count; i++)
        if (rect_contains(ui->canvas.hot_spots[i].rect, input->y, input->x))
            *input = (Input){.key = ui->canvas.hot_spots[i].key};
    if (ui->notices.notice_keys && ui->loop.shown) ui->notices.notice_keys--;
    if (input->key == KEY_CODE_INTERRUPT) ui->loop.leaving = true;
    else if (input->key == KEY_CODE_REDRAW) terminal_redraw();
    else if (input->key == KEY_CODE_SUSPEND) {
        ui->loop.stop = ui->options.hosted ? STOP_NONE : STOP_ASKED;
        ui->loop.stop_whole_job = true;
    } else return true;
    return false;
}

static int64_t idle_deadline(const Ui *ui) {
    return ui->options.idle_seconds ? ui->loop.last_key + (int64_t)1000 * ui->options.idle_seconds
                                    : NEVER;
}

Input ui_next_input(Ui *ui, Painter *paint, void *context, int64_t wake) {
    for (bool painted = false; !ui->loop.leaving;) {
        Input input;
        if (ui->loop.stop == STOP_NOW) {
            suspend(ui);
            painted = false;
            continue;
        }
        /* The screen gets a turn first, to save what it has. */
        if (ui->loop.stop == STOP_ASKED) {
            ui->loop.stop = STOP_NOW;
            return (Input){.kind = INPUT_TIMEOUT};
        }
        if (ui->loop.shown && keyboard_take(ui->loop.keyboard, &input)) {
            if (pass_on(ui, &input)) return input;
            painted = false;
        } else if (!painted) {
            if (ui->loop.shown && ui_now(ui) - ui->loop.burst_began < LONGEST_BURST_MS &&
                ui_listen(ui, 0))
                continue;
            paint_frame(ui, paint, context);
            painted = ui->loop.shown = true;
            tell_lookout(ui);
        } else if (ui_now(ui) >= idle_deadline(ui)) {
            ui_add_exit_message(ui, AWAY_TOO_LONG);
            ui->loop.leaving = true;
        } else {
            /* The frame just sent may have used up the line for a while. */
            const int64_t due = wake == NEXT_FRAME ? next_frame(ui) : wake;
            if (ui_now(ui) >= due || look_out(ui)) return (Input){.kind = INPUT_TIMEOUT};
            const int64_t picture_due = ui->loop.picture_owed ? ui->loop.line_free : NEVER;
            painted =
                !ui_listen(ui, MIN(MIN(due, picture_due), MIN(next_look(ui), idle_deadline(ui)))) &&
                ui_now(ui) < picture_due;
            ui->loop.burst_began = ui_now(ui);
        }
    }
    return (Input){.kind = INPUT_QUIT};
}

void ui_interject(Ui *ui, Painter *paint, void *context) {
    /* However much the line has had to carry, the player is not left in the dark. */
    if (ui_now(ui) >= MIN(next_frame(ui) + FRAME_MS, ui->loop.last_frame + PROGRESS_AFTER_MS)) {
        paint_frame(ui, paint, context);
        ui->loop.interjected = true;
    }
    ui_listen(ui, 0);
}
