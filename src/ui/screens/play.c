/* The one play loop on the screen: wait for a key, give the session a command, and let it tick. */
#include "look.h"

#include <mazeplay/modes/viewer.h>

#include <limits.h>
#include <stdlib.h>

static const ScreenMode *screen_for(const Session *session) {
    switch (session->type->kind) {
    case SESSION_GAME: break;
    case SESSION_DESCENT: return &DESCENT_SCREEN;
    case SESSION_RACE: return &RACE_SCREEN;
    }
    return &GAME_SCREEN;
}

static int64_t next_wake(const PlayScreen *play) {
    const int64_t frame = pane_next_frame(&play->pane), now = ui_now(play->pane.screens->ui),
                  wait = session_wait(play->session, now);
    if (frame != NEVER) return frame;
    if (play->pane.look.mode == LOOK_MAKING) return play->pane.look.next_move_at;
    return MIN(wait == NEVER ? NEVER : now + wait,
               play->mode->next_redraw ? play->mode->next_redraw(play) : NEVER);
}

static void handle_key(PlayScreen *play, Input input) {
    BoardPane *pane = &play->pane;
    Ui *ui = pane->screens->ui;
    int key_command = ui_command(ui, &input);
    Command command;
    if (play->told_idea) ui_dismiss_notice(ui);
    play->told_idea = key_command == COMMAND_IDEA;
    input.run |= play->runs_next;
    play->runs_next = key_command == COMMAND_RUN && !play->runs_next;
    PRINT(pane->message, "%s", play->runs_next ? "Run which way?" : "");
    if (key_command < COMMAND_NORTH || key_command > COMMAND_WEST)
        pane->question = (ArrowQuestion){0};
    if (pane->map_open && input.key == KEY_CODE_ESCAPE) key_command = COMMAND_MAP;
    session_pause(play->session, false, ui_now(ui));
    if (look_handle_key(play, input, key_command) ||
        play->mode->handle_key(play, input, key_command) || key_command == COMMAND_RUN ||
        pane_handle_view_key(pane, key_command))
        return;
    if (key_command == COMMAND_QUIT) {
        play_command(play, (Command){.kind = DO_LEAVE});
        ui_quit(ui);
    } else if (key_command == COMMAND_LOOK) look_begin(pane);
    else if (key_command == COMMAND_IDEA) ui_notify(ui, "%s", idea_text(pane->board.idea).text);
    else if (pane_key_to_command(pane, input, key_command, &command)) play_command(play, command);
    /* An arrow that has asked passes its run on to the answer. */
    else play->runs_next = input.run && pane->question.cell;
}

static void show_board(PlayScreen *play) {
    Ui *ui = play->pane.screens->ui;
    const Input input = ui_next_input(ui, play->mode->paint, play, next_wake(play));
    /* While it waited, another process may have ended the race and taken the board away. */
    play->pane.board = session_describe(play->session);
    if ((input.kind == INPUT_KEY || input.kind == INPUT_CLICK) && play->pane.board.game)
        handle_key(play, input);
}

static bool tick(PlayScreen *play, Error *error) {
    Session *session = play->session;
    Ui *ui = play->pane.screens->ui;
    const bool ok = session_tick(session, ui_now(ui), error);
    play->pane.board = session_describe(session);
    /* A tick moves the player only in a run that goes a step at a time. */
    if (session->events && play->pane.board.game) {
        PRINT(play->pane.message, "%s", session->message.text);
        pane_after_move(&play->pane, DO_RUN, session->events);
        play->pane.look.mode = LOOK_OFF;
    }
    if (ui_is_suspending(ui)) session_save(session);
    return ok;
}

static void mark_viewers(PlayScreen *play) {
    enum { WIDE_COLUMNS = 70 };
    Ui *ui = play->pane.screens->ui;
    char mark[16 + NAME_SIZE] = "";
    if (play->broadcast.viewers) PRINT(mark, "Watched");
    if (play->broadcast.viewers && ui_window(ui).columns >= WIDE_COLUMNS)
        PRINT_MORE(mark, " by %s", broadcast_viewers_text(&play->broadcast).text);
    play->mark_is_stale |= ui_set_mark(ui, mark);
}

static bool has_changed(void *context) {
    PlayScreen *play = context;
    Session *session = play->session;
    const bool stale = play->mark_is_stale;
    play->mark_is_stale = false;
    return (session->type->has_changed && session->type->has_changed(session)) || stale ||
           viewer_check_race(play->viewer);
}

/* This also sets how soon it is called again, since a menu may have changed the setting. */
static void send_moves(void *context) {
    PlayScreen *play = context;
    Session *session = play->session;
    if (session->type->send) session->type->send(session);
    broadcast_update(&play->broadcast);
    mark_viewers(play);
    const int period = session->type->has_changed ? SESSION_POLL_MS
                       : broadcast_is_allowed(&play->broadcast) || play->mark_is_stale
                           ? BROADCAST_POLL_MS
                           : INT_MAX;
    ui_set_poll_hook(play->pane.screens->ui, (PollHook){send_moves, has_changed, play, period});
}

static bool run_session(PlayScreen *play, Error *error) {
    Ui *ui = play->pane.screens->ui;
    bool ok = true;
    play->pane.board = session_describe(play->session);
    pane_reset(&play->pane);
    play->mode->begin(play);
    ui_set_poll_hook(ui, (PollHook){send_moves, has_changed, play, SESSION_POLL_MS});
    while (ok && !play->leaving && !ui_is_quitting(ui) && !viewer_check_race(play->viewer)) {
        if (!play->mode->show_other_screen(play) && !look_make_move(play)) show_board(play);
        ok = tick(play, error);
    }
    ui_set_poll_hook(ui, (PollHook){0});
    broadcast_end(&play->broadcast);
    ui_set_mark(ui, "");
    ui_set_literal_keys(ui, false);
    return ok;
}

bool play_screens(Screens *screens, const StartRequest *start) {
    Error error;
    Session *session = session_open(screens->player, start, &error);
    const ScreenMode *mode = session ? screen_for(session) : NULL;
    PlayScreen *play = mode ? allocate(1, mode->size, &error) : NULL;
    const bool opened = play;
    if (opened)
        *play = (PlayScreen){.pane = {.screens = screens, .takes_moves = true},
                             .session = session,
                             .mode = mode,
                             .broadcast.session = session,
                             .viewer = start->viewer};
    if (!opened || !run_session(play, &error)) ui_report_error(screens->ui, &error);
    free(play);
    session_close(session);
    return opened;
}

void replay_screen(Screens *screens, Game *game) {
    Journal run;
    if (show_game_replay(screens, game, NULL, &run))
        play_screens(screens, &(StartRequest){.game = game, .ghost_run = &run});
    else {
        game_free(game);
        ui_quit(screens->ui);
    }
    journal_free(&run);
}
