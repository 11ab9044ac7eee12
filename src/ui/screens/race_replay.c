/* Shows a finished race again, at its own pace or faster, and then its result. */
#include "race_screen.h"

enum { FASTEST = 16, SKIP_MS = 5000, LAST_LOOK_MS = 1000 };

typedef struct {
    RaceScreen arena;
    Race race;
    int64_t length;
    int speed;
    bool paused;
} Rerun;

static bool is_over(const Rerun *rerun) {
    return rerun->arena.time >= rerun->length;
}

static void paint(Ui *ui, void *context) {
    Rerun *rerun = context;
    char text[32] = "";
    const KeyHelp after[] = {pause_help(true, false),
                             {KEY_CODE_ESCAPE, NULL, "back"},
                             command_help(ui, COMMAND_QUIT, "quit")},
                  during[] = {pause_help(false, rerun->paused),
                              seek_help(ui, "skip"),
                              SPEED_HELP,
                              {KEY_CODE_TAB, NULL, "follow"},
                              command_help(ui, COMMAND_VIEW, "view"),
                              {'e', NULL, "end"},
                              {KEY_CODE_ESCAPE, NULL, "back"}};
    if (rerun->paused || rerun->speed > 1)
        PRINT(text, rerun->paused ? "Paused" : "Speed ×%d", rerun->speed);
    if (is_over(rerun)) paint_result(&rerun->arena, after, COUNT(after));
    else
        paint_race_as_spectator(&rerun->arena,
                                (Footer){text, LOOK(STYLE_DIM), during, COUNT(during)});
}

static bool seek(Rerun *rerun, int64_t time, Error *error) {
    const int64_t before = rerun->arena.time;
    rerun->arena.time = time = MAX(0, MIN(time, rerun->length));
    if (time < before) race_rewind(&rerun->race);
    return race_advance(&rerun->race, (uint32_t)time, error) &&
           (time / 1000 == before / 1000 || race_rank(&rerun->race, error));
}

/* Returns the time to go on from. */
static int64_t respond(Rerun *rerun, Input input, int64_t time) {
    Ui *ui = rerun->arena.pane.screens->ui;
    const int command = ui_command(ui, &input);
    if (command == COMMAND_QUIT) ui_quit(ui);
    switch (input.key) {
    case '+':
    case '=': rerun->speed = MIN(2 * rerun->speed, FASTEST); return time;
    case '-': rerun->speed = MAX(rerun->speed / 2, 1); return time;
    case ' ': rerun->paused = !is_over(rerun) && !rerun->paused; return is_over(rerun) ? 0 : time;
    case 'e':
    case KEY_CODE_END: return rerun->length;
    case KEY_CODE_LEFT: return time - SKIP_MS;
    case KEY_CODE_RIGHT: return time + SKIP_MS;
    default: spectator_handle_key(&rerun->arena, input, command); return time;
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
                        const RaceSession *session) {
    Ui *ui = screens->ui;
    Rerun rerun = {.arena = {.pane.screens = screens, .race = &rerun.race, .own_slot = own_slot},
                   .length = length_of(record),
                   .speed = 1};
    Error error;
    race_screen_reset(&rerun.arena);
    bool ok = race_open(&rerun.race, record, player_begin_work(screens->player), &error);
    while (ok && !ui_is_quitting(ui)) {
        const bool runs = !rerun.paused && !is_over(&rerun);
        const int64_t before = ui_now(ui);
        const Input input = ui_next_input(ui, paint, &rerun, runs ? NEXT_FRAME : NEVER);
        if (input.key == KEY_CODE_ESCAPE || input.key == KEY_CODE_ENTER ||
            (session && race_session_phase(session) != RACE_RESULT))
            break;
        const int64_t time = rerun.arena.time + runs * (ui_now(ui) - before) * rerun.speed;
        ok = seek(&rerun, input.kind == INPUT_KEY ? respond(&rerun, input, time) : time, &error);
    }
    if (!ok) screens_report(screens, &error);
    race_close(&rerun.race);
}
