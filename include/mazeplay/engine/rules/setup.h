/* What the puzzle and game modules need from the rules in order to put pieces on a board. */
#ifndef MAZEPLAY_ENGINE_RULES_SETUP_H
#define MAZEPLAY_ENGINE_RULES_SETUP_H

#include <mazeplay/engine/rules.h>

extern const PieceKind KEY_PIECE, DOOR_PIECE, GEM_PIECE, ICE_PIECE, BRIDGE_PIECE, PORTAL_PIECE,
    LEVER_PIECE, GATE_PIECE, CRACK_PIECE, BULL_PIECE;

/* How many pieces of the rule there are. Of a rule with two kinds, it counts the commoner. */
int rule_piece_count(const Rule *rule, const Pieces *pieces);
/* Refuses rules that cannot work in such a maze. */
bool rules_check_maze(const Rules *rules, MazeProfile profile, Error *error);

/* Checks that the maze has a route, and runs the dealer of each active rule. The maze and the rules
 * alone decide the deal. On a puzzle's board it places nothing: puzzle_compose does that next. */
bool board_deal(Board *board, const Observer *observer, Error *error);
/* About how many passes over the whole maze a deal takes, for showing its progress. */
int deal_pass_count(const Rules *rules);

#endif
