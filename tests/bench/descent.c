/* Measures the balance of the descent by letting bots play it, and the time that its actions take.
 * An argument sets the number of seeds. */
#include "descent_bots.h"
#include "figures.h"
#include "stored.h"

#include <mazeplay/modes/descent.h>

#include <sys/wait.h>
#include <unistd.h>

enum { DEFAULT_SEEDS = 200, MAX_SEEDS = 2000, TIMED_RUNS = 20 };

static int seeds = DEFAULT_SEEDS;

typedef struct {
    int ends[DEPTHS + 1]; /* runs that ended at each depth, from 0; the last counts wins */
    double depths, winning_steps;
} RunTotals;

static RunTotals play_all_seeds(DescentBot model, int grade) {
    RunTotals totals = {0};
    for (uint64_t seed = 1; seed <= (uint64_t)seeds; seed++) {
        DescentBot bot = model;
        Descent descent;
        bot.random = random_seeded(seed);
        descent_bot_run(&bot, &descent, seed, grade);
        const bool won = descent.phase == PHASE_WON;
        totals.ends[descent.depth - !won]++;
        totals.depths += descent.depth;
        totals.winning_steps += won ? descent_totals(&descent).steps : 0;
        descent_close(&descent);
    }
    return totals;
}

static double percent_won(RunTotals totals) {
    return 100.0 * totals.ends[DEPTHS] / seeds;
}

static RunTotals print_row(const char *name, DescentBotKind kind, int grade) {
    const RunTotals totals = play_all_seeds(descent_bot_new(kind, 0), grade);
    printf("  %-8s %5d", name, grade);
    for (int depth = 0; depth <= DEPTHS; depth++) printf(" %3d", totals.ends[depth]);
    printf(" %5.1f\n", totals.depths / seeds);
    return totals;
}

static void measure_bots(void) {
    printf("The descent, over %d seeds: how many runs end at each depth\n  Bot      Grade", seeds);
    for (int depth = 1; depth <= DEPTHS; depth++) printf(" %3d", depth);
    printf(" won  mean\n");
    const RunTotals random = print_row("random", RANDOM_DESCENT_BOT, 1),
                    plain = print_row("plain", PLAIN_DESCENT_BOT, 1),
                    careful = print_row("careful", CAREFUL_DESCENT_BOT, 1);
    double easier = percent_won(careful), out_of_order = 0;
    for (int grade = 2; grade <= DESCENT_GRADES; grade++) {
        const double won = percent_won(print_row("careful", CAREFUL_DESCENT_BOT, grade));
        out_of_order += won >= easier;
        easier = won;
    }
    figure_at_least("random runs that end by depth 2",
                    100.0 * (random.ends[0] + random.ends[1]) / seeds, 99, "%");
    figure_at_least("the plain bot's mean depth", plain.depths / seeds, 5, "");
    figure_at_most("the plain bot's mean depth", plain.depths / seeds, 7.5, "");
    figure_at_least("careful runs won", percent_won(careful), 25, "%");
    figure_at_most("careful runs won", percent_won(careful), 50, "%");
    figure_at_least("steps of a run that is won", careful.winning_steps / careful.ends[DEPTHS], 800,
                    "");
    figure_at_most("grades that are no harder than the one before", out_of_order, 0, "");
}

/* Measures the two bots in parallel, one in a child process. */
static void compare(DescentBot one, DescentBot other, double *one_won, double *other_won) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    const pid_t child = fork();
    assert_true(child >= 0);
    *one_won = percent_won(play_all_seeds(child ? one : other, 1));
    if (!child) _exit(write(ends[1], one_won, sizeof *one_won) != sizeof *one_won);
    close(ends[1]);
    assert_int_equal(read(ends[0], other_won, sizeof *other_won), sizeof *other_won);
    close(ends[0]);
    assert_int_equal(waitpid(child, NULL, 0), child);
}

static void measure_boons(void) {
    double max_won = 0, min_won = 100;
    printf("Careful runs won, by a bot that takes a boon whenever it can, and never\n");
    for (BoonId boon = 0; boon < BOONS; boon++) {
        DescentBot always = descent_bot_new(CAREFUL_DESCENT_BOT, 0), never = always;
        always.favourite = never.avoided = boon;
        double with, without;
        compare(always, never, &with, &without);
        printf("  %-10s %3.0f%% %3.0f%%\n", BOON_TABLE[boon].name, with, without);
        fflush(stdout);
        max_won = MAX(max_won, MAX(with, without));
        min_won = MIN(min_won, MIN(with, without));
    }
    figure_at_most("the most that any one habit wins", max_won, 60, "%");
    figure_at_least("the least", min_won, 25, "%");
}

typedef struct {
    double ms[TIMED_RUNS * 3000];
    size_t count;
} Times;

static double percentile(Times *times, size_t percent) {
    median(times->ms, times->count);
    return times->ms[(times->count - 1) * percent / 100];
}

static Command command_for(DescentAction action) {
    static const CommandKind kinds[] = {
        [DESCENT_MOVE] = DO_MOVE,         [DESCENT_FLAG] = DO_FLAG,
        [DESCENT_USE_TOOL] = DO_USE_TOOL, [DESCENT_TAKE_BOON] = DO_TAKE_BOON,
        [DESCENT_RESPAWN] = DO_NEXT,      [DESCENT_RESTART] = DO_RESTART,
        [DESCENT_ABANDON] = DO_GIVE_UP};
    return (Command){kinds[action.kind], action.direction, .rich = action.rich,
                     .number = action.choice + 1, .boon = (BoonId)action.choice};
}

/* Plays as a named player of a server, whose saves cost the most. */
static void measure_costs(void) {
    static Times steps, deals, ends;
    Store *store = join_server(path_in(scratch_folder(), "db"), HOSTED_DEFAULT_QUOTA_MB, "ann");
    PlayerContext player = {.store = store, .shared = store};
    for (uint64_t seed = 1; seed <= TIMED_RUNS; seed++) {
        DescentBot bot = descent_bot_new(CAREFUL_DESCENT_BOT, seed);
        Descent ahead;
        Session *session = session_open(
            &player, &(StartRequest){.kind = START_DESCENT, .descent = {SEEDED_DESCENT, 1, seed}},
            &error);
        MUST(session && descent_open(&ahead, seed, 1, &error));
        while (!descent_has_ended(&ahead)) {
            const DescentAction action = descent_bot_act(&bot, &ahead);
            const double began = seconds_now();
            MUST(session_act(session, command_for(action), 0, &error));
            Times *times = descent_has_ended(&ahead) ? &ends
                           : action.kind == DESCENT_TAKE_BOON || action.kind == DESCENT_RESPAWN
                               ? &deals
                               : &steps;
            times->ms[times->count++] = 1000 * (seconds_now() - began);
        }
        session_close(session);
        descent_close(&ahead);
    }
    printf("What a descent costs, over %d runs\n", TIMED_RUNS);
    figure_at_most("a step, until it is stored: median", percentile(&steps, 50), 5, "ms");
    figure_at_most("the same, 99 times in 100", percentile(&steps, 99), 20, "ms");
    figure_at_most("going down, 19 times in 20", percentile(&deals, 95), 100, "ms");
    figure_at_most("playing a whole run again, at worst", percentile(&ends, 100), 600, "ms");
    MUST(store_close(store, &error));
}

int main(int count, char **words) {
    MUST(count < 2 || parse_int("seeds", words[1], 1, MAX_SEEDS, &seeds, &error));
    measure_costs();
    measure_bots();
    measure_boons();
    return figures_status();
}
