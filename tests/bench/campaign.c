/* Three bots play every level of the campaign. Their seconds are simulated, not measured. */
#include "bots.h"
#include "figures.h"

#include <mazeplay/modes/progress.h>

#include <stdio.h>

enum { DEALS = 60, PLAIN = 0, CAREFUL, PERFECT, BOTS };

typedef struct {
    double wins, stars, three_stars, seconds; /* means; a loss has no stars */
} BotStats;

typedef struct {
    BotStats bots[BOTS];
    uint32_t min_par, max_par;
    double deal_ms; /* the median */
    double clock;   /* the share of the time limit that the best route takes */
} LevelStats;

static LevelStats play_level(const Level *level) {
    static Bot *const bots[BOTS] = {plain_bot, careful_bot, perfect_bot};
    const int deals = level->drawn ? 1 : DEALS;
    LevelStats result = {.min_par = UINT32_MAX};
    double deal_ms[DEALS];
    for (int deal = 0; deal < deals; deal++) {
        const double began = seconds_now();
        Game *game = level_deal(level, NULL, 1000 * (uint64_t)deal, NULL, &error);
        MUST(game);
        deal_ms[deal] = 1000 * (seconds_now() - began);
        result.min_par = MIN(result.min_par, game->board.par);
        result.max_par = MAX(result.max_par, game->board.par);
        if (game->time_limit)
            result.clock += (double)KEY_MS * game->board.par / game->time_limit / deals;
        for (int bot = 0; bot < BOTS; bot++) {
            BotStats *stats = &result.bots[bot];
            game_restart(game);
            stats->seconds += bots[bot](game) / 1000.0 / deals;
            const int stars = game->now.outcome == WON ? game_stars(game) : 0;
            stats->wins += (double)(stars > 0) / deals;
            stats->stars += (double)stars / deals;
            stats->three_stars += (double)(stars == MAX_STARS) / deals;
        }
        game_free(game);
    }
    result.deal_ms = median(deal_ms, (size_t)deals);
    return result;
}

static void print_row(const Level *level, const LevelStats *result) {
    printf("%-25s %3u-%-3u", level->id, (unsigned)result->min_par, (unsigned)result->max_par);
    for (const BotStats *stats = result->bots; stats < result->bots + BOTS; stats++)
        printf(" | %3.0f%% %3.1f %3.0f%% %3.0f", 100 * stats->wins, stats->stars,
               100 * stats->three_stars, stats->seconds);
    if (result->clock > 0) printf(" | clock %.0f%%", 100 * result->clock);
    putchar('\n');
}

int main(int argc, char **argv) {
    Pack pack;
    MUST(pack_load(&pack, argc > 1 ? argv[1] : NULL, &error));
    printf("For each bot: wins, mean stars, three stars, seconds. %d deals of each level.\n%-25s "
           "%-7s | %-17s | %-17s | perfect\n",
           DEALS, "level", "par", "plain", "careful");
    double before = 0, perfect = 1, plain = 0, deal_ms = 0;
    int quicker_levels = 0;
    for (int i = 0; i < pack.count; i++) {
        const Level *level = &pack.levels[i];
        const LevelStats result = play_level(level);
        if (level_starts_chapter(&pack, i)) printf("%s\n", level->chapter);
        /* A fixed board is hard because it needs an insight, which a bot that searches does not
         * need. */
        else quicker_levels += !level->drawn && result.bots[CAREFUL].seconds <= before;
        print_row(level, &result);
        deal_ms = MAX(deal_ms, result.deal_ms);
        before = result.bots[CAREFUL].seconds;
        perfect = MIN(perfect, result.bots[PERFECT].three_stars);
        if (rules_have(&level->rules, RULE_PUZZLE))
            plain = MAX(plain, result.bots[PLAIN].three_stars);
    }
    figure_at_most("dealt levels quicker for the careful bot than the last", quicker_levels, 0, "");
    figure_at_least("three stars for the perfect bot, in its worst level", 100 * perfect + 1e-9,
                    100, "%");
    figure_at_most("three stars for the plain bot, in its best puzzle", 100 * plain, 20, "%");
    figure_at_most("finding a deal that a level wants, the slowest median", deal_ms, 300, "ms");
    pack_free(&pack);
    return figures_status();
}
