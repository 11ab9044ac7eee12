/* From argv to a Args. */
#include "commands.h"

#include <mazeplay/formats/import/inputs.h>

#include <getopt.h>
#include <string.h>

enum { FIRST_LONG_OPTION = 256, OPERAND = 1 };

static bool add_solvers(Args *args, const char *names, Error *error) {
    char copy[256];
    for (char *rest = PRINT(copy, "%s", names); rest;) {
        const int solver = FIND_NAME("solver", split_field(&rest, ','), SOLVERS, error);
        if (solver < 0) return false;
        if (args->solver_count == MAX_RACING_SOLVERS)
            return fail(error, "a race has at most %d solvers", MAX_RACING_SOLVERS);
        args->solvers[args->solver_count++] = &SOLVERS[solver];
    }
    return true;
}

static bool parse_difficulty(const char *word, Difficulty *difficulty, Error *error) {
    const int found = FIND_NAME("difficulty", word, DIFFICULTY_NAMES, error);
    *difficulty = (Difficulty)MAX(0, found);
    return found >= 0;
}

static bool parse_paper(const char *word, const PaperSize **paper, Error *error) {
    const int found = FIND_NAME("paper", word, PAPER_SIZES, error);
    *paper = &PAPER_SIZES[MAX(0, found)];
    return found >= 0;
}

static bool set_option(Args *args, OptionId id, const char *value, Error *error) {
    args->values[id] = value ? value : "";
    args->has_recipe |= id <= OPT_DIFFICULTY;
    if (!value) return true;
    if (id <= OPT_ROOMS) return recipe_set(&args->recipe, OPTIONS[id].name, value, error);
    switch (id) {
    case OPT_START:
        return args->ends.has_start = place_parse("--start", value, &args->ends.start, error);
    case OPT_GOAL:
        return args->ends.has_goal = place_parse("--goal", value, &args->ends.goal, error);
    case OPT_DIFFICULTY: return parse_difficulty(value, &args->difficulty, error);
    case OPT_PAPER: return parse_paper(value, &args->paper, error);
    case OPT_SOLVER: return add_solvers(args, value, error);
    case OPT_VIEW: return view_parse(value, &args->first_person, error);
    case OPT_RULES: return rules_parse(value, &args->rules, error);
    default:
        return *value ||
               fail(error, "--%s needs a value: %s", OPTIONS[id].name, OPTIONS[id].argument);
    }
}

static bool add_operand(Args *args, const char *word, Error *error) {
    if (args->command == &TITLE_COMMAND) {
        const bool help = equals_nocase(word, "help");
        const int row = help ? 0 : FIND_NAME("command", word, CLI_COMMANDS, error);
        if (help) args->values[OPT_HELP] = "";
        else if (row >= 0) args->command = &CLI_COMMANDS[row];
        return row >= 0;
    }
    /* A second operand is taken as the rules: the code had a space for its plus sign, unquoted. */
    if (args->operand && command_takes(args->command, OPT_RULES) && !args->values[OPT_RULES] &&
        *word && set_option(args, OPT_RULES, word + (*word == '+'), error))
        return true;
    if (args->operand || !args->command->operand)
        return fail(error, "%s has no use for '%.80s'; see mazeplay %s --help", args->command->name,
                    word, args->command->name);
    args->operand = word;
    return true;
}

static int option_for_code(int code) {
    for (int id = 0; id < OPTION_COUNT; id++)
        if (code == FIRST_LONG_OPTION + id || (code && code == OPTIONS[id].letter)) return id;
    return -1;
}

/* getopt_long reports an unknown name and an ambiguous one alike, so this tells them apart. */
static bool report_unknown_option(const char *word, Error *error) {
    const int length = (int)strcspn(word, "=");
    char matches[300] = "";
    for (int id = 0; length > 2 && id < OPTION_COUNT; id++)
        if (strncmp(OPTIONS[id].name, word + 2, (size_t)length - 2) == 0)
            PRINT_MORE(matches, "%s--%s", *matches ? " or " : "", OPTIONS[id].name);
    return *matches ? fail(error, "'%.*s' is ambiguous: it could be %s", length, word, matches)
                    : fail(error, "unknown option '%.60s'; see mazeplay --help", word);
}

