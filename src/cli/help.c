/* --help and --version. */
#include "commands.h"

#include <string.h>

static void print_names(FILE *out, const char *title, const void *table, size_t rows,
                        size_t row_size) {
    int column = fprintf(out, "%-12s", title);
    for (size_t row = 0; row < rows; row++) {
        const char *name = table_name_at(table, row, row_size);
        if (column + (int)strlen(name) > 76) column = fprintf(out, "\n%12s", "") - 1;
        column += fprintf(out, " %s%s", name, row + 1 < rows ? "," : "\n");
    }
}

static void print_rules(FILE *out) {
    const char *names[RULE_COUNT];
    for (size_t id = 0; id < RULE_COUNT; id++) names[id] = RULES[id]->name;
    print_names(out, "Rules:", names, RULE_COUNT, sizeof *names);
}

static void print_option(FILE *out, OptionId id) {
    const OptionInfo *option = &OPTIONS[id];
    char names[48] = "    ";
    if (option->letter) PRINT(names, "-%c, ", option->letter);
    PRINT_MORE(names, "--%s %s", option->name, option->argument ? option->argument : "");
    fprintf(out, "  %-22s %s\n", names, option->help);
}

/* A command's own options come first, and those that many commands share after them. */
typedef enum { OWN_OPTIONS, MAZE_OPTIONS, SCREEN_OPTIONS, OPTION_GROUPS } OptionGroup;

static OptionGroup group_of(const CliCommand *command, OptionId id) {
    if (id <= OPT_DIFFICULTY || id == OPT_RULES)
        return command_takes(command, OPT_SIZE) ? MAZE_OPTIONS : OWN_OPTIONS;
    const bool for_screen =
        id == OPT_VIEW || id == OPT_ASCII || id == OPT_UNICODE || id == OPT_GRAPHICS;
    return for_screen && command != &TITLE_COMMAND && command_takes(command, OPT_VIEW)
               ? SCREEN_OPTIONS
               : OWN_OPTIONS;
}

static void print_options(FILE *out, const CliCommand *command) {
    static const char *const headings[OPTION_GROUPS] = {"Options", "Options for a new maze",
                                                        "Options for the screen"};
    for (OptionGroup group = 0; group < OPTION_GROUPS; group++) {
        bool begun = false;
        for (const OptionId *id = command->options; *id != OPTION_COUNT; id++) {
            if (group_of(command, *id) != group) continue;
            if (!begun) fprintf(out, "\n%s:\n", headings[group]);
            begun = true;
            print_option(out, *id);
        }
    }
}

static void print_general_help(FILE *out) {
    fprintf(out, "Usage: mazeplay [COMMAND] [OPTION]...\n%s.\n\nCommands:\n", TITLE_COMMAND.help);
    for (const CliCommand *row = CLI_COMMANDS; row < CLI_COMMANDS + CLI_COMMAND_COUNT; row++) {
        char usage[32];
        fprintf(out, "  %-17s %s\n",
                PRINT(usage, "%s %s", row->name, row->operand ? row->operand : ""), row->help);
    }
    print_options(out, &TITLE_COMMAND);
    print_option(out, OPT_HELP);
    print_option(out, OPT_VERSION);
}

static void print_command_help(FILE *out, const CliCommand *command) {
    fprintf(out, "Usage: mazeplay %s%s%s [OPTION]...\n%s.\n\nExamples:\n%s", command->name,
            command->operand ? " " : "", command->operand ? command->operand : "", command->help,
            command->examples);
    print_options(out, command);
}

static void print_help(FILE *out, const CliCommand *command) {
    const bool general = command == &TITLE_COMMAND;
    if (general) print_general_help(out);
    else print_command_help(out, command);
    if (general || (command->operand && strstr(command->operand, "GAME")))
        fputs("\nGAME is a maze file, a level file, - for standard input, or a code. A code such\n"
              "as wilson:30x15:42+keys=2 names an algorithm, a size, a seed and any rules.\n",
              out);
    putc('\n', out);
    if (general || command_takes(command, OPT_ALGORITHM))
        print_names(out, "Algorithms:", ALGORITHMS, ALGORITHM_COUNT, sizeof *ALGORITHMS);
    if (general || command_takes(command, OPT_SHAPE))
        print_names(out, "Shapes:", SILHOUETTES, SILHOUETTE_COUNT, sizeof *SILHOUETTES);
    if (general || command_takes(command, OPT_GRID))
        print_names(out, "Grids:", GRIDS, GRID_COUNT, sizeof *GRIDS);
    if (general || command_takes(command, OPT_RULES)) print_rules(out);
    if (general || command_takes(command, OPT_SOLVER))
        print_names(out, "Solvers:", SOLVERS, SOLVER_COUNT, sizeof *SOLVERS);
    if (general || command_takes(command, OPT_FORMAT))
        print_names(out, "Formats:", FORMATS, FORMAT_COUNT, sizeof *FORMATS);
    fprintf(out, "More:        %s, man mazeplay-guide%s\n",
            command_takes(command, OPT_DATA) ? "man mazeplay-host" : "man mazeplay",
            general ? ", mazeplay COMMAND --help" : "");
}

ExitStatus run_help(const Args *args, Error *error) {
    Output output;
    if (!result_open(&output, NULL, error)) return EXIT_ERROR;
    if (args->values[OPT_VERSION]) fputs("mazeplay " MAZEPLAY_VERSION "\n", output.stream);
    else print_help(output.stream, args->command);
    return exit_status(result_close(&output, true, error));
}
