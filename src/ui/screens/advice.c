/* The two bottom rows of a game in progress: a message, and the keys that are of use. */
#include "stage.h"

#include <mazeplay/engine/game/ways.h>
#include <mazeplay/modes/venture.h>

enum { HINT_WIDTH = 14 };

/* From above the hunter can be seen. */
void add_warning(const Stage *stage, char *text, size_t size, Look *look) {
    const Game *game = stage->match.game;
    const Sound sound = stage_is_inside(stage) ? game_listen(game) : (Sound){0};
    if (!sound.steps || game->now.outcome != PLAYING) return;
    print_more(text, size, "%sThe %s is near, %d step%s %s!", *text ? " " : "",
               board_hunter(&game->board)->kind->name, sound.steps, plural((uint64_t)sound.steps),
               bearing_words(stage_gaze(stage).facing, sound.way));
    *look = LOOK_WITH(STYLE_DANGER, BOLD);
}

void add_floor_advice(const Game *game, char *text, size_t size, Look *look) {
    const Maze *maze = &game->board.maze;
    const int goal_floor = maze_place(maze, maze->goals[0]).z;
    if (goal_floor == maze_place(maze, game->now.player).z) return;
    print_to(text, size, "The goal is on floor %d.", goal_floor + 1);
    *look = LOOK(STYLE_DIM);
}

static void paint_message(const Stage *stage, const Route *plan) {
    Ui *ui = stage->visit->ui;
    const Game *game = stage->match.game;
    char text[600] = "";
    Look look = LOOK_WITH(STYLE_DANGER, BOLD);
    if (game->now.outcome == CAUGHT || game->now.outcome == OUT_OF_TIME)
        PRINT(text, "%s Undo%s, or try again.", loss_words(game).text,
              game->now.outcome == CAUGHT ? "" : " to win some back");
    else if (game_is_hopeless(stage->match.game)) PRINT(text, HOPELESS_WORDS);
    else if ((plan || !game->now.steps) && hint_excuse(game, plan))
        PRINT(text, "%s", hint_excuse(game, plan));
    else look = LOOK(STYLE_PLAIN);
    if (!*text) PRINT(text, "%s", stage->remark);
    if (!*text && !game->now.steps) {
        if (stage->match.rival.ghost.count)
            PRINT(text, "Race the ghost ☺ of %s.", stage->match.rival.name);
        if (!plan && game_hint_ceiling(game) < MOST_STARS)
            PRINT_MORE(text, "%sYou have seen hints here: %s at most.", *text ? " " : "",
                       game_hint_ceiling(game) == 1 ? "one star" : "two stars");
    }
    if (!*text && !game->now.steps) PRINT(text, "%s", stage->match.course.level.text);
    add_warning(stage, text, sizeof text, &look);
    if (!*text) {
        bool ahead;
        PRINT(text, "%s", match_lead(&stage->match, &ahead).text);
        look = LOOK(ahead ? STYLE_HINT : STYLE_GHOST);
    }
    if (!*text) add_floor_advice(game, text, sizeof text, &look);
    put_message(ui, text, look);
}

/* PuTTY and the Linux console, for two, send no Shift with an arrow. */
KeyHelp running_help(const Ui *ui, bool wanted) {
    return ui_abilities(ui)->shifted_arrows ? (KeyHelp){0, "shift", wanted ? "runs" : NULL}
                                            : command_help(ui, COMMAND_RUN, wanted ? "runs" : NULL);
}

int paint_hint_word(const Stage *stage, const Route *plan) {
    Ui *ui = stage->visit->ui;
    const Rect window = ui_window(ui);
    const Direction way = plan->length ? (Direction)plan->moves[plan->length - 1] : WAIT;
    char text[40];
    PRINT(text, "Hint: %s", (stage->descent ? oracle_word : hint_word)(stage->match.game, plan));
    if (stage_is_inside(stage) && way < UP && window.columns >= (int)sizeof text)
        PRINT_MORE(text, ", %s", bearing_words(stage_gaze(stage).facing, way));
    return MAX(HINT_WIDTH, put_text(ui, window.rows - 1, window.columns > HINT_WIDTH,
                                    (int)sizeof text, text, LOOK_WITH(STYLE_HINT, BOLD)) +
                               2);
}

static void paint_keys(const Stage *stage, const Route *plan) {
    Ui *ui = stage->visit->ui;
    const Game *game = stage->match.game;
    const Maze *maze = &game->board.maze;
    const bool lost = game->now.outcome != PLAYING, hopeless = game_is_hopeless(stage->match.game),
               fresh = !lost && !hopeless && !plan;
    const bool up = !lost && maze_is_open(maze, game->now.player, UP),
               down = !lost && maze_is_open(maze, game->now.player, DOWN);
    const bool plain = !up && !down && !game->board.lively, inside = stage_is_inside(stage),
               whole = !inside && view_fits(&stage->view),
               other_view = fresh && !game->board.rules.of[RULE_FIRST_PERSON];
    const int x = plan && !lost && ui_window(ui).rows > 1 ? paint_hint_word(stage, plan) : 1;
    static const char *const next_hint[] = {"hint", "more", "more", "hide"};
    const KeyHelp keys[] = {
        command_help(ui, UP, up ? "go up" : NULL),
        command_help(ui, DOWN, down ? "go down" : NULL),
        command_help(ui, COMMAND_MAP, stage->map ? "close map" : NULL),
        {0, "arrows",
         fresh && (plain || !game->now.steps) ? (inside ? "walk, turn" : "move") : NULL},
        running_help(ui, fresh && plain && whole),
        command_help(ui, WAIT, !lost && game->board.lively ? "wait" : NULL),
        command_help(ui, COMMAND_HINT, lost ? NULL : next_hint[game->hint]),
        command_help(ui, COMMAND_UNDO, "undo"),
        command_help(ui, COMMAND_RESTART, lost || hopeless ? "try again" : NULL),
        command_help(ui, COMMAND_MAP,
                     !stage->map && !lost && (!whole || maze->floors > 1) ? "map" : NULL),
        command_help(ui, COMMAND_VIEW, other_view ? "view" : NULL),
        command_help(ui, COMMAND_HELP, "help"),
        command_help(ui, COMMAND_PAUSE, stage->visit->on_trial ? NULL : "menu"),
        command_help(ui, COMMAND_QUIT, stage->visit->on_trial ? "edit" : "quit")};
    put_keys(ui, x, keys, COUNT(keys));
}

void paint_advice(const Stage *stage, const Route *plan) {
    paint_message(stage, plan);
    paint_keys(stage, plan);
}
