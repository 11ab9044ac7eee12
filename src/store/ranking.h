/* The order of runs, defined once for both SQL and C. Lower keys are better. A program's run comes
 * last, and before it one that is faster than a person can type. Next, a run without hints beats
 * any with them. Then come more stars, less time and fewer steps. */
#ifndef STORE_RANKING_H
#define STORE_RANKING_H

/* Each key has its column in `bests`, its sign, and its field in a Score. */
#define RANKING_KEYS(KEY, of)                                                                      \
    KEY(of, rushed, +, origin)                                                                     \
    KEY(of, hinted, +, hinted)                                                                     \
    KEY(of, minus_stars, -, stars) KEY(of, time, +, time) KEY(of, steps, +, steps)

#define AS_COLUMN(row, column, sign, field) row #column ", "
#define RANKING(row) RANKING_KEYS(AS_COLUMN, row) row "score"
#define STANDING(row) row "rushed, " row "minus_stars, " row "time, " row "player"

/* Whether a row of `scores` has a medal: three stars in exactly par. */
#define HAS_MEDAL "(scores.stars = 3 AND scores.steps = scores.par)"

/* Keeps programs' runs out of shared tables. The column `rushed` holds a RunOrigin. */
#define NO_PROGRAM(row) row "rushed < 2"

#endif
