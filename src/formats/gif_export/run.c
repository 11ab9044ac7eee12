/* The GIF of a recorded run. The steps of its scene are milliseconds. */
#include "panel.h"
#include "scene.h"

#include <mazeplay/engine/game/labels.h>

#include <stdlib.h>

/* All the steps of a run along a corridor have the same time, so each gets at least MIN_WAIT_MS. */
enum { MIN_WAIT_MS = 50, STATUS_WIDTH = 28, MAX_CODE_LENGTH = 90 };
enum { PAL_UNSEEN = PAL_MARKS + MARK_NONE, PAL_VISITED = PAL_MARKS + MARK_DONE };

typedef struct {
    Game *game;
    Journal journal;
    size_t played;
    uint64_t clock; /* of the last action played */
    GifPanel panel;
    uint8_t *colours;
    Route path;
} RunScene;

static uint64_t wait_before(const Journal *journal, size_t action) {
    const uint32_t wait =
        journal->actions[action].time - (action ? journal->actions[action - 1].time : 0);
    return MAX(MIN_WAIT_MS, MIN(wait, MAX_REPLAY_WAIT_MS));
}

static bool play_to(RunScene *run, uint64_t clock, Error *error) {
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

static void paint_pieces(const RunScene *run, const Frame *frame) {
    const Game *game = run->game;
    const Board *board = &game->board;
    for (size_t i = 0; i < board->pieces.count; i++) {
        const Piece now = board_piece_now(board, &game->now, &board->pieces.list[i]);
        const Cell cell = game_locate(game, &board->pieces.list[i]);
        if (cell != NO_CELL)
            frame_symbol(frame, panel_square(&run->panel, cell), NULL, NO_CELL, &now);
    }
}

static void paint_heading(const Game *game, const Frame *frame) {
    static const char *const outcomes[] = {
        [PLAYING] = "", [WON] = "solved, ", [CAUGHT] = "caught, ", [OUT_OF_TIME] = "too late, "};
    ShortCode name;
    char status[64];
    frame_heading(frame, code_to_show(&game->board, MAX_CODE_LENGTH, &name),
                  PRINT(status, "%s%u step%s, %s", outcomes[game->now.outcome],
                        (unsigned)game->now.steps, plural(game->now.steps),
                        time_label(game->time, false).text),
                  STATUS_WIDTH);
}

static bool paint(void *context, uint64_t clock, const Frame *frame, Error *error) {
    RunScene *run = context;
    const Game *game = run->game;
    run->path.length = 0;
    if (!play_to(run, clock, error) || !game_expand_route(game, &run->path, error)) return false;
    for (Cell cell = 0; cell < game->board.maze.size; cell++)
        run->colours[cell] = game_has_visited(game, cell) ? PAL_VISITED
                             : game_knows(game, cell)     ? PAL_BACKGROUND
                                                          : PAL_UNSEEN;
    panel_paint(&run->panel, frame, run->colours);
    panel_path(&run->panel, frame, &run->path, &game->board.pieces);
    panel_marks(&run->panel, frame, true);
    paint_pieces(run, frame);
    if (game->now.outcome != CAUGHT)
        frame_disc(frame, panel_square(&run->panel, game->now.player), PAL_CURSOR);
    paint_heading(game, frame);
    return true;
}

static GifFooter make_footer(const Board *board) {
    GifFooter footer = footer_of(&board->maze, true);
    bool listed[SHAPES] = {false};
    footer_add(&footer, (GifLegendEntry){.meaning = "player", .colour = PAL_CURSOR});
    footer_add(&footer, (GifLegendEntry){.meaning = "route", .colour = PAL_PATH});
    footer_add(&footer, (GifLegendEntry){.meaning = "visited", .colour = PAL_VISITED});
    if (board->foggy)
        footer_add(&footer, (GifLegendEntry){.meaning = "not yet seen", .colour = PAL_UNSEEN});
    for (size_t i = 0; i < board->pieces.count; i++) {
        const Piece *piece = &board->pieces.list[i];
        if (!listed[piece->kind->shape])
            footer_add(&footer, (GifLegendEntry){.meaning = piece->kind->name, .piece = piece});
        listed[piece->kind->shape] = true;
    }
    return footer;
}

bool gif_export_run(const GifExport *options, Game *game, Error *error) {
    const Maze *maze = &game->board.maze;
    RunScene run = {.game = game,
                    .journal = game_take_journal(game),
                    .panel = panel_fit(maze, FRAME_WIDTH - 2 * FRAME_MARGIN, MAX_PICTURE_HEIGHT)};
    GifScene scene = {.picture_height = run.panel.area.height,
                      .footer = make_footer(&game->board),
                      .steps_per_second = 1000,
                      .paint = paint,
                      .context = &run};
    run.panel.area.left = (FRAME_WIDTH - run.panel.area.width) / 2;
    run.panel.area.top = PICTURE_TOP;
    for (size_t i = 0; i < run.journal.count; i++) scene.length += wait_before(&run.journal, i);
    const bool ok =
        (run.colours = allocate(maze->size, 1, error)) && scene_write(&scene, options, error);
    free(run.colours);
    route_free(&run.path);
    journal_free(&run.journal);
    return ok;
}
