/* Playing a journal again: to resume a game, to check a score, or to make a ghost. */
#include "internal.h"

#include <mazeplay/engine/game/recording.h>

#include <stdlib.h>

enum { ACTIONS_PER_REPORT = 1024 };

/* Plays every action on a restarted game. One that the rules do not allow is an error. */
static bool replay_into(Game *game, const Journal *journal, Ghost *ghost, const Observer *observer,
                        Error *error) {
    game_restart(game);
    for (size_t i = 0; i < journal->count; i++) {
        if ((i % ACTIONS_PER_REPORT == 0 && !report_progress(observer, i, journal->count, error)) ||
            !game_act(game, journal->actions[i], error))
            return false;
        if (game->journal.count != i + 1)
            return fail(error, "action %zu, '%c', is not possible in this maze", i + 1,
                        journal->actions[i].code);
        if (ghost && ghost->points[ghost->count - 1].cell != game->now.player)
            ghost->points[ghost->count++] =
                (struct GhostPoint){game->time, game->now.player, game->now.held};
    }
    return true;
}

static bool parse_walls(const char *code, Draft *draft, Error *error) {
    Draft walls;
    const bool ok =
        draft_parse(code, &walls, error) &&
        ((walls.maze.size == draft->maze.size && walls.maze.width == draft->maze.width &&
          walls.maze.grid == draft->maze.grid) ||
         fail(error, "the walls are not those of a maze of this size"));
    draft->dealt_walls = walls.maze;
    walls.maze = (Maze){0};
    draft_free(&walls);
    return ok;
}

static bool place_pieces(const Recording *recording, Draft *draft, Error *error) {
    if (recording->walls && !parse_walls(recording->walls, draft, error)) return false;
    const Maze *maze = recording->walls ? &draft->dealt_walls : &draft->maze;
    for (size_t i = 0; i < recording->piece_count; i++) {
        const Place at = recording->pieces[i].place;
        Piece piece = recording->pieces[i].piece;
        if (!maze_contains(maze, at))
            return fail(error, "the %s at %d,%d is outside the maze", piece.kind->name, at.x, at.y);
        piece.cell = maze_cell(maze, at.x, at.y, at.z);
        if (!pieces_add(&draft->pieces, maze, piece, error)) return false;
    }
    return true;
}

static bool make_draft(const Recording *recording, RecordingOrigin origin, const Observer *observer,
                       Draft *draft, Error *error) {
    if (!draft_parse_with_rules(recording->maze_code, &recording->rules, draft, error))
        return false;
    if (!recording->piece_count && !recording->has_seed) return true;
    draft->trusted = !recording->by_hand && origin == FROM_STORE;
    if (!recording->by_hand && !draft->trusted && !draft->claimed_code &&
        !(draft->claimed_code = draft_code(draft, error)))
        return false;
    draft->placed = true;
    draft->has_seed = recording->has_seed;
    draft->seed = recording->seed;
    return draft_generate(draft, observer, error) && place_pieces(recording, draft, error);
}

bool recording_draft(const Recording *recording, Draft *draft, Error *error) {
    if (recording->by_hand) return make_draft(recording, FROM_STORE, NULL, draft, error);
    return draft_parse_with_rules(recording->maze_code, &recording->rules, draft, error);
}

Game *game_from_recording(const Recording *recording, RecordingOrigin origin,
                          const Game *share_with, const Observer *observer, Error *error) {
    Draft draft = {0};
    Game *game = NULL;
    if (make_draft(recording, origin, observer, &draft, error)) {
        draft.share_with = share_with ? &share_with->board : NULL;
        game = game_with_par(&draft, recording->par, origin == FROM_STORE, observer, error);
    }
    if (game && !replay_into(game, &recording->journal, NULL, observer, error)) {
        game_free(game);
        game = NULL;
    }
    if (game) game->by_program = recording->by_program;
    draft_free(&draft);
    return game;
}

bool game_play_again(Game *game, Error *error) {
    Journal journal = game_take_journal(game);
    const bool ok = replay_into(game, &journal, NULL, NULL, error);
    journal_free(&journal);
    return ok;
}

bool ghost_make(Ghost *ghost, Game *game, const Journal *journal, const Observer *observer,
                Error *error) {
    const uint32_t time = game->time;
    Error ignored;
    *ghost = (Ghost){.points = allocate(journal->count + 1, sizeof *ghost->points, error)};
    if (!ghost->points) return false;
    ghost->points[ghost->count++].cell = game->board.maze.start;
    Journal own = game_take_journal(game);
    bool ok = replay_into(game, journal, ghost, observer, error);
    ok = replay_into(game, &own, NULL, NULL, ok ? error : &ignored) && ok;
    game_set_time(game, time);
    journal_free(&own);
    if (!ok) ghost_free(ghost);
    return ok;
}

Cell ghost_at(const Ghost *ghost, uint32_t time, uint32_t *next) {
    size_t low = 0, high = ghost->count;
    while (high - low > 1) {
        const size_t middle = (low + high) / 2;
        if (ghost->points[middle].time <= time) low = middle;
        else high = middle;
    }
    *next = high < ghost->count ? ghost->points[high].time : UINT32_MAX;
    return ghost->count ? ghost->points[low].cell : NO_CELL;
}

bool ghost_reached(const Ghost *ghost, const Position *position, uint32_t *time) {
    for (size_t i = 0; i < ghost->count; i++) {
        const struct GhostPoint *point = &ghost->points[i];
        *time = point->time;
        if (point->cell == position->player && point->held == position->held) return true;
    }
    return false;
}

void ghost_free(Ghost *ghost) {
    free(ghost->points);
    *ghost = (Ghost){0};
}
