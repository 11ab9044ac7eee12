/* Shows a finished race again, at its own pace or faster, and then its result. */
#include "copy.h"
#include "race_screen.h"

enum { MAX_SPEED = 16, SKIP_MS = 5000, LAST_LOOK_MS = 1000 };

typedef struct {
    RaceScreen screen;
    Race *race;
    int64_t length;
    int speed;
    bool paused;
} RaceReplay;

static bool is_over(const RaceReplay *replay) {
    return replay->screen.time >= replay->length;
}

static void paint(Ui *ui, void *context) {
    RaceReplay *replay = context;
    char text[32] = "";
    const KeyHelp after[] = {pause_help(true, false),
                             copy_help(ui, "copy code"),
                             {KEY_CODE_ESCAPE, NULL, "back"},
                             command_help(ui, COMMAND_QUIT, "quit")},
                  during[] = {pause_help(false, replay->paused),
                              seek_help(ui, "skip"),
                              SPEED_HELP,
                              {KEY_CODE_TAB, NULL, "follow"},
                              view_help(ui, replay->race->runners->game),
                              END_HELP,
                              {KEY_CODE_ESCAPE, NULL, "back"}};
    if (replay->paused || replay->speed > 1)
        PRINT(text, replay->paused ? "Paused" : "Speed ×%d", replay->speed);
    if (is_over(replay)) paint_result(&replay->screen, after, COUNT(after));
    else
        paint_race_as_spectator(&replay->screen,
                                (Footer){text, LOOK(STYLE_DIM), during, COUNT(during)});
}

static bool seek(RaceReplay *replay, int64_t time, Error *error) {
    const int64_t before = replay->screen.time;
    replay->screen.time = time = MAX(0, MIN(time, replay->length));
    if (time < before) race_rewind(replay->race);
    return race_advance(replay->race, (uint32_t)time, error) &&
           (time / 1000 == before / 1000 || race_rank(replay->race, error));
}

/* Returns the time to go on from. */
static int64_t handle_key(RaceReplay *replay, Input input, int64_t time) {
    Ui *ui = replay->screen.play.pane.screens->ui;
    const int command = ui_command(ui, &input);
    if (command == COMMAND_QUIT) ui_quit(ui);
    if (is_copy_key(ui, input))
        copy_code(replay->screen.play.pane.screens, replay->race->runners->game->board.code);
    switch (input.key) {
    case '+':
    case '=': replay->speed = MIN(2 * replay->speed, MAX_SPEED); return time;
    case '-': replay->speed = MAX(replay->speed / 2, 1); return time;
    case ' ':
        replay->paused = !is_over(replay) && !replay->paused;
        return is_over(replay) ? 0 : time;
    case KEY_CODE_END: return replay->length;
    case KEY_CODE_LEFT: return time - SKIP_MS;
    case KEY_CODE_RIGHT: return time + SKIP_MS;
    default: spectator_handle_key(&replay->screen, input, command); return time;
    }
}

static int64_t length_of(const RaceRecord *record) {
    int64_t last = 0;
    for (const Entrant *entrant = record->entrants; entrant < record->entrants + record->count;
         entrant++)
        if (entrant->run.count) last = MAX(last, entrant->run.actions[entrant->run.count - 1].time);
    return last + LAST_LOOK_MS;
}

void race_replay_screen(Screens *screens, const RaceRecord *record, int own_slot,
                        RaceSession *session) {
    Ui *ui = screens->ui;
    /* A session lends its own games, since a server has no memory for a second set. */
    Race stored = {0}, *race = session ? &session->race : &stored;
    RaceReplay replay = {
        .screen = {.play.pane.screens = screens, .race = race, .own_slot = own_slot},
        .race = race,
        .length = length_of(record),
        .speed = 1};
    Error error;
    race_screen_reset(&replay.screen);
    if (session) race_rewind(race);
    bool ok = session ? race_rank(race, &error)
                      : race_open(race, record, player_begin_work(screens->player), &error);
    while (ok && !ui_is_quitting(ui)) {
        const bool runs = !replay.paused && !is_over(&replay);
        const int64_t before = ui_now(ui);
        const Input input = ui_next_input(ui, paint, &replay, runs ? NEXT_FRAME : NEVER);
        if (input.key == KEY_CODE_ESCAPE || input.key == KEY_CODE_ENTER ||
            (session && race_session_phase(session) != RACE_RESULT))
            break;
        const int64_t time = replay.screen.time + runs * (ui_now(ui) - before) * replay.speed;
        ok = seek(&replay, input.kind == INPUT_KEY ? handle_key(&replay, input, time) : time,
                  &error);
    }
    /* The result shows the games as they ended. */
    if (ok && session && race_session_phase(session) == RACE_RESULT)
        ok = race_advance(race, UINT32_MAX, &error) && race_rank(race, &error);
    if (!ok) screens_report(screens, &error);
    race_close(&stored);
}
