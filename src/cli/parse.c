/* From argv to a Args. */
#include "commands.h"

#include <mazeplay/formats/import/inputs.h>

#include <getopt.h>
#include <string.h>

enum { FIRST_LONG_OPTION = 256, OPERAND = 1 };

/* What a release took for one option keeps that meaning, though later options begin alike. */
static const struct {
    const char *word;
    OptionId option;
} ABBREVIATIONS[] = {
    {"d", OPT_DATA}, {"da", OPT_DATA}, {"o", OPT_OUTPUT}, {"se", OPT_SEED}, {"v", OPT_VERSION}};

static bool add_solvers(Args *request, const char *names, Error *error) {
    char copy[256];
    for (char *rest = PRINT(copy, "%s", names); rest;) {
        const int solver = FIND_NAME("solver", split_field(&rest, ','), SOLVERS, error);
        if (solver < 0) return false;
        if (request->solver_count == MAX_RACING_SOLVERS)
            return fail(error, "a race has at most %d solvers", MAX_RACING_SOLVERS);
        request->solvers[request->solver_count++] = &SOLVERS[solver];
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

static bool take_option(Args *request, OptionId id, const char *value, Error *error) {
    request->values[id] = value ? value : "";
    request->has_recipe |= id <= OPT_DIFFICULTY;
    if (!value) return true;
    if (id <= OPT_ROOMS) return recipe_set(&request->recipe, OPTIONS[id].name, value, error);
    switch (id) {
    case OPT_START:
        return request->ends.has_start = place_parse("--start", value, &request->ends.start, error);
    case OPT_GOAL:
        return request->ends.has_goal = place_parse("--goal", value, &request->ends.goal, error);
    case OPT_DIFFICULTY: return parse_difficulty(value, &request->difficulty, error);
    case OPT_PAPER: return parse_paper(value, &request->paper, error);
    case OPT_SOLVER: return add_solvers(request, value, error);
    case OPT_VIEW: return view_parse(value, &request->first_person, error);
    case OPT_RULES: return rules_parse(value, &request->rules, error);
    default:
        return *value ||
               fail(error, "--%s needs a value: %s", OPTIONS[id].name, OPTIONS[id].argument);
    }
}

static bool take_operand(Args *request, const char *word, Error *error) {
    if (request->command == &TITLE_COMMAND) {
        const bool help = equals_nocase(word, "help");
        const int row = help ? 0 : FIND_NAME("command", word, CLI_COMMANDS, error);
        if (help) request->values[OPT_HELP] = "";
        else if (row >= 0) request->command = &CLI_COMMANDS[row];
        return row >= 0;
    }
    /* A game's code with a space in place of its plus sign, and no quotes. */
    if (request->operand && command_takes(request->command, OPT_RULES) &&
        !request->values[OPT_RULES] && *word &&
        take_option(request, OPT_RULES, word + (*word == '+'), error))
        return true;
    if (request->operand || !request->command->operand)
        return fail(error, "%s has no use for '%.80s'; see mazeplay %s --help",
                    request->command->name, word, request->command->name);
    request->operand = word;
    return true;
}

static int option_of(int code) {
    for (int id = 0; id < OPTION_COUNT; id++)
        if (code == FIRST_LONG_OPTION + id || (code && code == OPTIONS[id].letter)) return id;
    return -1;
}

/* getopt_long gives one answer for a name that fits no option and for one that fits several. */
static bool refuse_name(const char *word, Error *error) {
    const int length = (int)strcspn(word, "=");
    char fitting[300] = "";
    for (int id = 0; length > 2 && id < OPTION_COUNT; id++)
        if (strncmp(OPTIONS[id].name, word + 2, (size_t)length - 2) == 0)
            PRINT_MORE(fitting, "%s--%s", *fitting ? " or " : "", OPTIONS[id].name);
    return *fitting ? fail(error, "'%.*s' is ambiguous: it could be %s", length, word, fitting)
                    : fail(error, "unknown option '%.60s'; see mazeplay --help", word);
}

static bool refuse_option(int code, const char *word, Error *error) {
    const int id = option_of(optopt);
    if (code == ':' && id >= 0)
        return fail(error, "--%s needs a value: %s", OPTIONS[id].name, OPTIONS[id].argument);
    if (id >= 0) return fail(error, "--%s takes no value", OPTIONS[id].name);
    return optopt ? fail(error, "unknown option '-%c'; see mazeplay --help", optopt)
                  : refuse_name(word, error);
}

/* The commonest way to write over an input is told at once, and before any fault in its name. */
static bool check_output(const Args *request, Error *error) {
    const char *output = request->values[OPT_OUTPUT];
    struct stat operand;
    if (output && request->operand && request->command->run != run_edit &&
        stat(request->operand, &operand) == 0 &&
        !(inputs_add(&operand, error) && check_not_input(output, error)))
        return false;
    return check_output_name(request, error);
}

static bool check_fit(const Args *request, Error *error) {
    const CliCommand *command = request->command;
    if (request->values[OPT_HELP] || request->values[OPT_VERSION]) return true;
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (!request->values[id] || command_takes(command, (OptionId)id)) continue;
        return *command->name
                   ? fail(error, "%s has no option --%s; see mazeplay %s --help", command->name,
                          OPTIONS[id].name, command->name)
                   : fail(error,
                          "--%s needs a command, such as play or generate; see mazeplay --help",
                          OPTIONS[id].name);
    }
    if (request->values[OPT_ASCII] && request->values[OPT_UNICODE])
        return fail(error, "choose one of --ascii and --unicode");
    if (request->values[OPT_PLAIN] && request->values[OPT_JSON])
        return fail(error, "choose one of --plain and --json");
    if (!check_output(request, error)) return false;
    return request->operand || !command->operand || *command->operand == '[' ||
           fail(error, "%s needs %s: %c%s", command->name, command->operand, *command->about | 0x20,
                command->about + 1);
}

static bool load_mask(Args *request, Error *error) {
    if (!request->values[OPT_MASK] || request->values[OPT_HELP]) return true;
    request->recipe.mask = &request->mask;
    return mask_load(request->values[OPT_MASK], &request->mask, error) || fail_at(error, "--mask");
}

bool args_parse(int argc, char **argv, Args *request, Error *error) {
    struct option table[OPTION_COUNT + COUNT(ABBREVIATIONS) + 1] = {{0}};
    char letters[2 * OPTION_COUNT] = "-:";
    *request = (Args){.program = argc ? *argv : "",
                      .command = &TITLE_COMMAND,
                      .recipe = recipe_default(),
                      .paper = PAPER_SIZES};
    request->recipe.seed = random_seed();
    for (int id = 0; id < OPTION_COUNT; id++) {
        table[id] = (struct option){OPTIONS[id].name,
                                    OPTIONS[id].argument ? required_argument : no_argument, NULL,
                                    FIRST_LONG_OPTION + id};
        if (OPTIONS[id].letter)
            PRINT_MORE(letters, "%c%s", OPTIONS[id].letter, OPTIONS[id].argument ? ":" : "");
    }
    for (size_t i = 0; i < COUNT(ABBREVIATIONS); i++) {
        table[OPTION_COUNT + i] = table[ABBREVIATIONS[i].option];
        table[OPTION_COUNT + i].name = ABBREVIATIONS[i].word;
    }
    for (int code; (code = getopt_long(argc, argv, letters, table, NULL)) != -1;) {
        const int id = option_of(code);
        if (!(code == OPERAND ? take_operand(request, optarg, error)
              : id >= 0
                  ? take_option(request, (OptionId)id, OPTIONS[id].argument ? optarg : NULL, error)
                  : refuse_option(code, argv[optind - 1], error)))
            return false;
    }
    for (; optind < argc; optind++)
        if (!take_operand(request, argv[optind], error)) return false;
    if (request->values[OPT_OUTPUT]) inputs_begin();
    request->ends.may_guess = request->command->run == run_edit;
    return check_fit(request, error) && load_mask(request, error);
}
