/* The order of runs, in the columns of `bests`: the lower, the better. A run at a pace that no hand
 * could reach comes after all others. Then one with no hints beats any with them; then stars count,
 * and then time. score_beats says the same in C. */
#ifndef STORE_RANKING_H
#define STORE_RANKING_H

#define RANKING(row)                                                                               \
    row "rushed, " row "hinted, " row "minus_stars, " row "time, " row "steps, " row "score"
#define STANDING(row) row "rushed, " row "minus_stars, " row "time, " row "player"

#endif
