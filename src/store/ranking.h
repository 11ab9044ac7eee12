/* The order of runs, for SQL and for C: the lower, the better. A program's run comes last, and
 * before it one at a pace that no hand could reach. Then one with no hints beats any with them;
 * then stars count, and then time. */
#ifndef STORE_RANKING_H
#define STORE_RANKING_H

/* Each key is a column of `bests`, and its sign and field in a Score. */
#define RANKING_KEYS(KEY, of)                                                                      \
    KEY(of, rushed, +, origin)                                                                     \
    KEY(of, hinted, +, hinted)                                                                     \
    KEY(of, minus_stars, -, stars) KEY(of, time, +, time) KEY(of, steps, +, steps)

#define AS_COLUMN(row, column, sign, field) row #column ", "
#define RANKING(row) RANKING_KEYS(AS_COLUMN, row) row "score"
#define STANDING(row) row "rushed, " row "minus_stars, " row "time, " row "player"

/* Of a row of `scores`: exact par, with three stars. */
#define HAS_MEDAL "(scores.stars = 3 AND scores.steps = scores.par)"

/* What a shared table may hold: `rushed` is a RunOrigin. */
#define NO_PROGRAM(row) row "rushed < 2"

#endif