static bool report_bad_option(int code, const char *word, Error *error) {
    const int id = option_for_code(optopt);
    if (code == ':' && id >= 0)
        return fail(error, "--%s needs a value: %s", OPTIONS[id].name, OPTIONS[id].argument);
    if (id >= 0) return fail(error, "--%s takes no value", OPTIONS[id].name);
    return optopt ? fail(error, "unknown option '-%c'; see mazeplay --help", optopt)
                  : report_unknown_option(word, error);
}

/* An output that is the operand is refused here, before any work and before its extension is
 * checked. */
static bool check_output(const Args *args, Error *error) {
    const char *output = args->values[OPT_OUTPUT];
    struct stat operand;
    if (output && args->operand && args->command->run != run_edit &&
        stat(args->operand, &operand) == 0 &&
        !(inputs_add(&operand, error) && check_not_input(output, error)))
        return false;
    return check_output_name(args, error);
}

static bool check_options(const Args *args, Error *error) {
    const CliCommand *command = args->command;
    if (args->values[OPT_HELP] || args->values[OPT_VERSION]) return true;
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (!args->values[id] || command_takes(command, (OptionId)id)) continue;
        return *command->name
                   ? fail(error, "%s has no option --%s; see mazeplay %s --help", command->name,
                          OPTIONS[id].name, command->name)
                   : fail(error,
                          "--%s needs a command, such as play or generate; see mazeplay --help",
                          OPTIONS[id].name);
    }
    if (args->values[OPT_ASCII] && args->values[OPT_UNICODE])
        return fail(error, "choose one of --ascii and --unicode");
    if (args->values[OPT_PLAIN] && args->values[OPT_JSON])
        return fail(error, "choose one of --plain and --json");
    if (!check_output(args, error)) return false;
    return args->operand || !command->operand || *command->operand == '[' ||
           fail(error, "%s needs %s: %c%s", command->name, command->operand, *command->help | 0x20,
                command->help + 1);
}

static bool load_mask(Args *args, Error *error) {
    if (!args->values[OPT_MASK] || args->values[OPT_HELP]) return true;
    args->recipe.mask = &args->mask;
    return mask_load(args->values[OPT_MASK], &args->mask, error) || fail_at(error, "--mask");
}

bool args_parse(int argc, char **argv, Args *args, Error *error) {
    struct option table[OPTION_COUNT + 1] = {{0}};
    char letters[2 * OPTION_COUNT] = "-:";
    *args = (Args){.program = argc ? *argv : "",
                   .command = &TITLE_COMMAND,
                   .recipe = recipe_default(),
                   .paper = PAPER_SIZES};
    args->recipe.seed = random_seed();
    for (int id = 0; id < OPTION_COUNT; id++) {
        table[id] = (struct option){OPTIONS[id].name,
                                    OPTIONS[id].argument ? required_argument : no_argument, NULL,
                                    FIRST_LONG_OPTION + id};
        if (OPTIONS[id].letter)
            PRINT_MORE(letters, "%c%s", OPTIONS[id].letter, OPTIONS[id].argument ? ":" : "");
    }
    for (int code; (code = getopt_long(argc, argv, letters, table, NULL)) != -1;) {
        const int id = option_for_code(code);
        if (!(code == OPERAND ? add_operand(args, optarg, error)
              : id >= 0
                  ? set_option(args, (OptionId)id, OPTIONS[id].argument ? optarg : NULL, error)
                  : report_bad_option(code, argv[optind - 1], error)))
            return false;
    }
    for (; optind < argc; optind++)
        if (!add_operand(args, argv[optind], error)) return false;
    if (args->values[OPT_OUTPUT]) inputs_begin();
    args->ends.may_guess = args->command->run == run_edit;
    return check_options(args, error) && load_mask(args, error);
}
