/* Puzzles that fill a window of 80x24: how long deals and hints take, and how hard the deals
 * are. */
#include "bots.h"
#include "figures.h"

#include <mazeplay/engine/puzzle.h>

#include <stdio.h>

enum { DEALS = 100, HINTS_PER_DEAL = 4 };

typedef struct {
    double deal_ms, hint_ms; /* the 95th percentiles */
    double fooled, graded, detours;
} DealStats;

static double percentile(double *values, size_t count) {
    median(values, count);
    return values[count * 95 / 100];
}

/* Times a hint after a few random steps, which leave nearly all of the search still to do. */
static double time_a_hint(Game *game, Random *random) {
    game_restart(game);
    for (int moves = 0; moves < 8; moves++)
        play_moves(game, (char[]){DIRECTION_LETTERS[random_below(random, FLAT_DIRECTIONS)], '\0'});
    if (game->now.outcome != PLAYING) play_moves(game, "z");
    game->plan_known = false;
    const double began = seconds_now();
    MUST(game_hint(game, NULL, &error));
    return 1000 * (seconds_now() - began);
}

static DealStats measure_deals(const char *list) {
    static const char *const mazes[] = {"backtracker:19x10", "wilson:19x10", "kruskal:19x10",
                                        "prim:19x10", "tiles:39x21"};
    double deals[DEALS], hints[DEALS * HINTS_PER_DEAL];
    Random random = random_seeded(1);
    DealStats result = {0};
    for (int i = 0; i < DEALS; i++) {
        char code[64];
        WalkerStats stats = {0};
        int grade, asked = 0;
        const double began = seconds_now();
        Game *game = game_of(PRINT(code, "%s:%d", mazes[(size_t)i % COUNT(mazes)], 1000 + i), list);
        deals[i] = 1000 * (seconds_now() - began);
        Board *board = &game->board;
        MUST(board_grade(board, &grade, &error) &&
             walker_compare_route(board, &board->best.route, &stats, &error));
        for (RuleId id = RULE_ICE; id <= RULE_BULL; id++)
            asked = MAX(asked, board->rules.strength[id]);
        plain_bot(game);
        result.fooled += game->now.outcome != WON || game_stars(game) < MAX_STARS;
        result.graded += grade >= asked;
        result.detours += (double)stats.detours / DEALS;
        for (int n = 0; n < HINTS_PER_DEAL; n++)
            hints[i * HINTS_PER_DEAL + n] = time_a_hint(game, &random);
        game_free(game);
    }
    result.deal_ms = percentile(deals, COUNT(deals));
    result.hint_ms = percentile(hints, COUNT(hints));
    return result;
}

int main(void) {
    static const char *const lists[] = {"ice=1",
                                        "ice=3",
                                        "ice=5",
                                        "bridges=1",
                                        "bridges=3",
                                        "bridges=5",
                                        "portals=1",
                                        "portals=3",
                                        "portals=5",
                                        "levers=1",
                                        "levers=3",
                                        "levers=5",
                                        "cracks=1",
                                        "cracks=3",
                                        "cracks=5",
                                        "bull=1",
                                        "bull=3",
                                        "bull=5",
                                        "ice=1,levers=1,fog",
                                        "ice,portals",
                                        "bridges,levers,fog",
                                        "ice,cracks",
                                        "levers,bull",
                                        "ice,keys=2,gems=3",
                                        "bull,gems=3",
                                        "cracks,bull",
                                        "ice,bridges,portals,levers,cracks,bull",
                                        "ice=5,bridges=5,portals=5,levers=5,cracks=5,bull=5"};
    DealStats worst = {.fooled = DEALS};
    printf("%-50s %7s %7s %7s %7s %7s\n", "rules", "deal ms", "hint ms", "fooled", "graded",
           "detours");
    for (size_t i = 0; i < COUNT(lists); i++) {
        const DealStats result = measure_deals(lists[i]);
        printf("%-50s %7.1f %7.2f %6.0f%% %6.0f%% %7.1f\n", lists[i], result.deal_ms,
               result.hint_ms, 100 * result.fooled / DEALS, 100 * result.graded / DEALS,
               result.detours);
        worst.deal_ms = MAX(worst.deal_ms, result.deal_ms);
        worst.hint_ms = MAX(worst.hint_ms, result.hint_ms);
        worst.fooled = MIN(worst.fooled, result.fooled);
    }
    figure_at_most("a puzzle's deal, 95th percentile of the slowest rules", worst.deal_ms, 100,
                   "ms");
    figure_at_most("a puzzle's hint, the same", worst.hint_ms, 16, "ms");
    figure_at_least("deals in which the plain bot misses three stars, the fewest",
                    100 * worst.fooled / DEALS, 80, "%");
    return figures_status();
}
