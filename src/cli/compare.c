/* stats --compare: which comparison, and of what mazes. */
#include "compare.h"

enum { DEFAULT_SIDE = 60, DEFAULT_SEEDS = 20 };

ExitStatus run_compare(const Args *request, Error *error) {
    const bool named = request->operand && equals_nocase(request->operand, "solvers"),
               solvers = named || request->solver_count;
    Comparison comparison = {request, request->recipe, DEFAULT_SEEDS,
                             request->values[OPT_UNICODE] ||
                                 (locale_is_utf8() && !request->values[OPT_ASCII])};
    Recipe *recipe = &comparison.recipe;
    if ((request->operand && !named) || (request->values[OPT_ALGORITHM] && !solvers) ||
        request->ends.has_start || request->ends.has_goal || request->values[OPT_RULES] ||
        request->values[OPT_DIFFICULTY])
        return exit_status(fail(error,
                                "--compare makes its own mazes%s; it takes no maze, %s--start, "
                                "--goal, --difficulty or --rules",
                                solvers ? "" : ", with every algorithm", solvers ? "" : "-a, "));
    if (!recipe->width && recipe_is_shaped(recipe)) recipe_fit_shape(recipe, DEFAULT_SIDE);
    if (!recipe->width) recipe->width = recipe->height = DEFAULT_SIDE;
    if (!request->values[OPT_SEED]) recipe->seed = 1;
    return exit_status(args_number(request, OPT_COUNT, 1, INT32_MAX, &comparison.seeds, error) &&
                       (solvers ? compare_solvers : compare_algorithms)(&comparison, error));
}
