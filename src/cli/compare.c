/* `stats --compare`: its options, and what its two forms share. */
#include "compare.h"

enum { DEFAULT_SEEDS = 20, BAR_COLUMNS = 9 };
static const DefaultSize COMPARED_SIZE = {60, 60, 60, 60};

void print_bar(FILE *out, double value, double max, bool unicode) {
    const char *const parts[] = {" ", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"};
    const int eighths = value > 0 && max > 0 ? (int)(8 * BAR_COLUMNS * value / max + 0.5) : 0;
    putc(' ', out);
    for (int i = 0; i < BAR_COLUMNS; i++) {
        const int part = clamp(eighths - 8 * i, 0, 8);
        /* The Linux console's font has only the half and the full block. */
        fputs(unicode     ? parts[terminal_is_console() ? (part + 2) / 4 * 4 : part]
              : part >= 4 ? "#"
                          : " ",
              out);
    }
}

ExitStatus run_compare(const Args *args, Error *error) {
    const bool named = args->operand && equals_nocase(args->operand, "solvers"),
               solvers = named || args->solver_count;
    Comparison comparison = {args, args->recipe, DEFAULT_SEEDS,
                             args->values[OPT_UNICODE] ||
                                 (locale_is_utf8() && !args->values[OPT_ASCII])};
    if ((args->operand && !named) || (args->values[OPT_ALGORITHM] && !solvers) ||
        args->ends.has_start || args->ends.has_goal || args->values[OPT_RULES] ||
        args->values[OPT_DIFFICULTY])
        return exit_status(fail(error,
                                "--compare makes its own mazes%s; it takes no maze, %s--start, "
                                "--goal, --difficulty or --rules",
                                solvers ? "" : ", with every algorithm", solvers ? "" : "-a, "));
    use_default_size(&comparison.recipe, &COMPARED_SIZE);
    if (!args->values[OPT_SEED]) comparison.recipe.seed = 1;
    return exit_status(args_number(args, OPT_COUNT, 1, INT32_MAX, &comparison.seeds, error) &&
                       (solvers ? compare_solvers : compare_algorithms)(&comparison, error));
}
