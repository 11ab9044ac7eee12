/* The event loop. term.h describes it. */
#include "signals.h"
#include "ui.h"

enum { FRAME_MS = 33, PICTURE_FRAME_MS = 16, MAX_BURST_MS = 250 };

static int64_t next_frame(const Ui *ui) {
    if (ui->pictures.visible)
        return MAX(ui->loop.last_frame + PICTURE_FRAME_MS,
                   picture_link_ready_at(ui, PICTURE_FRAME_MS));
    return MAX(ui->loop.last_frame + FRAME_MS, ui->link.free_at);
}

bool ui_is_quitting(const Ui *ui) {
    return ui->loop.quitting;
}

void ui_quit(Ui *ui) {
    ui->loop.quitting = true;
}

bool ui_is_suspending(const Ui *ui) {
    return ui->loop.suspend != SUSPEND_NONE;
}

int64_t ui_link_free_at(const Ui *ui) {
    return ui->link.free_at;
}

void ui_set_literal_keys(Ui *ui, bool literal) {
    ui->loop.wants_literal_keys = literal;
}

void ui_set_dragging(Ui *ui, bool wanted) {
    ui->loop.wants_dragging = wanted;
    terminal_set_dragging(wanted);
}

void ui_set_poll_hook(Ui *ui, PollHook hook) {
    ui->loop.hook = hook;
}

void ui_set_news_hook(Ui *ui, NewsHook hook) {
    ui->loop.news = hook;
}

static int64_t next_poll(const Ui *ui) {
    return ui->loop.hook.has_changed ? ui->loop.polled_at + ui->loop.hook.period_ms : NEVER;
}

static void run_poll_hook(Ui *ui) {
    if (ui->loop.hook.poll) ui->loop.hook.poll(ui->loop.hook.context);
    ui->loop.polled_at = ui_now(ui);
}

static bool poll_for_changes(Ui *ui) {
    if (ui_now(ui) < next_poll(ui)) return false;
    run_poll_hook(ui);
    return ui->loop.hook.has_changed(ui->loop.hook.context);
}

static void paint_frame(Ui *ui, Painter *paint, void *context) {
    check_store(ui);
    if (ui->loop.news.refresh) ui->loop.news.refresh(ui->loop.news.context, signals_take_news());
    /* A painter that does long work has its frame overwritten by the progress display, so it
     * paints again. So does one that has had to give up pictures. */
    do {
        ui->loop.painted_inside = ui->loop.must_repaint = false;
        begin_frame(ui);
        paint(ui, context);
    } while (ui->loop.painted_inside || ui->loop.must_repaint);
    put_top_marks(ui);
    put_offer(ui);
    ui->loop.last_frame = ui_now(ui);
    send_frame(ui);
}

void reset_idle_timer(Ui *ui) {
    ui->loop.last_key = ui_now(ui);
    if (ui->options.idle_seconds) terminal_set_stall_timeout(ui->options.idle_seconds);
}

bool ui_wait(Ui *ui, int64_t until) {
    char bytes[KEYBOARD_CHUNK];
    const int timeout = poll_timeout(MIN(until, keyboard_deadline(ui->loop.keyboard)), ui_now(ui));
    const WaitResult result = terminal_wait(timeout, bytes, keyboard_space(ui->loop.keyboard));
    const Replies *replies = keyboard_replies(ui->loop.keyboard), before = *replies;
    keyboard_feed(ui->loop.keyboard, bytes, result.length, ui_now(ui));
    /* A receipt is no sign of the player, and changes nothing that is shown. */
    const unsigned receipts = replies->cursor_reports - before.cursor_reports;
    const bool only_receipts = receipts && replies->count - before.count == receipts &&
                               !keyboard_has_input(ui->loop.keyboard),
               has_input = result.length && !only_receipts;
    if (has_input) reset_idle_timer(ui);
    if (check_receipt(ui, ui_now(ui))) measure_link(ui, ui_now(ui));
    if (probe_check_answer(ui)) {
        ui_apply_settings(ui);
        ui->loop.must_repaint = true;
    }
    if (result.resized && !result.ended) probe_cell_size(ui);
    if (result.suspend && !ui->options.hosted) {
        ui->loop.suspend = SUSPEND_REQUESTED;
        ui->loop.suspend_whole_job = false;
    }
    if (result.ended) {
        ui->loop.quitting = ui->loop.ended = true;
        ui->loop.terminal_gone |= result.gone;
        ui->loop.exit_signal = result.signal;
    }
    const bool must_repaint = ui->loop.must_repaint;
    ui->loop.must_repaint = false;
    return has_input || result.changed || must_repaint;
}

void await_replies(Ui *ui) {
    enum { TEXT_WAIT_MS = 1200 };
    const Receipt *receipt = &ui->link.receipt;
    const int64_t receipt_deadline =
        receipt->requested_at + (receipt->picture_bytes ? LOST_RECEIPT_MS : TEXT_WAIT_MS);
    while (!ui->loop.terminal_gone) {
        const int64_t until = MAX(receipt->awaited ? receipt_deadline : 0,
                                  ui->probe.awaited ? probe_deadline(ui) : 0);
        if (ui_now(ui) >= until) return;
        ui_wait(ui, until);
    }
}

static void suspend(Ui *ui) {
    await_replies(ui);
    const int64_t began = monotonic_ms();
    if (ui->notices.store) store_flush(ui->notices.store);
    terminal_suspend(ui->loop.suspend_whole_job);
    ui->loop.suspended_ms += monotonic_ms() - began;
    ui->loop.suspend = SUSPEND_NONE;
    /* A reply that was still to come has gone to the shell. */
    ui->link.cursor_requests = 0;
    ui->link.receipt.awaited = ui->probe.awaited = false;
    /* The process may have been continued only to be ended, and must then not paint. */
    ui_wait(ui, 0);
}

