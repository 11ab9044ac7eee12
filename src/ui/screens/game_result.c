/* The screen after a win: the stars, and the player's path beside the best one. */
#include "game_screen.h"

#include <mazeplay/engine/rules/plan.h>

enum { REVEAL_MS = 900, CODE_ROWS = 3 };

typedef struct {
    const BoardPane *pane;
    const GameSession *session;
    Route paths[2];     /* the player's, and the best */
    int path_index;     /* 0 while the player's route is painted, 1 for the best */
    int64_t elapsed_ms; /* how far the animation has run, up to REVEAL_MS */
    Sentence share;
} ResultScreen;

static void paint_overlay(const View *view, void *context) {
    const ResultScreen *screen = context;
    const Board *board = &screen->pane->board.game->board;
    const Route *path = &screen->paths[screen->path_index];
    /* Flat pieces go under the path, and the others over it. */
    for (int flat = true; flat >= false; flat--) {
        for (size_t i = 0; board->puzzle && view->zoom <= ZOOM_NEAR && i < board->pieces.count; i++)
            if (piece_lies_flat(&board->pieces.list[i]) == flat)
                paint_piece(view, &board->pieces, board->pieces.list[i], false);
        if (flat)
            paint_path(view, &board->pieces, path,
                       (size_t)((int64_t)path->length * screen->elapsed_ms / REVEAL_MS),
                       screen->path_index ? STYLE_HINT : STYLE_TRAIL);
    }
    paint_start_and_goals(view);
}

static void paint_routes(Ui *ui, ResultScreen *screen, Rect area) {
    static const char *const titles[] = {"Your path", "The best"};
    const Game *game = screen->pane->board.game;
    View view = {.ui = ui,
                 .maze = &game->board.maze,
                 .zoom = ZOOM_NEAR,
                 .wall_style = STYLE_FADED,
                 .area = {area.top + 1, 0, area.rows - 1, (area.columns - 1) / 2}};
    /* Shrink the two areas to a small maze, so that the copies and their labels stay together. */
    View fitted = view;
    fitted.zoom = overview_zoom(&view);
    if (view.maze->floors == 1) {
        const ScreenPos size = view_size(&fitted);
        view.area.top += (view.area.rows - size.y) / 2;
        view.area.rows = size.y;
        view.area.columns = MIN(view.area.columns, MAX(size.x + 6, 26));
    }
    for (screen->path_index = 0; screen->path_index < 2; screen->path_index++) {
        char label[64];
        view.area.left = area.columns / 2 + (screen->path_index ? 1 : -view.area.columns);
        PRINT(label, "%s: %zu", titles[screen->path_index],
              screen->path_index ? game->board.best.route.length : game->now.steps);
        if (screen->path_index && game->board.best.verdict != SOLVED)
            PRINT(label, "%s: unknown", titles[screen->path_index]);
        put_centred(ui, view.area.top - 1, view.area, label,
                    LOOK(screen->path_index ? STYLE_HINT : STYLE_TRAIL));
        overview_paint(&view, paint_overlay, screen);
    }
}

static const char *enter_action(const ResultScreen *screen) {
    static const char *const actions[] = {[THEN_NEW_MAZE] = "next maze",
                                          [THEN_NEXT_LEVEL] = "next level",
                                          [THEN_ENDING] = "the ending",
                                          [THEN_NEXT_ENDLESS] = "deeper",
                                          [THEN_NOTHING] = "menu"};
    return screen->pane->screens->playtest ? "edit"
                                           : actions[game_session_after_win(screen->session)];
}

static void paint(Ui *ui, void *context) {
    ResultScreen *screen = context;
    const BoardPane *pane = screen->pane;
    const Rect window = ui_window(ui);
    const int stars = game_stars(pane->board.game), tall = window.rows >= 20,
              top = MIN(1 + tall, window.rows - 1);
    char banner[64] = "Solved  ";
    for (int i = 0; i < 3; i++)
        PRINT_MORE(banner, " %s",
                   i < stars && screen->elapsed_ms * 3 >= (int64_t)(i + 1) * REVEAL_MS ? "★" : "·");
    if (screen->session->result.score.medal && screen->elapsed_ms == REVEAL_MS)
        PRINT_MORE(banner, "   " MEDAL " medal");
    if (top) paint_status(pane);
    ShortCode name;
    const char *code =
        code_to_show(&pane->board.game->board, (tall ? CODE_ROWS : 1) * window.columns, &name);
    Rect caption = {0, 0, 0, window.columns};
    caption.rows =
        clamp(put_paragraph(ui, caption, code, LOOK(STYLE_DIM)), 1, tall ? CODE_ROWS : 1);
    caption.top = window.rows - 2 - caption.rows;
    const char *verdict = screen->session->result.stars_text;
    const int below = top + 1 + put_sentence(ui, -1, verdict, LOOK(STYLE_PLAIN)) + tall;
    const Rect area = {below, 0, caption.top - below, window.columns};
    if (area.rows > 3) paint_routes(ui, screen, area);
    if (area.rows > 3) paint_fireworks(ui, area, (int)(screen->elapsed_ms * 1000 / REVEAL_MS));
    if (window.rows > 5) {
        put_sentence(ui, top + 1, verdict, LOOK(STYLE_PLAIN));
        put_paragraph(ui, caption, code, LOOK(STYLE_DIM));
        put_message(ui,
                    *screen->share.text ? screen->share.text : screen->session->result.time_text,
                    LOOK(STYLE_PLAIN));
    }
    const KeyHelp keys[] = {
        {KEY_CODE_ENTER, NULL, enter_action(screen)},
        command_help(ui, COMMAND_RESTART, "race your ghost"),
        {'e', NULL, pane->screens->player->shared ? NULL : "export"},
        {KEY_CODE_ESCAPE, NULL,
         game_session_after_win(screen->session) == THEN_NOTHING ? NULL : "menu"},
        command_help(ui, COMMAND_QUIT, pane->screens->playtest ? NULL : "quit")};
    if (window.rows > 2) put_key_help(ui, 1, keys, COUNT(keys));
    put_centred(ui, top, window, window.columns < 15 ? "Solved" : banner,
                LOOK_WITH(STYLE_GOAL, BOLD));
    set_cursor(ui, top, MAX(0, window.columns - text_width(banner)) / 2);
}

