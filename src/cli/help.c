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

static void print_options(FILE *out, const CliCommand *command) {
    fputs("\nOptions:\n", out);
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const OptionInfo *option = &OPTIONS[id];
        char names[48] = "    ";
        if (!command_takes(command, id) && id != OPT_HELP &&
            !(id == OPT_VERSION && command == &TITLE_COMMAND))
            continue;
        if (option->letter) PRINT(names, "-%c, ", option->letter);
        fprintf(
            out, "  %-22s %s\n",
            PRINT_MORE(names, "--%s %s", option->name, option->argument ? option->argument : ""),
            option->help);
    }
}

static void print_help(FILE *out, const CliCommand *command) {
    const bool general = command == &TITLE_COMMAND;
    if (general) {
        fputs("Usage: mazeplay [COMMAND] [OPTION]...\nA maze game for the terminal. With no "
              "command it opens its menu.\n\nCommands:\n",
              out);
        for (const CliCommand *row = CLI_COMMANDS; row < CLI_COMMANDS + CLI_COMMAND_COUNT; row++) {
            char usage[32];
            fprintf(out, "  %-17s %s\n",
                    PRINT(usage, "%s %s", row->name, row->operand ? row->operand : ""), row->help);
        }
    } else
        fprintf(out, "Usage: mazeplay %s%s%s [OPTION]...\n%s.\n", command->name,
                command->operand ? " " : "", command->operand ? command->operand : "",
                command->help);
    print_options(out, command);
    if (general || (command->operand && command_takes(command, OPT_RULES)))
        fputs("\nGAME is a code such as wilson:30x15:42 or wilson:30x15:42+fog,keys=2, the file\n"
              "of a maze or a level, or - for standard input.\n",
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
    fprintf(out, "More:        %sman mazeplay\n", general ? "mazeplay COMMAND --help, " : "");
}

ExitStatus run_help(const Args *args, Error *error) {
    Output output;
    if (!result_open(&output, NULL, error)) return EXIT_ERROR;
    if (args->values[OPT_VERSION]) fputs("mazeplay " MAZEPLAY_VERSION "\n", output.stream);
    else print_help(output.stream, args->command);
    return exit_status(result_close(&output, true, error));
}
