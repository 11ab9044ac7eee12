/* The winning screen. */
#include "stage.h"

#include <mazeplay/engine/rules/plan.h>

enum { REVEAL_MS = 900, CODE_ROWS = 3 };

typedef struct {
    Stage *stage;
    Route paths[2];   /* the player's, and the best */
    int showing;      /* 0 while the player's route is painted, 1 for the best */
    int64_t revealed; /* of REVEAL_MS */
    Sentence share;
} Review;

static void decorate(const View *view, void *context) {
    const Review *review = context;
    const Board *board = &review->stage->match.game->board;
    const Route *path = &review->paths[review->showing];
    for (int flat = true; flat >= false; flat--) {
        for (size_t i = 0; board->puzzle && view->zoom <= ZOOM_NEAR && i < board->pieces.count; i++)
            if (piece_lies_flat(&board->pieces.list[i]) == flat)
                paint_piece(view, &board->pieces, board->pieces.list[i], false);
        if (flat)
            paint_path(view, &board->pieces, path,
                       (size_t)((int64_t)path->length * review->revealed / REVEAL_MS),
                       review->showing ? STYLE_HINT : STYLE_TRAIL);
    }
    paint_ends(view);
}

static void paint_routes(Ui *ui, Review *review, Rect area) {
    static const char *const titles[] = {"Your path", "The best"};
    const Game *game = review->stage->match.game;
    View view = {.ui = ui,
                 .maze = &game->board.maze,
                 .zoom = ZOOM_NEAR,
                 .wall = STYLE_FADED,
                 .area = {area.top + 1, 0, area.rows - 1, (area.columns - 1) / 2}};
    /* Small mazes stand close together, with their labels right above them. */
    View fitted = view;
    fitted.zoom = overview_zoom(&view);
    if (view.maze->floors == 1) {
        const Spot size = view_size(&fitted);
        view.area.top += (view.area.rows - size.y) / 2;
        view.area.rows = size.y;
        view.area.columns = MIN(view.area.columns, MAX(size.x + 6, 26));
    }
    for (review->showing = 0; review->showing < 2; review->showing++) {
        char label[64];
        view.area.left = area.columns / 2 + (review->showing ? 1 : -view.area.columns);
        PRINT(label, "%s: %zu", titles[review->showing],
              review->showing ? game->board.best.route.length : game->now.steps);
        if (review->showing && game->board.best.verdict != SOLVED)
            PRINT(label, "%s: unknown", titles[review->showing]);
        put_centred(ui, view.area.top - 1, view.area, label,
                    LOOK(review->showing ? STYLE_HINT : STYLE_TRAIL));
        overview_paint(&view, decorate, review);
    }
}

static const char *onward_action(const Stage *stage) {
    static const char *const actions[] = {[ONWARD_MAZE] = "next maze",
                                          [ONWARD_LEVEL] = "next level",
                                          [ONWARD_ENDING] = "the ending",
                                          [ONWARD_DEPTH] = "deeper",
                                          [ONWARD_NOTHING] = "menu"};
    return stage->visit->on_trial ? "edit" : actions[match_onward(&stage->match)];
}

