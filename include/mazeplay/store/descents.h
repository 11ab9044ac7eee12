/* Descents, finished or not. A stored run only ever grows: a save that does not begin with all that
 * is stored is ignored, so no process can take back what another has done. */
#ifndef MAZEPLAY_STORE_DESCENTS_H
#define MAZEPLAY_STORE_DESCENTS_H

#include <mazeplay/engine/descent.h>
#include <mazeplay/store/scores.h>

/* The occasion's `level` is the date, if this is the one attempt that counts for it. A run that has
 * ended is played again, and what that gives is entered. An unfinished one is among the saved
 * games, with its seed as its `maze` and its grade as its `rules`. */
void store_save_descent(Store *store, int64_t id, const ModeInfo *mode_info, const Descent *descent,
                        bool by_program);

typedef struct {
    Text run; /* empty if there is none */
    bool ended, by_program;
} StoredDescent;
/* The caller frees the run, also after a failure. */
bool store_descent(Store *store, int64_t id, StoredDescent *kept, Error *error);

/* What all of a player's runs have come to. */
typedef struct {
    uint32_t feats;
    int grade_won; /* the hardest; 0 for none */
    int runs, wins, best_score;
} CareerStats;
CareerStats store_career(Store *store);

typedef struct {
    int place, grade, depth, score;
    char player[NAME_SIZE], day[12], seed[24];
    bool won, mine, by_program;
} DescentScore;
/* With a date, everyone's attempts that count for it, and then the player's own if that is not
 * among them. With NULL, the player's own finished runs. The best come first. Returns how many. */
int store_descent_scores(Store *store, const char *date, DescentScore scores[TABLE_ROWS + 1]);

#endif
