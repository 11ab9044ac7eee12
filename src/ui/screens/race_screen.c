/* What a race adds to the play loop: the screen of each phase, and the keys of a racer. */
#include "race_screen.h"
#include "copy.h"

#include <mazeplay/ui/term/bell.h>

static void show_watching(RaceScreen *screen) {
    Ui *ui = screen->play.pane.screens->ui;
    Input input = ui_next_input(ui, paint_watching, screen, NEVER);
    if (input.kind != INPUT_KEY || chat_handle_key(screen, input)) return;
    const int command = ui_command(ui, &input);
    /* The key that won is often still held. */
    const bool still_held = screen->own_slot != NO_SLOT && ui_arrow(ui, input) != NO_ARROW;
    if (command == COMMAND_QUIT) ui_quit(ui);
    const bool late = race_session_is_latecomer(screen->session);
    if (late && input.key == KEY_CODE_ENTER) race_session_set_ready(screen->session, true);
    else if (late && command == COMMAND_NEW && screen->session->room.is_public)
        screen->play.leaving = !play_command(&screen->play, (Command){.kind = DO_START});
    else if (!still_held && !spectator_handle_key(screen, input, command))
        screen->play.leaving = input.key == KEY_CODE_ESCAPE;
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
                            copy_help(ui, "copy code"),
                            chat_key_help(screen),
                            {KEY_CODE_ESCAPE, NULL, room->is_public ? "leave" : "lobby"},
                            command_help(ui, COMMAND_HELP, "help"),
                            command_help(ui, COMMAND_QUIT, "quit")};
    paint_result(screen, keys, COUNT(keys));
    chat_paint(screen);
}

static void show_result_help(Ui *ui) {
    Text text = {0};
    text_add(&text, "#The result\n"
                    "a line in a maze\twhere that racer went\n"
                    "out\tdid not finish; two who did not have drawn with each other\n"
                    "Par\tthe fewest steps to the goal\n"
                    "rating\trises if you do better than the ratings expected, and falls if worse\n"
                    "too fast\tfaster than a person can type, and so not rated\n");
    show_pager(ui, "Help", &text);
    text_free(&text);
}

static void show_result(RaceScreen *screen) {
    PlayScreen *play = &screen->play;
    Screens *screens = play->pane.screens;
    RaceSession *session = screen->session;
    Input input = ui_next_input(screens->ui, paint_own_result, screen, NEVER);
    Error error;
    if (input.kind != INPUT_KEY || chat_handle_key(screen, input)) return;
    const int command = ui_command(screens->ui, &input);
    if (command == COMMAND_QUIT) ui_quit(screens->ui);
    else if (command == COMMAND_HELP) show_result_help(screens->ui);
    else if (is_copy_key(screens->ui, input))
        copy_code(screens, screen->race->runners->game->board.code);
    else if (input.key == 'r')
        race_replay_screen(screens, &session->room.record, screen->own_slot, session);
    if (input.key == KEY_CODE_ENTER || input.key == ' ')
        play->leaving = !play_command(play, (Command){.kind = DO_NEXT});
    if (input.key != KEY_CODE_ESCAPE) return;
    if (session->room.is_public) play->leaving = true;
    else if (!race_session_dismiss_result(session, &error)) {
        screens_report(screens, &error);
        play->leaving = true;
    }
}

static void begin(PlayScreen *play) {
    RaceScreen *screen = (RaceScreen *)play;
    screen->session = (RaceSession *)play->session;
    screen->race = &screen->session->race;
}

static void note_who_gave_up(RaceScreen *screen) {
    enum { NEWS_MS = 5000 };
    _Static_assert(RACE_SLOTS <= 32, "each slot has a bit");
    const RaceRecord *record = screen->race->record;
    for (int slot = 0; slot < record->count; slot++) {
        if (!record->entrants[slot].gave_up || slot == screen->own_slot ||
            screen->gave_up >> slot & 1)
            continue;
        screen->gave_up |= UINT32_C(1) << slot;
        PRINT(screen->news.text, "%s gave up.", record->entrants[slot].racer.name);
        screen->news_until = ui_now(screen->play.pane.screens->ui) + NEWS_MS;
    }
}

static bool show_other_screen(PlayScreen *play) {
    RaceScreen *screen = (RaceScreen *)play;
    const RacePhase phase = race_session_phase(screen->session);
    if (phase != screen->shown_phase) {
        race_screen_reset(screen);
        play->runs_next = false;
        ui_set_literal_keys(play->pane.screens->ui, false);
    }
    if (race_session_take_bell(screen->session)) ring_bell();
    screen->shown_phase = phase;
    screen->own_slot = screen->session->own_slot;
    screen->time = race_session_time(screen->session);
    if (phase == RACE_RUNNING || phase == RACE_WATCHING) note_who_gave_up(screen);
    else screen->gave_up = 0;
    if (phase == RACE_RUNNING) return false;
    if (phase == RACE_COUNTDOWN) show_countdown(screen);
    else if (phase == RACE_WATCHING) show_watching(screen);
    else if (phase == RACE_RESULT) show_result(screen);
    else show_lobby(screen);
    return true;
}

static const char *refusal_of(int key_command) {
    switch (key_command) {
    case COMMAND_HINT: return NO_RACE_HINTS_TEXT;
    case COMMAND_PAUSE: return "A race has no pause.";
    case COMMAND_HELP: return "Be the first at the goal. The rest of the help can wait.";
    case COMMAND_NEW:
    case COMMAND_RESTART: return NO_RACE_RESTART_TEXT;
    default: return NULL;
    }
}

static bool handle_key(PlayScreen *play, Input input, int key_command) {
    RaceScreen *screen = (RaceScreen *)play;
    const bool giving_up = screen->asking == ASKING_TO_GIVE_UP;
    if (race_session_phase(screen->session) != RACE_RUNNING || chat_handle_key(screen, input))
        return true;
    screen->asking = ASKING_NOTHING;
    if (giving_up && input.key == 'y') play_command(play, (Command){.kind = DO_GIVE_UP});
    else if (input.key == KEY_CODE_ESCAPE && key_command != COMMAND_MAP)
        screen->asking = giving_up ? ASKING_NOTHING : ASKING_TO_GIVE_UP;
    else if (refusal_of(key_command)) PRINT(play->pane.message, "%s", refusal_of(key_command));
    else return false;
    return true;
}

const ScreenMode RACE_SCREEN = {.size = sizeof(RaceScreen),
                                .show_other_screen = show_other_screen,
                                .paint = paint_racing,
                                .handle_key = handle_key,
                                .begin = begin};