/* Translates aliases and clicks on the key help. False for an input that the screen does not
 * get. */
static bool filter_input(Ui *ui, Input *input) {
    if (input->pasted) return ui->loop.wants_text && input->key >= ' ' && input->key < KEY_CODE_UP;
    if (input->kind >= INPUT_DRAG && !ui->loop.wants_dragging) {
        if (!input->split_escape) return false;
        input->kind = INPUT_KEY;
    }
    if (input->key == REPLACEMENT_CHARACTER || input->key == KEY_CODE_ERASE_LINE ||
        input->key == KEY_CODE_ERASE_WORD)
        return ui->loop.wants_text;
    if (!ui->loop.wants_literal_keys &&
        settings_command(ui->options.settings, input->key) == NO_COMMAND)
        input->key = key_alias(input->key);
    for (int i = 0; input->kind == INPUT_CLICK && i < ui->frame.hot_spot_count; i++)
        if (rect_contains(ui->frame.hot_spots[i].rect, input->y, input->x))
            *input = (Input){.key = ui->frame.hot_spots[i].key};
    if (ui->notices.keys_left && ui->loop.started) ui->notices.keys_left--;
    if (input->key == KEY_CODE_INTERRUPT) ui->loop.quitting = true;
    else if (input->key == KEY_CODE_REDRAW) terminal_redraw();
    else if (input->key == KEY_CODE_SUSPEND) {
        ui->loop.suspend = ui->options.hosted ? SUSPEND_NONE : SUSPEND_REQUESTED;
        ui->loop.suspend_whole_job = true;
    } else return true;
    return false;
}

/* Returns the input for the screen, unless it answers an offer. The hook may then show other
 * screens, so this screen's state in the loop is put aside until it returns. */
static Input deliver(Ui *ui, Input input) {
    Loop *loop = &ui->loop;
    if (input.key != KEY_CODE_ACCEPT && input.key != KEY_CODE_DECLINE) return input;
    if (offer_deadline(ui) == NEVER) return (Input){.kind = INPUT_KEY};
    const Loop before = *loop;
    ui_set_offer(ui, "", 0);
    loop->hook = (PollHook){0};
    loop->wants_text = loop->wants_literal_keys = false;
    loop->news.answer(loop->news.context, input.key == KEY_CODE_ACCEPT);
    loop->hook = before.hook;
    loop->wants_text = before.wants_text;
    loop->wants_literal_keys = before.wants_literal_keys;
    return (Input){.kind = loop->quitting ? INPUT_QUIT : INPUT_TIMEOUT};
}

static int64_t idle_deadline(const Ui *ui) {
    return ui->options.idle_seconds ? ui->loop.last_key + (int64_t)1000 * ui->options.idle_seconds
                                    : NEVER;
}

Input ui_next_input(Ui *ui, Painter *paint, void *context, int64_t wake) {
    for (bool painted = false; !ui->loop.quitting;) {
        Input input;
        if (ui->loop.suspend == SUSPEND_NOW) {
            suspend(ui);
            painted = false;
            continue;
        }
        /* The screen gets a turn first, so that it can save. */
        if (ui->loop.suspend == SUSPEND_REQUESTED) {
            ui->loop.suspend = SUSPEND_NOW;
            return (Input){.kind = INPUT_TIMEOUT};
        }
        if (ui->loop.started && keyboard_take(ui->loop.keyboard, &input)) {
            if (filter_input(ui, &input)) return deliver(ui, input);
            painted = false;
        } else if (!painted) {
            /* More keys may have come, which go before the frame. A flood must not starve it,
             * though. */
            if (ui->loop.started && ui_now(ui) - ui->loop.burst_began < MAX_BURST_MS &&
                ui_wait(ui, 0))
                continue;
            paint_frame(ui, paint, context);
            ui->loop.started = true;
            painted = !ui->loop.must_repaint;
            run_poll_hook(ui);
        } else if (ui_now(ui) >= idle_deadline(ui)) {
            ui_add_exit_message(ui, IDLE_MESSAGE);
            ui->loop.quitting = true;
        } else {
            /* This is worked out after painting, since that frame may keep a slow link busy. */
            const int64_t due = wake == NEXT_FRAME ? next_frame(ui) : wake;
            if (ui_now(ui) >= due || poll_for_changes(ui)) return (Input){.kind = INPUT_TIMEOUT};
            const int64_t picture_due = !ui->link.picture_pending ? NEVER
                                        : ui->pictures.visible    ? picture_due_at(ui)
                                                                  : ui->link.free_at;
            const int64_t frame_due = MIN(picture_due, offer_deadline(ui));
            painted =
                !ui_wait(ui, MIN(MIN(due, frame_due), MIN(next_poll(ui), idle_deadline(ui)))) &&
                ui_now(ui) < frame_due;
            ui->loop.burst_began = ui_now(ui);
        }
    }
    return (Input){.kind = INPUT_QUIT};
}

void ui_paint_during_work(Ui *ui, Painter *paint, void *context) {
    /* Progress is shown now and then even while a slow link is busy. */
    if (ui_now(ui) >= MIN(next_frame(ui) + FRAME_MS, ui->loop.last_frame + PROGRESS_AFTER_MS)) {
        paint_frame(ui, paint, context);
        ui->loop.painted_inside = true;
    }
    ui_wait(ui, 0);
}
