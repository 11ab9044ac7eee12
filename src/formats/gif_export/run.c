/* The scene of a recorded run. Its steps are milliseconds. */
#include "panel.h"
#include "scene.h"

#include <mazeplay/modes/game.h>

#include <stdlib.h>

/* A corridor that one key ran along has no time of its own. */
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

static bool play_to(RunScene *screening, uint64_t clock, Error *error) {
    const Journal *journal = &screening->journal;
    if (clock < screening->clock) {
        game_restart(screening->game);
        screening->clock = screening->played = 0;
    }
    while (screening->played < journal->count &&
           screening->clock + wait_before(journal, screening->played) <= clock) {
        screening->clock += wait_before(journal, screening->played);
        if (!game_act(screening->game, journal->actions[screening->played++], error)) return false;
    }
    return true;
}

static void paint_pieces(const RunScene *screening, const Frame *frame) {
    const Game *game = screening->game;
    const Board *board = &game->board;
    for (size_t i = 0; i < board->pieces.count; i++) {
        const Piece now = board_piece_now(board, &game->now, &board->pieces.list[i]);
        const Cell cell = game_locate(game, &board->pieces.list[i]);
        if (cell != NO_CELL)
            frame_symbol(frame, panel_square(&screening->panel, cell), NULL, NO_CELL, &now);
    }
}

static void paint_heading(const Game *game, const Frame *frame) {
    static const char *const outcomes[] = {
        [PLAYING] = "", [WON] = "solved, ", [CAUGHT] = "caught, ", [OUT_OF_TIME] = "too late, "};
    ShortCode name;
    char figures[64];
    frame_heading(frame, code_to_show(&game->board, MAX_CODE_LENGTH, &name),
                  PRINT(figures, "%s%u step%s, %s", outcomes[game->now.outcome],
                        (unsigned)game->now.steps, plural(game->now.steps),
                        time_label(game->time, false).text),
                  STATUS_WIDTH);
}

static bool paint(void *context, uint64_t clock, const Frame *frame, Error *error) {
    RunScene *screening = context;
    const Game *game = screening->game;
    screening->path.length = 0;
    if (!play_to(screening, clock, error) || !game_expand_route(game, &screening->path, error))
        return false;
    for (Cell cell = 0; cell < game->board.maze.size; cell++)
        screening->colours[cell] = game_has_visited(game, cell) ? PAL_VISITED
                                   : game_knows(game, cell)     ? PAL_BACKGROUND
                                                                : PAL_UNSEEN;
    panel_paint(&screening->panel, frame, screening->colours);
    panel_path(&screening->panel, frame, &screening->path, &game->board.pieces);
    panel_marks(&screening->panel, frame, true);
    paint_pieces(screening, frame);
    if (game->now.outcome != CAUGHT)
        frame_disc(frame, panel_square(&screening->panel, game->now.player), PAL_CURSOR);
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

bool gif_export_run(const GifExport *gif, Game *game, Error *error) {
    const Maze *maze = &game->board.maze;
    RunScene screening = {.game = game,
                          .journal = game_take_journal(game),
                          .panel =
                              panel_fit(maze, FRAME_WIDTH - 2 * FRAME_MARGIN, MAX_PICTURE_HEIGHT)};
    GifScene scene = {.picture_height = screening.panel.area.height,
                      .footer = make_footer(&game->board),
                      .steps_per_second = 1000,
                      .paint = paint,
                      .context = &screening};
    screening.panel.area.left = (FRAME_WIDTH - screening.panel.area.width) / 2;
    screening.panel.area.top = PICTURE_TOP;
    for (size_t i = 0; i < screening.journal.count; i++)
        scene.length += wait_before(&screening.journal, i);
    const bool ok =
        (screening.colours = allocate(maze->size, 1, error)) && scene_write(&scene, gif, error);
    free(screening.colours);
    route_free(&screening.path);
    journal_free(&screening.journal);
    return ok;
}