static void paint_ending(Ui *ui, void *context) {
    (void)context;
    if (ui_window(ui).rows < 22) return;
    put_centred(ui, ui_window(ui).rows / 2 - 6, ui_window(ui), "·   ★   ·   ★   ·   ★   ·",
                LOOK_WITH(STYLE_GOAL, BOLD));
    paint_logo(ui, ui_window(ui).rows / 2 - 10);
}

/* Follows the last level. True if the player goes on into the endless mode. */
static bool ending_screen(Screens *screens, const Pack *pack) {
    const Ending ending = campaign_ending(screens->player, pack);
    Menu menu = {.title = "The end", .text = ending.text, .backdrop = paint_ending};
    menu_add(&menu, true, "Go back in: the endless maze",
             "Each depth is larger, and mixes the rules anew.");
    menu_add(&menu, false, "Title menu", NULL);
    return menu_run(screens->ui, &menu).id == true;
}

/* False if the player leaves the session instead. */
static bool go_to_next(GameScreen *game) {
    const AfterWin after_win = game_session_after_win(game->session);
    return after_win != THEN_NOTHING &&
           (after_win != THEN_ENDING ||
            ending_screen(game->play.pane.screens, game->session->source.pack)) &&
           play_command(&game->play, (Command){.kind = DO_NEXT});
}

/* True once the player has chosen what follows. */
static bool handle_input(GameScreen *game, Input input) {
    PlayScreen *play = &game->play;
    const Screens *screens = play->pane.screens;
    const int command = ui_command(screens->ui, &input);
    const bool goes_on = input.key == KEY_CODE_ENTER || input.key == ' ' || command == COMMAND_NEW;
    if (command == COMMAND_QUIT && !screens->playtest) ui_quit(screens->ui);
    play->leaving =
        command == COMMAND_QUIT || ui_is_quitting(screens->ui) || input.key == KEY_CODE_ESCAPE;
    if (!play->leaving && !goes_on && command != COMMAND_RESTART) {
        if (input.key == 'e' && !screens->player->shared &&
            (command == NO_COMMAND || command > WAIT))
            play_export(play);
        return false;
    }
    ui_dismiss_notice(screens->ui);
    if (play->leaving) return true;
    if (goes_on) play->leaving = !go_to_next(game);
    else play_command(play, (Command){.kind = DO_RESTART});
    return true;
}

static bool trace_paths(Game *game, const Observer *observer, Route paths[2], Error *error) {
    Board *board = &game->board;
    return board_find_best(board, observer, error) && game_expand_route(game, &paths[0], error) &&
           board_expand_route(board, &board->best.route, &paths[1], error);
}

void result_screen(GameScreen *game) {
    const BoardPane *pane = &game->play.pane;
    Ui *ui = pane->screens->ui;
    ResultScreen screen = {
        .pane = pane, .session = game->session, .elapsed_ms = animates_locally(ui) ? 0 : REVEAL_MS};
    Error error;
    const bool has_stars = ui_capabilities(ui)->unicode && !ui_capabilities(ui)->console;
    screen.share = daily_share_line(game->session, has_stars ? "★" : "*");
    if (game->session->mode_info.mode == MODE_PUZZLE && *screen.share.text)
        pane->screens->puzzle_result = screen.share;
    else if (*screen.share.text) pane->screens->daily_result = screen.share;
    if (!trace_paths(pane->board.game, player_begin_work(pane->screens->player), screen.paths,
                     &error))
        screens_report(pane->screens, &error);
    const int64_t began = ui_now(ui);
    Input input;
    do {
        input =
            ui_next_input(ui, paint, &screen, screen.elapsed_ms < REVEAL_MS ? NEXT_FRAME : NEVER);
        screen.elapsed_ms = input.kind == INPUT_TIMEOUT
                                ? MIN(MAX(screen.elapsed_ms, ui_now(ui) - began), REVEAL_MS)
                                : REVEAL_MS;
    } while (!handle_input(game, input));
    route_free(&screen.paths[0]);
    route_free(&screen.paths[1]);
}
