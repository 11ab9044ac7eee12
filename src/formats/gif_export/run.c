/* The scene of a recorded run. Its steps are milliseconds. */
#include "panel.h"
#include "scene.h"

#include <mazeplay/modes/game_session.h>

#include <stdlib.h>

/* A corridor that one key ran along has no time of its own. */
enum { SHORTEST_WAIT_MS = 50, ROOM_FOR_FIGURES = 28, LONGEST_CODE = 90 };
enum { WASH_UNSEEN = WASH_MARKS + MARK_NONE, WASH_VISITED = WASH_MARKS + MARK_DONE };

typedef struct {
    Game *game;
    Journal journal;
    size_t played;
    uint64_t clock; /* of the last action played */
    Panel panel;
    uint8_t *inks;
    Route path;
} Screening;

static uint64_t wait_before(const Journal *journal, size_t action) {
    const uint32_t wait =
        journal->actions[action].time - (action ? journal->actions[action - 1].time : 0);
    return MAX(SHORTEST_WAIT_MS, MIN(wait, LONGEST_REPLAY_WAIT_MS));
}

static bool play_to(Screening *screening, uint64_t clock, Error *error) {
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

static void paint_pieces(const Screening *screening, const Cel *cel) {
    const Game *game = screening->game;
    const Board *board = &game->board;
    for (size_t i = 0; i < board->pieces.count; i++) {
        const Piece now = board_piece_now(board, &game->now, &board->pieces.list[i]);
        const Cell cell = game_locate(game, &board->pieces.list[i]);
        if (cell != NO_CELL)
            cel_stamp(cel, panel_square(&screening->panel, cell), NULL, NO_CELL, &now);
    }
}

static void paint_heading(const Game *game, const Cel *cel) {
    static const char *const outcomes[] = {
        [PLAYING] = "", [WON] = "solved, ", [CAUGHT] = "caught, ", [OUT_OF_TIME] = "too late, "};
    ShortCode name;
    char figures[64];
    cel_heading(cel, code_to_show(&game->board, LONGEST_CODE, &name),
                PRINT(figures, "%s%u step%s, %s", outcomes[game->now.outcome],
                      (unsigned)game->now.steps, plural(game->now.steps),
                      time_label(game->time, false).text),
                ROOM_FOR_FIGURES);
}

static bool paint(void *context, uint64_t clock, const Cel *cel, Error *error) {
    Screening *screening = context;
    const Game *game = screening->game;
    screening->path.length = 0;
    if (!play_to(screening, clock, error) || !game_unfold(game, &screening->path, error))
        return false;
    for (Cell cell = 0; cell < game->board.maze.size; cell++)
        screening->inks[cell] = game_has_visited(game, cell) ? WASH_VISITED
                                : game_knows(game, cell)     ? INK_PAPER
                                                             : WASH_UNSEEN;
    panel_paint(&screening->panel, cel, screening->inks);
    panel_path(&screening->panel, cel, &screening->path, &game->board.pieces);
    panel_marks(&screening->panel, cel, true);
    paint_pieces(screening, cel);
    if (game->now.outcome != CAUGHT)
        cel_disc(cel, panel_square(&screening->panel, game->now.player), WASH_CURSOR);
    paint_heading(game, cel);
    return true;
}

static Footer explain(const Board *board) {
    Footer footer = footer_of(&board->maze, true);
    bool listed[SHAPES] = {false};
    footer_add(&footer, (Entry){.meaning = "player", .ink = WASH_CURSOR});
    footer_add(&footer, (Entry){.meaning = "route", .ink = WASH_PATH});
    footer_add(&footer, (Entry){.meaning = "visited", .ink = WASH_VISITED});
    if (board->foggy) footer_add(&footer, (Entry){.meaning = "not yet seen", .ink = WASH_UNSEEN});
    for (size_t i = 0; i < board->pieces.count; i++) {
        const Piece *piece = &board->pieces.list[i];
        if (!listed[piece->kind->shape])
            footer_add(&footer, (Entry){.meaning = piece->kind->name, .piece = piece});
        listed[piece->kind->shape] = true;
    }
    return footer;
}

bool reel_run(const Reel *reel, Game *game, Error *error) {
    const Maze *maze = &game->board.maze;
    Screening screening = {.game = game,
                           .journal = game_take_journal(game),
                           .panel = panel_fit(maze, CEL_WIDTH - 2 * CEL_MARGIN, TALLEST_PICTURE)};
    Scene scene = {.picture_height = screening.panel.area.height,
                   .footer = explain(&game->board),
                   .pace = 1000,
                   .paint = paint,
                   .context = &screening};
    screening.panel.area.left = (CEL_WIDTH - screening.panel.area.width) / 2;
    screening.panel.area.top = PICTURE_TOP;
    for (size_t i = 0; i < screening.journal.count; i++)
        scene.length += wait_before(&screening.journal, i);
    const bool ok =
        (screening.inks = allocate(maze->size, 1, error)) && scene_write(&scene, reel, error);
    free(screening.inks);
    route_free(&screening.path);
    journal_free(&screening.journal);
    return ok;
}
