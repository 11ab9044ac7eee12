/* The two bottom rows of a game in progress: a message, and the keys that are of use. */
#include "pane.h"

#include <mazeplay/engine/game/surroundings.h>
#include <mazeplay/modes/descent.h>

enum { HINT_WIDTH = 14 };

/* From above the hunter can be seen. */
void add_warning(const BoardPane *pane, char *text, size_t size, Look *look) {
    const Game *game = pane->match.game;
    const HunterSound sound =
        pane_is_first_person(pane) ? game_hear_hunter(game) : (HunterSound){0};
    if (!sound.steps || game->now.outcome != PLAYING) return;
    print_more(text, size, "%sThe %s is near, %d step%s %s!", *text ? " " : "",
               board_hunter(&game->board)->kind->name, sound.steps, plural((uint64_t)sound.steps),
               relative_direction_name(pane_facing(pane).facing, sound.direction));
    *look = LOOK_WITH(STYLE_DANGER, BOLD);
}

void add_floor_advice(const Game *game, char *text, size_t size, Look *look) {
    const Maze *maze = &game->board.maze;
    const int goal_floor = maze_place(maze, maze->goals[0]).z;
    if (goal_floor == maze_place(maze, game->now.player).z) return;
    print_to(text, size, "The goal is on floor %d.", goal_floor + 1);
    *look = LOOK(STYLE_DIM);
}

static void paint_message(const BoardPane *pane, const Route *plan) {
    Ui *ui = pane->screens->ui;
    const Game *game = pane->match.game;
    char text[600] = "";
    Look look = LOOK_WITH(STYLE_DANGER, BOLD);
    if (game->now.outcome == CAUGHT || game->now.outcome == OUT_OF_TIME)
        PRINT(text, "%s Undo%s, or try again.", loss_text(game).text,
              game->now.outcome == CAUGHT ? "" : " to win some back");
    else if (game_is_hopeless(pane->match.game)) PRINT(text, HOPELESS_TEXT);
    else if ((plan || !game->now.steps) && no_hint_reason(game, plan))
        PRINT(text, "%s", no_hint_reason(game, plan));
    else look = LOOK(STYLE_PLAIN);
    if (!*text) PRINT(text, "%s", pane->message);
    if (!*text && !game->now.steps) {
        if (pane->match.ghost_race.ghost.count)
            PRINT(text, "Race the ghost ☺ of %s.", pane->match.ghost_race.name);
        if (!plan && game_max_stars(game) < MAX_STARS)
            PRINT_MORE(text, "%sYou have seen hints here: %s at most.", *text ? " " : "",
                       game_max_stars(game) == 1 ? "one star" : "two stars");
    }
    if (!*text && !game->now.steps) PRINT(text, "%s", pane->match.source.level.text);
    add_warning(pane, text, sizeof text, &look);
    if (!*text) {
        bool ahead;
        PRINT(text, "%s", ghost_lead_text(&pane->match, &ahead).text);
        look = LOOK(ahead ? STYLE_HINT : STYLE_GHOST);
    }
    if (!*text) add_floor_advice(game, text, sizeof text, &look);
    put_message(ui, text, look);
}

/* PuTTY and the Linux console, for two, send no Shift with an arrow. */
KeyHelp running_help(const Ui *ui, bool wanted) {
    return ui_capabilities(ui)->shifted_arrows
               ? (KeyHelp){0, "shift", wanted ? "runs" : NULL}
               : command_help(ui, COMMAND_RUN, wanted ? "runs" : NULL);
}

int paint_hint_word(const BoardPane *pane, const Route *plan) {
    Ui *ui = pane->screens->ui;
    const Rect window = ui_window(ui);
    const Direction way = plan->length ? (Direction)plan->moves[plan->length - 1] : WAIT;
    char text[40];
    PRINT(text, "Hint: %s", (pane->descent ? oracle_word : hint_word)(pane->match.game, plan));
    if (pane_is_first_person(pane) && way < UP && window.columns >= (int)sizeof text)
        PRINT_MORE(text, ", %s", relative_direction_name(pane_facing(pane).facing, way));
    return MAX(HINT_WIDTH, put_text(ui, window.rows - 1, window.columns > HINT_WIDTH,
                                    (int)sizeof text, text, LOOK_WITH(STYLE_HINT, BOLD)) +
                               2);
}

static void paint_keys(const BoardPane *pane, const Route *plan) {
    Ui *ui = pane->screens->ui;
    const Game *game = pane->match.game;
    const Maze *maze = &game->board.maze;
    const bool lost = game->now.outcome != PLAYING, hopeless = game_is_hopeless(pane->match.game),
               fresh = !lost && !hopeless && !plan;
    const bool up = !lost && maze_is_open(maze, game->now.player, UP),
               down = !lost && maze_is_open(maze, game->now.player, DOWN);
    const bool plain = !up && !down && !game->board.dynamic, inside = pane_is_first_person(pane),
               whole = !inside && view_fits(&pane->view),
               other_view = fresh && !game->board.rules.strength[RULE_FIRST_PERSON];
    const int x = plan && !lost && ui_window(ui).rows > 1 ? paint_hint_word(pane, plan) : 1;
    static const char *const next_hint[] = {"hint", "more", "more", "hide"};
    const KeyHelp keys[] = {
        command_help(ui, UP, up ? "go up" : NULL),
        command_help(ui, DOWN, down ? "go down" : NULL),
        command_help(ui, COMMAND_MAP, pane->map_open ? "close map" : NULL),
        {0, "arrows",
         fresh && (plain || !game->now.steps) ? (inside ? "walk, turn" : "move") : NULL},
        running_help(ui, fresh && plain && whole),
        command_help(ui, WAIT, !lost && game->board.dynamic ? "wait" : NULL),
        command_help(ui, COMMAND_HINT, lost ? NULL : next_hint[game->hint]),
        command_help(ui, COMMAND_UNDO, "undo"),
        command_help(ui, COMMAND_RESTART, lost || hopeless ? "try again" : NULL),
        command_help(ui, COMMAND_MAP,
                     !pane->map_open && !lost && (!whole || maze->floors > 1) ? "map" : NULL),
        command_help(ui, COMMAND_VIEW, other_view ? "view" : NULL),
        command_help(ui, COMMAND_HELP, "help"),
        command_help(ui, COMMAND_PAUSE, pane->screens->playtest ? NULL : "menu"),
        command_help(ui, COMMAND_QUIT, pane->screens->playtest ? "edit" : "quit")};
    put_key_help(ui, x, keys, COUNT(keys));
}

void paint_advice(const BoardPane *pane, const Route *plan) {
    paint_message(pane, plan);
    paint_keys(pane, plan);
}
