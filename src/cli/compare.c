/* `stats --compare`: checks the options, and chooses the comparison and its mazes. */
#include "compare.h"

enum { DEFAULT_SEEDS = 20 };
static const DefaultSize COMPARED_SIZE = {60, 60, 60, 60};

ExitStatus run_compare(const Args *args, Error *error) {
    const bool named = args->operand && equals_nocase(args->operand, "solvers"),
               solvers = named || args->solver_count;
    Comparison comparison = {args, args->recipe, DEFAULT_SEEDS,
                             args->values[OPT_UNICODE] ||
                                 (locale_is_utf8() && !args->values[OPT_ASCII])};
    if ((args->operand && !named) || (args->values[OPT_ALGORITHM] && !solvers) ||
        args->ends.has_start || args->ends.has_goal || args->ends.has_crop ||
        args->values[OPT_RULES] || args->values[OPT_DIFFICULTY])
        return exit_status(fail(error,
                                "--compare makes its own mazes%s; it takes no maze, %s--start, "
                                "--goal, --crop, --difficulty or --rules",
                                solvers ? "" : ", with every algorithm", solvers ? "" : "-a, "));
    use_default_size(&comparison.recipe, &COMPARED_SIZE);
    if (!args->values[OPT_SEED]) comparison.recipe.seed = 1;
    return exit_status(args_number(args, OPT_COUNT, 1, INT32_MAX, &comparison.seeds, error) &&
                       (solvers ? compare_solvers : compare_algorithms)(&comparison, error));
}
