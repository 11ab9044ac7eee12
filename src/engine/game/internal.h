/* What the files of the game module share. */
#ifndef ENGINE_GAME_INTERNAL_H
#define ENGINE_GAME_INTERNAL_H

#include <mazeplay/engine/game/editor_board.h>
#include <mazeplay/engine/solve/difficulty.h>

/* draft_parse, with `rules` for a code that has none. */
bool draft_parse_with_rules(const char *code, const Rules *rules, Draft *draft, Error *error);
/* game_make, for a board whose par was recorded. Unless that par is `trusted`, it is used only if
 * the search gives up. */
Game *game_with_par(Draft *draft, uint32_t par, bool trusted, const Observer *observer,
                    Error *error);

/* Moves a draft's seed on to the first whose doors are all needed, and sets `*found`. If a bounded
 * search finds none, it takes the seed with the most. It is not for puzzles. Each seed that it
 * tries has an effort within `effort`, unless that is NULL. */
bool pick_seed_for_doors(Draft *draft, const EffortRange *effort, const Observer *observer,
                         bool *found, Error *error);
bool needs_every_door(Board *board);

/* Sets the plan to the board's best route, if it has one. For a game at its start. */
void plan_from_best(Game *game);
/* Keeps the plan in step with a move that the player made or took back. */
void plan_follow(Game *game, Direction direction, bool undoing);

/* Under fog, sets or clears NOTE_IN_SIGHT along the corridors from the player, or in the light of a
 * torch. Clear it before the player or the walls move, and set it afterwards. */
void fog_update(Game *game, bool in_sight);
/* Marks a cell as seen, with the walls that it has now. */
void fog_remember(Game *game, Cell cell);
/* The next cell along a line of sight, or NO_CELL. */
Cell sight_step(const Game *game, Cell cell, Direction direction);
/* Calls `visit` at least once for the player's cell, and for each that is in line of sight. If it
 * returns false, that line ends there. */
typedef bool SightVisitor(const Game *game, Cell cell, void *context);
void visit_cells_in_line(const Game *game, SightVisitor *visit, void *context);

/* Refuses a size that is too large for the editor. */
bool editor_board_check_size(const EditorBoard *editor, Place size, Error *error);
/* Changes only the draft, not the history. After a failure the draft may be half changed. */
bool editor_board_apply(EditorBoard *editor, Edit edit, Error *error);

#endif
