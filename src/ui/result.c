/* The winning screen. */
#include "match.h"

#include <mazeplay/rules/plan.h>

#include <string.h>

enum { REVEAL_MS = 900 };

typedef struct {
    Match *match;
    Route walked;
    int showing;      /* 0 while the player's route is painted, 1 for the best */
    int64_t revealed; /* of REVEAL_MS */
    char verdict[160], record[160], share[200];
} Result;

static const Route *route_shown(const Result *result) {
    return result->showing ? &result->match->game->board.best.route : &result->walked;
}

static void decorate(const View *view, void *context) {
    const Result *result = context;
    const Route *route = route_shown(result);
    paint_route(view, view->maze->start, route,
                (size_t)((int64_t)route->length * result->revealed / REVEAL_MS),
                result->showing ? STYLE_HINT : STYLE_TRAIL);
    paint_ends(view);
}

static void paint_routes(Ui *ui, Result *result, Rect area) {
    static const char *const titles[] = {"Your path", "The best"};
    View view = {.ui = ui,
                 .maze = &result->match->game->board.maze,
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
    for (result->showing = 0; result->showing < 2; result->showing++) {
        char label[64];
        view.area.left = area.columns / 2 + (result->showing ? 1 : -view.area.columns);
        PRINT(label, "%s: %zu", titles[result->showing], route_shown(result)->length);
        put_centred(ui, view.area.top - 1, view.area, label,
                    LOOK(result->showing ? STYLE_HINT : STYLE_TRAIL));
        overview_paint(&view, decorate, result);
    }
}

static const char *onward_action(const Match *match) {
    switch (match->occasion.mode) {
    case MODE_CAMPAIGN:
        return pack_find(match->pack, match->level.id) + 1 < match->pack->count ? "next level"
                                                                                : "the ending";
    case MODE_ENDLESS: return "deeper";
    case MODE_DAILY: return "menu";
    default: return "next maze";
    }
}

static void paint(Ui *ui, void *context) {
    Result *result = context;
    const Match *match = result->match;
    const Rect window = ui->window;
    const int stars = game_stars(match->game), roomy = window.rows >= 20,
              top = MIN(1 + roomy, window.rows - 1);
    char banner[64] = "Solved  ";
    for (int i = 0; i < 3; i++)
        PRINT_MORE(banner, " %s",
                   i < stars && result->revealed * 3 >= (int64_t)(i + 1) * REVEAL_MS ? "★" : "·");
    if (top) paint_status(match);
    const Rect area = {top + 2 + roomy, 0, window.rows - top - 5 - roomy, window.columns};
    if (area.rows > 3) paint_routes(ui, result, area);
    if (window.rows > 5) {
        put_centred(ui, top + 1, window, result->verdict, LOOK(STYLE_PLAIN));
        put_centred(ui, window.rows - 3, window, match->game->board.name.text, LOOK(STYLE_DIM));
        put_message(ui, *result->share ? result->share : result->record, LOOK(STYLE_PLAIN));
    }
    const KeyHelp keys[] = {
        {KEY_CODE_ENTER, NULL, onward_action(match)},
        command_help(ui, COMMAND_RESTART, "race your ghost"),
        {'e', NULL, ui->options->shared ? NULL : "export"},
        {KEY_CODE_ESCAPE, NULL, match->occasion.mode == MODE_DAILY ? NULL : "menu"},
        command_help(ui, COMMAND_QUIT, "quit")};
    if (window.rows > 2) put_keys(ui, 1, keys, COUNT(keys));
    put_centred(ui, top, window, window.columns < 15 ? "Solved" : banner,
                LOOK_WITH(STYLE_GOAL, BOLD));
}

static const char *excuse_for(const Board *board) {
    const Rule *const *rule = board->active;
    while (*rule && !(*rule)->excuse) rule++;
    return *rule ? (*rule)->excuse : "here";
}

static void judge(Result *result) {
    const Game *game = result->match->game;
    const int stars = game_stars(game);
    const unsigned effort = game->now.steps + game->undone;
    if (stars == 3 && effort > steps_for_stars(game->board.par, &(Rules){0}, 3))
        PRINT(result->verdict, "%u steps over par, which is good going %s.",
              effort - (unsigned)game->board.par, excuse_for(&game->board));
    else if (stars == 3)
        PRINT(result->verdict, "%s",
              effort == game->board.par ? "Perfect: not one step wasted."
                                        : "Close to the best route.");
    else if (stars == game_hint_ceiling(game))
        PRINT(result->verdict, "Hints cost you %s.", stars == 2 ? "a star" : "two stars");
    else {
        PRINT(result->verdict, "The next star takes %u steps or fewer",
              (unsigned)game_steps_for_stars(game, stars + 1));
        if (game->undone)
            PRINT_MORE(result->verdict, "; the %u undone count%s too", (unsigned)game->undone,
                       game->undone == 1 ? "s" : "");
        PRINT_MORE(result->verdict, ".");
    }
}

static void compare_with_records(Result *result) {
    const Match *match = result->match;
    Ui *ui = match->ui;
    const Game *game = match->game;
    const Score score = score_of(ui->options->store, game);
    const Label time = time_label(game->time, true);
    Score best;
    PRINT(result->record, "Time %s", time.text);
    if (store_best(ui->options->store, game->board.name.text, &game->board.rules, &best))
        PRINT_MORE(result->record,
                   score_beats(&score, &best) ? ", a new best! It was %s." : ". Your best is %s.",
                   time_label(best.time, true).text);
    if (score.hand == TOO_FAST && match->occasion.mode != MODE_FREE)
        PRINT(result->verdict, "Too fast for a hand, so this run ranks below the others.");
    if (match->occasion.mode != MODE_DAILY) return;
    char stars[16] = "";
    for (int i = 0; i < game_stars(game); i++)
        PRINT_MORE(stars, "%s", ui->unicode && !ui->abilities.console ? "★" : "*");
    PRINT(result->share, "mazeplay %s %s %u/%u steps in %s%s, streak %d", match->level.id, stars,
          (unsigned)game->now.steps, (unsigned)game->board.par, time.text,
          score.hinted ? " with hints" : "", 1 + store_streak(ui->options->store, match->day - 1));
    PRINT(ui->daily_result, "%s\n", result->share);
}

static void export_run(const Match *match) {
    Ui *ui = match->ui;
    const Game *game = match->game;
    char name[200], path[PATH_SIZE];
    Text text = {0};
    Error error;
    PRINT(name, "replays/%s-%u-%u.replay", game->board.name.text, (unsigned)game->now.steps,
          (unsigned)game->time);
    for (char *c = name; (c = strpbrk(c, ":,="));) *c = '-';
    recording_write(&text, game);
    if (data_path(path, name, &error) && write_file(path, &text, &error)) {
        ui_notify(ui, "Written to %s", path);
        text_addf(&ui->farewell, "%s\n", ui->notice.text);
    } else ui_report(ui, &error);
    text_free(&text);
}

static Next respond(const Match *match, Input input) {
    Ui *ui = match->ui;
    const int command = ui_command(ui, &input);
    if (command == COMMAND_QUIT) ui->leaving = true;
    if (ui->leaving || input.key == KEY_CODE_ESCAPE) return NEXT_LEAVE;
    if (input.key == KEY_CODE_ENTER || input.key == ' ' || command == COMMAND_NEW)
        return NEXT_ONWARD;
    if (command == COMMAND_RESTART) return NEXT_AGAIN;
    if (input.key == 'e' && !ui->options->shared && (command == NO_COMMAND || command > WAIT))
        export_run(match);
    return NEXT_STAY;
}

Next result_screen(Match *match) {
    Ui *ui = match->ui;
    Game *game = match->game;
    Result result = {.match = match, .revealed = ui_animates(ui) && !ui->remote ? 0 : REVEAL_MS};
    Error error;
    /* Another connection may have shown hints since this game began. */
    match_share_hints(match);
    judge(&result);
    compare_with_records(&result);
    store_finish(ui->options->store, match->id, &match->occasion, game);
    bool ok = board_find_best(&game->board, ui_progress(ui), &error);
    for (uint32_t i = 0; ok && i < game->now.steps; i++)
        ok = route_add(&result.walked, game->history[i].direction, &error);
    if (!ok) ui_report(ui, &error);
    const int64_t began = ui_now(ui);
    Next next = NEXT_STAY;
    while (next == NEXT_STAY) {
        const Input input =
            ui_next(ui, paint, &result, result.revealed < REVEAL_MS ? NEXT_FRAME : NEVER);
        result.revealed = input.kind == INPUT_TIME
                              ? MIN(MAX(result.revealed, ui_now(ui) - began), REVEAL_MS)
                              : REVEAL_MS;
        next = respond(match, input);
    }
    ui->notice_keys = 0;
    route_free(&result.walked);
    return next;
}
