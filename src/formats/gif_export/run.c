/* The GIF of a recorded run. The steps of its film are milliseconds. */
#include "film.h"
#include "panel.h"

#include <mazeplay/engine/game/labels.h>

#include <stdlib.h>

/* All the steps of a run along a corridor have the same time, so each gets at least MIN_WAIT_MS. */
enum { MIN_WAIT_MS = 50, MAX_CODE_LENGTH = 90 };
enum { MAP_UNSEEN = COLOUR_MARK + MARK_NONE, MAP_VISITED = COLOUR_MARK + MARK_DONE };

typedef struct {
    Game *game;
    Journal journal;
    size_t played;
    uint64_t clock; /* of the last action played */
    GifPanel panel;
    uint8_t *colours; /* of the cells of a map */
    Route path;
} RunFilm;

static uint64_t wait_before(const Journal *journal, size_t action) {
    const uint32_t wait =
        journal->actions[action].time - (action ? journal->actions[action - 1].time : 0);
    return MAX(MIN_WAIT_MS, MIN(wait, MAX_REPLAY_WAIT_MS));
}

static bool play_to(RunFilm *run, uint64_t clock, Error *error) {
    const Journal *journal = &run->journal;
    if (clock < run->clock) {
        game_restart(run->game);
        run->clock = run->played = 0;
    }
    while (run->played < journal->count &&
           run->clock + wait_before(journal, run->played) <= clock) {
        run->clock += wait_before(journal, run->played);
        if (!game_act(run->game, journal->actions[run->played++], error)) return false;
    }
    return true;
}

static bool paint_board(RunFilm *run, cairo_t *cr, Error *error) {
    const Game *game = run->game;
    const Board *board = &game->board;
    Scene *scene = &run->panel.next;
    for (int floor = 0; floor < board->maze.floors; floor++) {
        if (!panel_begin_scene(&run->panel, floor, board->foggy ? game : NULL, error)) return false;
        scene->scenery = scenery_for(NO_SCENERY, &board->rules, board->maze.floors);
        scene_add_game(scene, game, (AnimationTime){.elapsed = ANIMATION_DONE});
        scene_add_path(scene, &board->maze, &board->pieces, &run->path, run->path.length,
                       PATH_SECOND_ROUTE, COLOUR_PLAYER);
        if (!panel_update(&run->panel, error)) return false;
    }
    panel_paint(&run->panel, cr);
    return true;
}

static void paint_map(RunFilm *run, cairo_t *cr) {
    const Game *game = run->game;
    const Board *board = &game->board;
    for (Cell cell = 0; cell < board->maze.size; cell++)
        run->colours[cell] = game_has_visited(game, cell) ? MAP_VISITED
                             : game_knows(game, cell)     ? COLOUR_NONE
                                                          : MAP_UNSEEN;
    panel_update_map(&run->panel, run->colours);
    panel_paint(&run->panel, cr);
    panel_annotate_map(&run->panel, cr, &run->path, &board->pieces, true);
    for (size_t i = 0; i < board->pieces.count; i++) {
        const Piece now = board_piece_now(board, &game->now, &board->pieces.list[i]);
        const Cell cell = game_locate(game, &board->pieces.list[i]);
        if (cell != NO_CELL) panel_symbol(&run->panel, cr, cell, piece_symbol(&now));
    }
    if (game->now.outcome != CAUGHT) panel_symbol(&run->panel, cr, game->now.player, CURSOR_SYMBOL);
}

static void paint_heading(cairo_t *cr, const Game *game, DrawStyle style) {
    static const char *const outcomes[] = {
        [PLAYING] = "", [WON] = "solved, ", [CAUGHT] = "caught, ", [OUT_OF_TIME] = "too late, "};
    ShortCode name;
    char status[64];
    frame_heading(cr, style, code_to_show(&game->board, MAX_CODE_LENGTH, &name),
                  PRINT(status, "%s%u step%s, %s", outcomes[game->now.outcome],
                        (unsigned)game->now.steps, plural(game->now.steps),
                        time_label(game->time, false).text),
                  "too late, 0000 steps, 00:00");
}

static bool paint(void *context, uint64_t clock, cairo_t *cr, Error *error) {
    RunFilm *run = context;
    run->path.length = 0;
    if (!play_to(run, clock, error) || !game_expand_route(run->game, &run->path, error))
        return false;
    if (panel_is_map(&run->panel)) paint_map(run, cr);
    else if (!paint_board(run, cr, error)) return false;
    paint_heading(cr, run->game, run->panel.style);
    return true;
}

static GifFooter make_footer(const Board *board, const GifPanel *panel) {
    const bool map = panel_is_map(panel);
    const Symbol route = {SYMBOL_LINE,
                          .colour = scene_colour(map ? COLOUR_HINT : COLOUR_PLAYER, panel->style)},
                 visited = {SYMBOL_SQUARE,
                            .colour = scene_colour((SceneColour)MAP_VISITED, DRAW_PAPER)},
                 unseen = {SYMBOL_SQUARE,
                           .colour = scene_colour((SceneColour)MAP_UNSEEN, DRAW_PAPER)};
    GifFooter footer = footer_of(panel->style);
    PictureLegend *legend = &footer.legend;
    legend_add(legend, map ? CURSOR_SYMBOL : actor_symbol(ACTOR_PLAYER), "player");
    if (map) legend_add(legend, feature_symbol(FEATURE_START), "start");
    legend_add(legend, feature_symbol(FEATURE_GOAL), "goal");
    legend_add(legend, route, "route");
    if (map) legend_add(legend, visited, "visited");
    if (map && board->foggy) legend_add(legend, unseen, "not yet seen");
    if (board->maze.floors > 1) {
        legend_add(legend, feature_symbol(FEATURE_UP), "stairs up");
        legend_add(legend, feature_symbol(FEATURE_DOWN), "stairs down");
    }
    for (size_t i = 0; i < board->pieces.count; i++)
        legend_add(legend, piece_symbol(&board->pieces.list[i]), board->pieces.list[i].kind->name);
    return footer;
}

bool gif_export_run(const GifExport *options, Game *game, Error *error) {
    const Maze *maze = &game->board.maze;
    RunFilm run = {
        .game = game,
        .journal = game_take_journal(game),
        .panel = panel_fit(maze, DRAW_SCREEN, FRAME_WIDTH - 2 * FRAME_MARGIN, MAX_PICTURE_HEIGHT)};
    Film film = {.picture_height = run.panel.area.height,
                 .footer = make_footer(&game->board, &run.panel),
                 .steps_per_second = 1000,
                 .paint = paint,
                 .context = &run};
    run.panel.area.left = (FRAME_WIDTH - run.panel.area.width) / 2;
    run.panel.area.top = PICTURE_TOP;
    for (size_t i = 0; i < run.journal.count; i++) film.length += wait_before(&run.journal, i);
    const bool ok = panel_init(&run.panel, error) &&
                    (run.colours = allocate(maze->size, 1, error)) &&
                    film_write(&film, options, error);
    panel_free(&run.panel);
    free(run.colours);
    route_free(&run.path);
    journal_free(&run.journal);
    return ok;
}
