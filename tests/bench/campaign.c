/* Every level of the campaign, played by three bots. Their seconds are counted, not timed. */
#include "bots.h"
#include "figures.h"

#include <mazeplay/modes/progress.h>

#include <stdio.h>

enum { DEALS = 60, PLAIN = 0, CAREFUL, PERFECT, BOTS };

typedef struct {
    double wins, stars, three_stars, seconds; /* means; a loss has no stars */
} Record;

typedef struct {
    Record of[BOTS];
    uint32_t least_par, most_par;
    double deal_ms; /* the median */
    double clock;   /* the share of the time limit that the best route takes */
} Outcomes;

static Outcomes play_level(const Level *level) {
    static Bot *const bots[BOTS] = {plain_bot, careful_bot, perfect_bot};
    const int deals = level->drawn ? 1 : DEALS;
    Outcomes outcomes = {.least_par = UINT32_MAX};
    double deal_ms[DEALS];
    for (int deal = 0; deal < deals; deal++) {
        const double began = seconds_now();
        Game *game = level_deal(level, NULL, 1000 * (uint64_t)deal, NULL, &error);
        MUST(game);
        deal_ms[deal] = 1000 * (seconds_now() - began);
        outcomes.least_par = MIN(outcomes.least_par, game->board.par);
        outcomes.most_par = MAX(outcomes.most_par, game->board.par);
        if (game->time_limit)
            outcomes.clock += (double)KEY_MS * game->board.par / game->time_limit / deals;
        for (int bot = 0; bot < BOTS; bot++) {
            Record *record = &outcomes.of[bot];
            game_restart(game);
            record->seconds += bots[bot](game) / 1000.0 / deals;
            const int stars = game->now.outcome == WON ? game_stars(game) : 0;
            record->wins += (double)(stars > 0) / deals;
            record->stars += (double)stars / deals;
            record->three_stars += (double)(stars == MAX_STARS) / deals;
        }
        game_free(game);
    }
    outcomes.deal_ms = median(deal_ms, (size_t)deals);
    return outcomes;
}

static void print_row(const Level *level, const Outcomes *outcomes) {
    printf("%-25s %3u-%-3u", level->id, (unsigned)outcomes->least_par,
           (unsigned)outcomes->most_par);
    for (const Record *record = outcomes->of; record < outcomes->of + BOTS; record++)
        printf(" | %3.0f%% %3.1f %3.0f%% %3.0f", 100 * record->wins, record->stars,
               100 * record->three_stars, record->seconds);
    if (outcomes->clock > 0) printf(" | clock %.0f%%", 100 * outcomes->clock);
    putchar('\n');
}

int main(int argc, char **argv) {
    Pack pack;
    MUST(pack_load(&pack, argc > 1 ? argv[1] : NULL, &error));
    printf("For each bot: wins, mean stars, three stars, seconds. %d deals of each level.\n%-25s "
           "%-7s | %-17s | %-17s | perfect\n",
           DEALS, "level", "par", "plain", "careful");
    double before = 0, perfect = 1, plain = 0, deal_ms = 0;
    int falls = 0;
    for (int i = 0; i < pack.count; i++) {
        const Level *level = &pack.levels[i];
        const Outcomes outcomes = play_level(level);
        if (level_starts_chapter(&pack, i)) printf("%s\n", level->chapter);
        /* A fixed board is hard by its idea, which a bot that tries everything does not need. */
        else falls += !level->drawn && outcomes.of[CAREFUL].seconds <= before;
        print_row(level, &outcomes);
        deal_ms = MAX(deal_ms, outcomes.deal_ms);
        before = outcomes.of[CAREFUL].seconds;
        perfect = MIN(perfect, outcomes.of[PERFECT].three_stars);
        if (rules_have(&level->rules, RULE_PUZZLE))
            plain = MAX(plain, outcomes.of[PLAIN].three_stars);
    }
    figure_at_most("dealt levels quicker for the careful bot than the last", falls, 0, "");
    figure_at_least("three stars for the perfect bot, in its worst level", 100 * perfect + 1e-9,
                    100, "%");
    figure_at_most("three stars for the plain bot, in its best puzzle", 100 * plain, 20, "%");
    figure_at_most("finding a deal that a level wants, the slowest median", deal_ms, 300, "ms");
    pack_free(&pack);
    return figures_status();
}
