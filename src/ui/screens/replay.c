/* Shows the replay of a game or a descent at its own pace. */
#include "copy.h"
#include "descent_screen.h"

#include <mazeplay/engine/game/checkpoint.h>

enum { MAX_SPEED = 64 };

typedef struct {
    BoardPane pane;
    Journal run;
    DescentReplay *descent;      /* NULL for a game */
    ReplayCheckpoint checkpoint; /* of a game */
    int64_t time;                /* in the run */
    int speed;
    bool paused;
    bool from_file; /* so there is no screen to go back to */
} Replay;

static size_t position_of(const Replay *replay) {
    return replay->descent ? replay->descent->position : replay->pane.board.game->journal.count;
}

static void paint(Ui *ui, void *context) {
    Replay *replay = context;
    const bool over = position_of(replay) == replay->run.count;
    const Game *game = replay->pane.board.game;
    Sentence text = replay->descent ? descent_caption(&replay->descent->descent) : (Sentence){""};
    const Look look =
        over ? LOOK_WITH(STYLE_GOAL, BOLD) : LOOK(*text.text ? STYLE_PLAIN : STYLE_DIM);
    pane_paint(&replay->pane, NULL);
    if (replay->descent && pane_has_two_top_rows(&replay->pane))
        paint_inventory(ui, &replay->descent->descent);
    if (!replay->descent && game->now.outcome == WON)
        PRINT(text.text, "Solved %s in %s", stars_label(game_stars(game)).text,
              time_label(game->time, true).text);
    if (!*text.text)
        PRINT(text.text,
              over             ? "The replay ends here."
              : replay->paused ? "Paused"
                               : "Speed ×%d",
              replay->speed);
    put_message(ui, text.text, look);
    const KeyHelp keys[] = {{KEY_CODE_ENTER, NULL, replay->descent ? NULL : "race it"},
                            {KEY_CODE_ESCAPE, NULL, replay->from_file ? NULL : "back"},
                            pause_help(over, replay->paused),
                            seek_help(ui, "step"),
                            SPEED_HELP,
                            END_HELP,
                            view_help(ui, game),
                            copy_help(ui, replay->descent ? NULL : "copy code"),
                            {'q', NULL, "quit"}};
    put_key_help(ui, 1, keys, COUNT(keys));
}

/* -1 if that action is no move, or is past the end. */
static int direction_at(const Replay *replay, size_t position) {
    return position < replay->run.count ? action_direction(replay->run.actions[position]) : -1;
}

static void show_depth(Replay *replay) {
    const BoardView depth = descent_board_view(&replay->descent->descent);
    replay->pane.board = depth;
    PRINT(replay->pane.board.title.text, "Replay · %s", depth.title.text);
}

static bool seek(Replay *replay, size_t position, Error *error) {
    BoardPane *pane = &replay->pane;
    const size_t from = position_of(replay);
    const bool stepped = position == from + 1 && direction_at(replay, from) >= 0;
    const uint32_t steps = pane->board.game->now.steps;
    const bool ok = replay->descent ? descent_replay_seek(replay->descent, position, error)
                                    : game_seek(pane->board.game, &replay->run, position,
                                                &replay->checkpoint, error);
    if (replay->descent) show_depth(replay);
    replay->time = position ? replay->run.actions[position - 1].time : 0;
    if (!ok || position == from) return ok;
    /* In a descent anything but a step may have led to another board. */
    if (replay->descent && !stepped) pane_reset(pane);
    /* The moves of a run have one time, and so are played together. */
    const bool ran = !replay->descent && position > from && direction_at(replay, from) >= 0 &&
                     replay->run.actions[from].time == replay->time &&
                     pane->board.game->now.steps == steps + (position - from);
    pane_animate_moves(pane, ran ? (uint32_t)(position - from) : stepped);
    pane_turn(pane, default_facing(pane->board.game), stepped);
    return true;
}

/* A run does not record turns, so in first person the view turns just before each step. */
static void turn_before_step(Replay *replay) {
    const size_t next = position_of(replay);
    const int way = direction_at(replay, next);
    if (way >= 0 && way < UP && way != (int)pane_facing(&replay->pane).facing &&
        replay->run.actions[next].time - replay->time <= (int64_t)2 * GLIDE_MS * replay->speed &&
        pane_next_frame(&replay->pane) == NEVER)
        pane_turn(&replay->pane, (Direction)way, false);
}

