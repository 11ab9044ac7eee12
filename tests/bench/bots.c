/* Measures the race bots on every track, and under the rules that no track has. */
#include "figures.h"
#include "race_records.h"

enum { DEALS = 60 };

static const Track OTHERS[] = {{"bridges", "backtracker:14x9:0+bridges=3", ""},
                               {"cracks", "kruskal:13x8:0+cracks=3", ""},
                               {"bull", "wilson:11x8:0+bull=3", ""},
                               {"clock", "wilson:14x10:0+clock", ""},
                               {"fog, minotaur", "wilson:14x10:0:braid=80+fog,minotaur=slow", ""},
                               {"tiles", "tiles:29x21:0+keys=1", ""},
                               {"50x30", "backtracker:50x30:0+gems=2", ""}};

typedef struct {
    double seconds[DEALS], steps, par, busy_seconds;
    int finished;
} BotResults;

static double slowest_run_ms;

static void add_run(BotResults *result, Game *game, BotStrength strength, int deal) {
    Journal run;
    const double began = seconds_now();
    MUST(bot_run(game, strength, (uint64_t)deal, NULL, &run, &error));
    slowest_run_ms = MAX(slowest_run_ms, 1000 * (seconds_now() - began));
    game_start_clock(game);
    for (size_t i = 0; i < run.count; i++) MUST(game_act(game, run.actions[i], &error));
    const bool won = game->now.outcome == WON;
    result->seconds[deal] = won ? game->time / 1000.0 : 999;
    result->finished += won;
    result->steps += (double)run.count;
    result->par += game->board.par;
    result->busy_seconds += game->time / 1000.0;
    game_restart(game);
    journal_free(&run);
}

int main(void) {
    double min_finished = DEALS, max_pace = 0, min_waste = 1000, out_of_order = 0;
    printf("Bots, over %d deals: median seconds, keys over par, and how many finish\n  %-16s",
           DEALS, "");
    for (BotStrength strength = 0; strength < BOT_STRENGTHS; strength++)
        printf(" %18s", STRENGTH_NAMES[strength]);
    for (size_t i = 0; i < TRACK_COUNT + COUNT(OTHERS); i++) {
        const Track *track = i < TRACK_COUNT ? &TRACKS[i] : &OTHERS[i - TRACK_COUNT];
        BotResults results[BOT_STRENGTHS] = {0};
        for (int deal = 0; deal < DEALS; deal++) {
            Game *game = game_on(track, (uint64_t)deal * 100);
            for (BotStrength strength = 0; strength < BOT_STRENGTHS; strength++)
                add_run(&results[strength], game, strength, deal);
            game_free(game);
        }
        printf("\n  %-16s", track->name);
        for (BotResults *result = results; result < results + BOT_STRENGTHS; result++) {
            printf(" %6.0f %5.1fx %3d%%", median(result->seconds, DEALS),
                   result->steps / result->par, 100 * result->finished / DEALS);
            if (i >= TRACK_COUNT) continue;
            min_finished = MIN(min_finished, result->finished);
            max_pace = MAX(max_pace, result->steps / result->busy_seconds);
            min_waste = MIN(min_waste, result->steps / result->par);
            out_of_order +=
                result > results && result->seconds[DEALS / 2] >= result[-1].seconds[DEALS / 2];
        }
    }
    putchar('\n');
    figure_at_least("deals finished, on the worst track", 100 * min_finished / DEALS, 85, "%");
    figure_at_most("pace, on the quickest track", max_pace, 8, "keys/s");
    figure_at_least("keys over par, on the easiest track", min_waste, 1.02, "times");
    figure_at_most("tracks on which a stronger bot is no faster", out_of_order, 0, "");
    figure_at_most("working out the slowest run", slowest_run_ms, 250, "ms");
    return figures_status();
}
