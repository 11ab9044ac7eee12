/* The two bottom rows of a game in progress: a message, and the keys that are of use. */
#include "game_screen.h"
#include "look.h"

static void paint_message(const BoardPane *pane, const GameSession *session, const Route *plan) {
    Ui *ui = pane->screens->ui;
    const Game *game = pane->board.game;
    char text[600] = "";
    Look look = LOOK_WITH(STYLE_DANGER, BOLD);
    if (game->now.outcome == CAUGHT || game->now.outcome == OUT_OF_TIME)
        PRINT(text, "%s Undo%s, or try again.", loss_text(game).text,
              game->now.outcome == CAUGHT ? "" : " to win some back");
    else if (game_should_warn_hopeless(pane->board.game)) PRINT(text, HOPELESS_TEXT);
    else if ((plan || !game->now.steps) && no_hint_reason(game, plan))
        PRINT(text, "%s", no_hint_reason(game, plan));
    else look = LOOK(STYLE_PLAIN);
    if (!*text) PRINT(text, "%s", pane->message);
    if (!*text && !game->now.steps) {
        if (session->ghost_race.ghost.count)
            PRINT(text, "Race the ghost ☺ of %s.", session->ghost_race.name);
        if (!plan && game_max_stars(game) < MAX_STARS)
            PRINT_MORE(text, "%sYou have seen hints here: %s at most.", *text ? " " : "",
                       game_max_stars(game) == 1 ? "one star" : "two stars");
    }
    if (!*text && !game->now.steps) PRINT(text, "%s", session->source.level.text);
    if (!*text && plan) PRINT(text, "%s", hint_cost_text(game));
    add_hunter_warning(pane, text, sizeof text, &look);
    if (!*text && pane_shows_time(pane)) {
        bool ahead;
        PRINT(text, "%s", ghost_lead_text(session, &ahead).text);
        look = LOOK(ahead ? STYLE_HINT : STYLE_GHOST);
    }
    if (!*text) add_floor_advice(game, text, sizeof text, &look);
    put_message(ui, text, look);
}

static void paint_keys(const BoardPane *pane, const Route *plan) {
    Ui *ui = pane->screens->ui;
    const Game *game = pane->board.game;
    const Maze *maze = &game->board.maze;
    const bool lost = game->now.outcome != PLAYING,
               hopeless = game_should_warn_hopeless(pane->board.game),
               fresh = !lost && !hopeless && !plan;
    const bool up = !lost && maze_has_stairs(maze, game->now.player, UP),
               down = !lost && maze_has_stairs(maze, game->now.player, DOWN);
    const bool has_pieces = game->board.pieces.count,
               plain = !up && !down && !game->board.dynamic && !has_pieces,
               first_person = pane_is_first_person(pane),
               whole = !first_person && view_fits(&pane->view),
               other_view = fresh && maze_is_square(maze) && !game->board.puzzle &&
                            !game->board.rules.strength[RULE_FIRST_PERSON];
    const int x = plan && !lost && ui_window(ui).rows > 1 ? paint_hint_word(pane, plan) : 1;
    static const char *const next_hint[] = {"hint", "more", "more", "hide"};
    char hint[32];
    PRINT(hint, "%s%s", next_hint[game->hint],
          game_hint_cost(game, (game->hint + 1) % HINT_MODES) ? " costs ★" : "");
    const KeyHelp keys[] = {
        command_help(ui, UP, up ? "go up" : NULL),
        command_help(ui, DOWN, down ? "go down" : NULL),
        command_help(ui, COMMAND_MAP, pane->map_open ? "close map" : NULL),
        {0, "arrows",
         fresh && (plain || !game->now.steps) ? (first_person ? "walk, turn" : "move") : NULL},
        command_help(ui, WAIT, !lost && game->board.dynamic ? "wait" : NULL),
        command_help(ui, COMMAND_LOOK, has_pieces && !lost && !plan ? "look" : NULL),
        command_help(ui, COMMAND_IDEA, has_idea(&pane->board) && !plan ? "idea" : NULL),
        command_help(ui, COMMAND_HINT, lost ? NULL : hint),
        command_help(ui, COMMAND_UNDO, "undo"),
        command_help(ui, COMMAND_REDO, game->redoable && !lost ? "redo" : NULL),
        command_help(ui, COMMAND_RESTART, lost || hopeless ? "try again" : NULL),
        command_help(ui, COMMAND_HELP, "help"),
        command_help(ui, COMMAND_PAUSE, pane->screens->playtest ? NULL : "menu"),
        command_help(ui, COMMAND_MAP,
                     !pane->map_open && !lost && (!whole || maze->floors > 1) ? "map" : NULL),
        command_help(ui, COMMAND_VIEW, other_view ? "view" : NULL),
        running_help(ui, fresh && plain && whole),
        command_help(ui, COMMAND_QUIT, pane->screens->playtest ? "edit" : "quit")};
    put_key_help(ui, x, keys, COUNT(keys));
}

void paint_game(Ui *ui, void *context) {
    GameScreen *screen = context;
    const Route *plan = play_hint(&screen->play);
    (void)ui;
    pane_paint(&screen->play.pane, plan);
    if (pane_is_looking(&screen->play.pane)) {
        paint_look_footer(&screen->play.pane);
        return;
    }
    paint_message(&screen->play.pane, screen->session, plan);
    paint_keys(&screen->play.pane, plan);
}
