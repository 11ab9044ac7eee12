/* Which screen a room shows, for as long as the player stays in it. */
#include "race_screen.h"

/* A rival's move shows within this and a frame. Each look that finds one costs a frame. */
enum { LOOK_MS = 60 };

static void tell(void *session) {
    race_session_send(session);
}

static bool has_news(void *session) {
    return race_session_has_changed(session);
}

static void paint_own_result(Ui *ui, void *context) {
    RaceScreen *screen = context;
    const RaceRoom *room = &screen->session->room;
    const bool in_cup = room->settings.track == CUP_TRACKS && room->cup_races < CUP_RACES;
    const KeyHelp keys[] = {{KEY_CODE_ENTER, NULL,
                             screen->session->request.spectating     ? "go on"
                             : in_cup || screen->own_slot == NO_SLOT ? "next race"
                                                                     : "rematch"},
                            {'r', NULL, "replay"},
                            chat_key_help(screen),
                            {KEY_CODE_ESCAPE, NULL, room->is_public ? "leave" : "lobby"},
                            command_help(ui, COMMAND_QUIT, "quit")};
    paint_result(screen, keys, COUNT(keys));
    chat_paint(screen);
}

static bool result_turn(RaceScreen *screen) {
    Screens *screens = screen->pane.screens;
    RaceSession *session = screen->session;
    Input input = ui_next_input(screens->ui, paint_own_result, screen, NEVER);
    Error error;
    if (input.kind != INPUT_KEY || chat_handle_key(screen, input)) return true;
    const bool again = input.key == KEY_CODE_ENTER || input.key == ' ',
               back = input.key == KEY_CODE_ESCAPE;
    if (ui_command(screens->ui, &input) == COMMAND_QUIT) ui_quit(screens->ui);
    else if (input.key == 'r')
        race_replay_screen(screens, &session->room.record, screen->own_slot, session);
    if (back && session->room.is_public) return false;
    if ((!again && !back) || race_session_next(session, again, &error)) return true;
    screens_report(screens, &error);
    return false;
}

static bool take_turn(RaceScreen *screen, RacePhase phase) {
    switch (phase) {
    case RACE_COUNTDOWN: return countdown_turn(screen);
    case RACE_RUNNING: return racing_turn(screen);
    case RACE_WATCHING: return watching_turn(screen);
    case RACE_RESULT: return result_turn(screen);
    default: return lobby_turn(screen);
    }
}

void race_screens(Screens *screens, const RaceRequest *request) {
    Ui *ui = screens->ui;
    RaceSession session;
    RaceScreen screen = {.pane.screens = screens, .race = &session.race, .session = &session};
    Error error;
    bool ok = race_session_open(&session, screens->player, request, &error), stays = true;
    ui_set_poll_hook(ui, (PollHook){tell, has_news, &session, LOOK_MS});
    for (RacePhase shown = RACE_NO_ROOM; ok && stays && !ui_is_quitting(ui);) {
        if (race_session_phase(&session) != shown) {
            race_screen_reset(&screen);
            ui_set_literal_keys(ui, false);
        }
        screen.own_slot = session.own_slot;
        screen.time = race_session_time(&session);
        stays = take_turn(&screen, shown = race_session_phase(&session));
        ok = race_session_update(&session, &error);
    }
    ui_set_poll_hook(ui, (PollHook){0});
    ui_set_literal_keys(ui, false);
    if (!ok) screens_report(screens, &error);
    race_session_close(&session);
}