static void paint(Ui *ui, void *context) {
    Review *review = context;
    const Stage *stage = review->stage;
    const Rect window = ui_window(ui);
    const int stars = game_stars(stage->match.game), roomy = window.rows >= 20,
              top = MIN(1 + roomy, window.rows - 1);
    char banner[64] = "Solved  ";
    for (int i = 0; i < 3; i++)
        PRINT_MORE(banner, " %s",
                   i < stars && review->revealed * 3 >= (int64_t)(i + 1) * REVEAL_MS ? "★" : "·");
    if (stage->match.result.score.medal && review->revealed == REVEAL_MS)
        PRINT_MORE(banner, "   " MEDAL " medal");
    if (top) paint_status(stage);
    ShortCode name;
    const char *code =
        code_to_show(&stage->match.game->board, (roomy ? CODE_ROWS : 1) * window.columns, &name);
    Rect caption = {0, 0, 0, window.columns};
    caption.rows =
        clamp(put_paragraph(ui, caption, code, LOOK(STYLE_DIM)), 1, roomy ? CODE_ROWS : 1);
    caption.top = window.rows - 2 - caption.rows;
    const char *verdict = stage->match.result.verdict;
    const int below = top + 1 + put_sentence(ui, -1, verdict, LOOK(STYLE_PLAIN)) + roomy;
    const Rect area = {below, 0, caption.top - below, window.columns};
    if (area.rows > 3) paint_routes(ui, review, area);
    if (area.rows > 3) paint_fireworks(ui, area, (int)(review->revealed * 1000 / REVEAL_MS));
    if (window.rows > 5) {
        put_sentence(ui, top + 1, verdict, LOOK(STYLE_PLAIN));
        put_paragraph(ui, caption, code, LOOK(STYLE_DIM));
        put_message(ui, *review->share.text ? review->share.text : stage->match.result.record,
                    LOOK(STYLE_PLAIN));
    }
    const KeyHelp keys[] = {
        {KEY_CODE_ENTER, NULL, onward_action(stage)},
        command_help(ui, COMMAND_RESTART, "race your ghost"),
        {'e', NULL, stage->visit->seat->shared ? NULL : "export"},
        {KEY_CODE_ESCAPE, NULL, match_onward(&stage->match) == ONWARD_NOTHING ? NULL : "menu"},
        command_help(ui, COMMAND_QUIT, stage->visit->on_trial ? NULL : "quit")};
    if (window.rows > 2) put_keys(ui, 1, keys, COUNT(keys));
    put_centred(ui, top, window, window.columns < 15 ? "Solved" : banner,
                LOOK_WITH(STYLE_GOAL, BOLD));
    park_cursor(ui, top, MAX(0, window.columns - text_width(banner)) / 2);
}

static void export_run(const Stage *stage) {
    char path[PATH_SIZE], line[PATH_SIZE + 16];
    Error error;
    if (!match_export(&stage->match, path, &error)) {
        ui_report(stage->visit->ui, &error);
        return;
    }
    make_printable(PRINT(line, "Written to %s", path));
    ui_notify(stage->visit->ui, "%s", line);
    ui_add_farewell(stage->visit->ui, line);
}

static Next respond(const Stage *stage, Input input) {
    Ui *ui = stage->visit->ui;
    const int command = ui_command(ui, &input);
    if (command == COMMAND_QUIT && stage->visit->on_trial) return NEXT_LEAVE;
    if (command == COMMAND_QUIT) ui_leave(ui);
    if (ui_is_leaving(ui) || input.key == KEY_CODE_ESCAPE) return NEXT_LEAVE;
    if (input.key == KEY_CODE_ENTER || input.key == ' ' || command == COMMAND_NEW)
        return NEXT_ONWARD;
    if (command == COMMAND_RESTART) return NEXT_AGAIN;
    if (input.key == 'e' && !stage->visit->seat->shared &&
        (command == NO_COMMAND || command > WAIT))
        export_run(stage);
    return NEXT_STAY;
}

static bool trace_paths(Game *game, const Observer *observer, Route paths[2], Error *error) {
    Board *board = &game->board;
    return board_find_best(board, observer, error) && game_unfold(game, &paths[0], error) &&
           board_unfold(board, &board->best.route, &paths[1], error);
}

Next result_screen(Stage *stage) {
    Ui *ui = stage->visit->ui;
    Game *game = stage->match.game;
    Review review = {.stage = stage,
                     .revealed = ui_animates(ui) && !ui_abilities(ui)->remote ? 0 : REVEAL_MS};
    Error error;
    const bool has_stars = ui_abilities(ui)->unicode && !ui_abilities(ui)->console;
    review.share = match_share_line(&stage->match, has_stars ? "★" : "*");
    if (*review.share.text)
        *(stage->match.occasion.mode == MODE_PUZZLE ? &stage->visit->puzzle_result
                                                    : &stage->visit->daily_result) = review.share;
    if (!trace_paths(game, seat_work(stage->visit->seat), review.paths, &error))
        visit_report(stage->visit, &error);
    const int64_t began = ui_now(ui);
    Next next = NEXT_STAY;
    while (next == NEXT_STAY) {
        const Input input =
            ui_next(ui, paint, &review, review.revealed < REVEAL_MS ? NEXT_FRAME : NEVER);
        review.revealed = input.kind == INPUT_TIME
                              ? MIN(MAX(review.revealed, ui_now(ui) - began), REVEAL_MS)
                              : REVEAL_MS;
        next = respond(stage, input);
    }
    ui_dismiss_notice(ui);
    route_free(&review.paths[0]);
    route_free(&review.paths[1]);
    return next;
}
