#include "commands.h"

static bool list_levels(FILE *out, const char *folder, Error *error) {
    Pack pack;
    const bool ok =
        pack_load(&pack, folder, error) && pack_check(&pack, progress_for("Checking"), error);
    for (int i = 0; ok && i < pack.count; i++) {
        const Level *level = &pack.levels[i];
        const RulesText rules = rules_write(&level->rules);
        fprintf(out, "%-24s %3d. %s%s%s: ", level->id, i + 1, level->name,
                *level->chapter ? " / " : "", level->chapter);
        if (level->drawn) fputs(*level->file ? level->file : "a fixed board", out);
        else
            fprintf(out, "%s %dx%d", level->recipe.algorithm->name, level->recipe.width,
                    level->recipe.height);
        if (level->recipe.silhouette) fprintf(out, " shape=%s", level->recipe.silhouette->name);
        if (level->recipe.grid) fprintf(out, " grid=%s", GRIDS[level->recipe.grid].name);
        if (level->recipe.floors > 1) fprintf(out, " floors=%d", level->recipe.floors);
        if (!equals_nocase(rules.text, "none")) fprintf(out, " %s", rules.text);
        if (level->road) fprintf(out, " (stop %d of the road)", level->road);
        putc('\n', out);
    }
    pack_free(&pack);
    return ok;
}

ExitStatus run_list(const Args *args, Error *error) {
    enum {
        ALGORITHM_LIST,
        SOLVER_LIST,
        FORMAT_LIST,
        LEVEL_LIST,
        THEME_LIST,
        RULE_LIST,
        SHAPE_LIST,
        GRID_LIST
    };
    static const char *const lists[] = {"algorithms", "solvers", "formats", "levels",
                                        "themes",     "rules",   "shapes",  "grids"};
    static const char row[] = "%-14s %s\n";
    const int list = FIND_NAME("list", args->operand, lists, error);
    Output output;
    if (list < 0 || !result_open(&output, NULL, error)) return EXIT_ERROR;
    FILE *out = output.stream;
    for (size_t i = 0; list == ALGORITHM_LIST && i < ALGORITHM_COUNT; i++)
        fprintf(out, row, ALGORITHMS[i].name, ALGORITHMS[i].summary);
    for (size_t i = 0; list == SOLVER_LIST && i < SOLVER_COUNT; i++)
        fprintf(out, row, SOLVERS[i].name, SOLVERS[i].summary);
    for (size_t i = 0; list == FORMAT_LIST && i < FORMAT_COUNT; i++)
        fprintf(out, row, FORMATS[i].name, FORMATS[i].description);
    for (size_t i = 0; list == THEME_LIST && i < THEME_COUNT; i++)
        fprintf(out, row, SETTINGS[THEME].choices[i].name, SETTINGS[THEME].choices[i].about);
    for (size_t i = 0; list == RULE_LIST && i < RULE_COUNT; i++)
        fprintf(out, row, RULES[i]->name, RULES[i]->help);
    for (size_t i = 0; list == SHAPE_LIST && i < SILHOUETTE_COUNT; i++)
        fprintf(out, row, SILHOUETTES[i].name, SILHOUETTES[i].summary);
    for (size_t i = 0; list == GRID_LIST && i < GRID_COUNT; i++)
        fprintf(out, row, GRIDS[i].name, GRIDS[i].summary);
    return exit_status(result_close(
        &output, list != LEVEL_LIST || list_levels(out, args->values[OPT_LEVELS], error), error));
}
