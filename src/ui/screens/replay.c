/* Shows a recorded run at its own pace. */
#include "pane.h"

#include <mazeplay/engine/game/checkpoint.h>

enum { FASTEST = 64 };

typedef struct {
    BoardPane stage;
    Journal run;
    ReplayCheckpoint bookmark;
    int64_t time; /* in the run */
    int speed;
    bool paused;
} Replay;

static size_t position_of(const Replay *replay) {
    return replay->stage.match.game->journal.count;
}

static void paint(Ui *ui, void *context) {
    Replay *replay = context;
    const bool over = position_of(replay) == replay->run.count;
    const Game *game = replay->stage.match.game;
    char text[96];
    play_paint_maze(&replay->stage, NULL);
    if (game->now.outcome == WON)
        PRINT(text, "Solved %s in %s", stars_label(game_stars(game)).text,
              time_label(game->time, true).text);
    else
        PRINT(text,
              over             ? "The recording ends here."
              : replay->paused ? "Paused"
                               : "Speed ×%d",
              replay->speed);
    put_message(ui, text, over ? LOOK_WITH(STYLE_GOAL, BOLD) : LOOK(STYLE_DIM));
    const KeyHelp keys[] = {
        {KEY_CODE_ENTER, NULL, "race it"},
        pause_help(over, replay->paused),
        seek_help(ui, "step"),
        SPEED_HELP,
        {'e', NULL, "end"},
        command_help(ui, COMMAND_VIEW,
                     game->board.rules.strength[RULE_FIRST_PERSON] ? NULL : "view"),
        {'q', NULL, "quit"}};
    put_key_help(ui, 1, keys, COUNT(keys));
}

/* -1 if that action is no move, or is past the end. */
static int way_of(const Replay *replay, size_t position) {
    return position < replay->run.count ? action_direction(replay->run.actions[position]) : -1;
}

static bool seek(Replay *replay, size_t position, Error *error) {
    BoardPane *pane = &replay->stage;
    Game *game = pane->match.game;
    const size_t from = position_of(replay);
    const bool stepped = position == from + 1 && way_of(replay, from) >= 0;
    if (!game_seek(game, &replay->run, position, &replay->bookmark, error)) return false;
    replay->time = game->time;
    if (position == from) return true;
    pane_animate_move(pane, stepped);
    pane_turn(pane, default_facing(game), stepped);
    return true;
}

/* A run holds no turns, so the eye turns just before each step that needs it. */
static void look_ahead(Replay *replay) {
    const size_t next = position_of(replay);
    const int way = way_of(replay, next);
    if (way >= 0 && way < UP && way != (int)pane_facing(&replay->stage).facing &&
        replay->run.actions[next].time - replay->time <= (int64_t)2 * GLIDE_MS * replay->speed &&
        pane_next_frame(&replay->stage) == NEVER)
        pane_turn(&replay->stage, (Direction)way, false);
}

static bool advance(Replay *replay, int64_t elapsed, Error *error) {
    size_t position = position_of(replay);
    if (replay->paused || position == replay->run.count) return true;
    const int64_t time =
        MAX(replay->time, (int64_t)replay->run.actions[position].time - MAX_REPLAY_WAIT_MS) +
        elapsed * replay->speed;
    while (position < replay->run.count && replay->run.actions[position].time <= time) position++;
    const bool ok = seek(replay, position, error);
    replay->time = time;
    look_ahead(replay);
    return ok;
}

static bool respond(Replay *replay, Input input, Error *error) {
    const size_t position = position_of(replay);
    if (settings_command(ui_settings(replay->stage.screens->ui), input.key) == COMMAND_VIEW)
        pane_toggle_view(&replay->stage);
    if (input.key == '+' || input.key == '=' || input.key == KEY_CODE_UP)
        replay->speed = MIN(2 * replay->speed, FASTEST);
    if (input.key == '-' || input.key == KEY_CODE_DOWN) replay->speed = MAX(replay->speed / 2, 1);
    if (input.key == 'e' || input.key == KEY_CODE_END)
        return seek(replay, replay->run.count, error);
    if (input.key == ' ') replay->paused = position < replay->run.count && !replay->paused;
    if (input.key == ' ' && position == replay->run.count) return seek(replay, 0, error);
    if (input.key != KEY_CODE_LEFT && input.key != KEY_CODE_RIGHT) return true;
    replay->paused = true;
    return seek(replay, input.key == KEY_CODE_RIGHT ? position + 1 : position - (position > 0),
                error);
}

void replay_screen(Screens *screens, Game *game) {
    Ui *ui = screens->ui;
    Replay replay = {.stage = {.screens = screens, .match.game = game},
                     .run = game_take_journal(game),
                     .speed = 1};
    Input input = {0};
    Error error;
    ShortCode name;
    PRINT(replay.stage.match.mode_info.title, "Replay of %s", code_to_show(&game->board, 0, &name));
    for (bool ok = true; ok && input.kind != INPUT_QUIT && input.key != KEY_CODE_ENTER &&
                         input.key != 'q' && input.key != KEY_CODE_ESCAPE;) {
        const int64_t before = ui_now(ui);
        const bool runs = !replay.paused && position_of(&replay) < replay.run.count;
        const int64_t frame_due = pane_next_frame(&replay.stage);
        input =
            ui_next_input(ui, paint, &replay, runs && frame_due == NEVER ? NEXT_FRAME : frame_due);
        ok = advance(&replay, ui_now(ui) - before, &error) && respond(&replay, input, &error);
        if (!ok) ui_report_error(ui, &error);
    }
    checkpoint_free(&replay.bookmark);
    game_restart(game);
    if (input.key == KEY_CODE_ENTER)
        play_screens(screens, &(StartRequest){.game = game, .ghost_run = &replay.run});
    else {
        game_free(game);
        ui_quit(ui);
    }
    journal_free(&replay.run);
}
