/* Stored descents, finished or not.
 *
 * Each step of a descent waits for its save. Elsewhere no key waits for the disk, but here killing
 * the game must not take back what the player has seen. A stored run only grows: a save is ignored
 * unless it begins with the stored text, so no process can undo what another has done. A process
 * whose save was ignored must reload the run before it shows anything. While saving fails, play
 * goes on as it does elsewhere. */
#ifndef MAZEPLAY_STORE_DESCENTS_H
#define MAZEPLAY_STORE_DESCENTS_H

#include <mazeplay/engine/descent.h>
#include <mazeplay/store/scores.h>

/* `mode_info->level` is the date if this is the ranked attempt at that day's descent. A run that
 * has ended is replayed, and the figures of the replay are saved. An unfinished run is listed among
 * the saved games, with its seed as `maze` and its grade as `rules`. */
void store_save_descent(Store *store, int64_t id, const ModeInfo *mode_info, const Descent *descent,
                        bool by_program);

typedef struct {
    Text run; /* as descent_write gives it; empty if there is no such run */
    bool ended, by_program;
} StoredDescent;
/* Includes saves that are still queued. The caller frees `stored->run`, also after a failure. */
bool store_descent(Store *store, int64_t id, StoredDescent *stored, Error *error);

/* Totals over all of a player's descents. */
typedef struct {
    uint32_t feats;
    int grade_won; /* the hardest grade won; 0 for none */
    int runs, wins, best_score;
} CareerStats;
CareerStats store_career(Store *store);

typedef struct {
    int64_t id, ended_at; /* the time is in Unix seconds */
    uint32_t steps;
    int place, grade, depth, score;
    char player[NAME_SIZE], day[12], seed[24];
    bool won, mine, by_program;
} DescentScore;
/* With a date, lists everyone's ranked attempts for that day, and then the player's own if it is
 * not among them. With NULL, lists the player's own finished runs. The best come first. Returns how
 * many. A day's table is kept longer than its runs, so its rows have no id, end or seed. */
int store_descent_scores(Store *store, const char *date, DescentScore scores[TABLE_ROWS + 1]);
/* Visits all the player's own finished runs, the best first, until the visitor returns false. */
typedef bool DescentVisitor(void *context, const DescentScore *score);
bool store_own_descents(Store *store, DescentVisitor *visit, void *context, Error *error);

#endif