static bool advance(Replay *replay, int64_t elapsed, Error *error) {
    size_t position = position_of(replay);
    if (replay->paused || position == replay->run.count) return true;
    const int64_t time =
        MAX(replay->time, (int64_t)replay->run.actions[position].time - MAX_REPLAY_WAIT_MS) +
        elapsed * replay->speed;
    while (position < replay->run.count && replay->run.actions[position].time <= time) position++;
    const bool ok = position == position_of(replay) || seek(replay, position, error);
    replay->time = time;
    turn_before_step(replay);
    return ok;
}

static bool handle_key(Replay *replay, Input input, Error *error) {
    const size_t position = position_of(replay);
    if (settings_command(ui_settings(replay->pane.screens->ui), input.key) == COMMAND_VIEW)
        pane_toggle_view(&replay->pane);
    if (!replay->descent && is_copy_key(replay->pane.screens->ui, input))
        copy_code(replay->pane.screens, replay->pane.board.game->board.code);
    if (input.key == '+' || input.key == '=' || input.key == KEY_CODE_UP)
        replay->speed = MIN(2 * replay->speed, MAX_SPEED);
    if (input.key == '-' || input.key == KEY_CODE_DOWN) replay->speed = MAX(replay->speed / 2, 1);
    if (input.key == KEY_CODE_END) return seek(replay, replay->run.count, error);
    if (input.key == ' ' || input.key == 'p')
        replay->paused = position < replay->run.count && !replay->paused;
    if (input.key == ' ' && position == replay->run.count) return seek(replay, 0, error);
    if (input.key != KEY_CODE_LEFT && input.key != KEY_CODE_RIGHT) return true;
    replay->paused = true;
    return seek(replay, input.key == KEY_CODE_RIGHT ? position + 1 : position - (position > 0),
                error);
}

/* True if it was left with Enter. */
static bool run_replay(Replay *replay) {
    Ui *ui = replay->pane.screens->ui;
    Input input = {0};
    Error error;
    while (input.kind != INPUT_QUIT && input.key != KEY_CODE_ENTER && input.key != 'q' &&
           input.key != KEY_CODE_ESCAPE) {
        const int64_t before = ui_now(ui), frame_due = pane_next_frame(&replay->pane);
        const bool runs = !replay->paused && position_of(replay) < replay->run.count;
        input =
            ui_next_input(ui, paint, replay, runs && frame_due == NEVER ? NEXT_FRAME : frame_due);
        if (advance(replay, ui_now(ui) - before, &error) && handle_key(replay, input, &error))
            continue;
        ui_report_error(ui, &error);
        break;
    }
    if (input.key == 'q') ui_quit(ui);
    return input.key == KEY_CODE_ENTER;
}

bool show_game_replay(Screens *screens, Game *game, const BoardView *won, Journal *run) {
    const Board *board = &game->board;
    *run = game_take_journal(game);
    Replay replay = {.pane = {.screens = screens,
                              .board = {.game = game,
                                        .scenery = won ? won->scenery
                                                       : scenery_for(NO_SCENERY, &board->rules,
                                                                     board->maze.floors)}},
                     .run = *run,
                     .speed = 1,
                     .from_file = !won};
    ShortCode name;
    PRINT(replay.pane.board.title.text, "Replay of %s",
          !won              ? code_to_show(board, 0, &name)
          : won->level_name ? won->level_name
                            : won->title.text);
    const bool plays = run_replay(&replay);
    checkpoint_free(&replay.checkpoint);
    game_restart(game);
    return plays;
}

void descent_replay_screen(Screens *screens, const char *run) {
    DescentReplay descent;
    Error error;
    if (descent_replay_open(&descent, run, &error)) {
        Replay replay = {.pane = {.screens = screens, .wants_second_row = true},
                         .run = descent.timeline,
                         .descent = &descent,
                         .speed = 1};
        show_depth(&replay);
        pane_reset(&replay.pane);
        run_replay(&replay);
    } else ui_report_error(screens->ui, &error);
    descent_replay_close(&descent);
}
