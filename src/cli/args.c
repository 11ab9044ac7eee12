#include "args.h"

#include <mazeplay/engine/descent.h>
#include <mazeplay/modes/daily.h>

#include <getopt.h>
#include <string.h>

/* What getopt_long returns for an operand, and for the first option of the table. */
enum { OPERAND = 1, FIRST_LONG_OPTION = 256 };

static int option_for_code(int code) {
    for (int id = 0; id < OPTION_COUNT; id++)
        if (code == FIRST_LONG_OPTION + id || (code && code == OPTIONS[id].letter)) return id;
    return -1;
}

/* getopt_long reports an unknown name and an ambiguous one alike, so this tells them apart. */
static bool check_not_ambiguous(const char *word, Error *error) {
    char matches[300] = "";
    for (int id = 0; strlen(word) > 2 && id < OPTION_COUNT; id++)
        if (has_prefix(OPTIONS[id].name, word + 2))
            PRINT_MORE(matches, "%s--%s", *matches ? " or " : "", OPTIONS[id].name);
    return !*matches || fail(error, "'%s' is ambiguous: it could be %s", word, matches);
}

/* `code` is what getopt_long has returned for `argument`. */
static bool scan_option(int code, const char *argument, const ArgHandlers *handlers, Error *error) {
    const bool refused = code == '?' || code == ':';
    const int found = refused ? optopt : code, id = option_for_code(found);
    char word[64];
    if (has_prefix(argument, "--")) PRINT(word, "%.*s", (int)strcspn(argument, "="), argument);
    else PRINT(word, "-%c", found);
    if ((id < 0 && !check_not_ambiguous(word, error)) ||
        !handlers->check(handlers->context, id, word, error))
        return false;
    if (code == ':')
        return fail(error, "--%s needs a value: %s", OPTIONS[id].name, OPTIONS[id].argument);
    if (refused) return fail(error, "--%s takes no value", OPTIONS[id].name);
    return handlers->option(handlers->context, (OptionId)id, OPTIONS[id].argument ? optarg : "",
                            error);
}

bool args_scan(int argc, char **argv, const ArgHandlers *handlers, Error *error) {
    struct option table[OPTION_COUNT + 1] = {{0}};
    /* With "-" operands come back in their order, and with ":" getopt_long prints nothing. */
    char letters[2 * OPTION_COUNT] = "-:";
    for (int id = 0; id < OPTION_COUNT; id++) {
        table[id] = (struct option){OPTIONS[id].name,
                                    OPTIONS[id].argument ? required_argument : no_argument, NULL,
                                    FIRST_LONG_OPTION + id};
        if (OPTIONS[id].letter)
            PRINT_MORE(letters, "%c%s", OPTIONS[id].letter, OPTIONS[id].argument ? ":" : "");
    }
    /* `host` scans twice: its own words, and then the visitor's. Zero makes getopt_long restart. */
    optind = 0;
    bool ok = true;
    for (int code, at = 1; ok && (code = getopt_long(argc, argv, letters, table, NULL)) != -1;
         at = optind)
        ok = code == OPERAND ? handlers->operand(handlers->context, optarg, error)
                             : scan_option(code, argv[at], handlers, error);
    /* These are the words after "--". */
    for (int i = optind; ok && i < argc; i++)
        ok = handlers->operand(handlers->context, argv[i], error);
    return ok;
}

Args args_default(void) {
    Args args = {.recipe = recipe_default(), .paper = PAPER_SIZES};
    args.recipe.seed = random_seed();
    return args;
}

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

/* Sets `*in_pixels` if the place ends in "px", and otherwise leaves it alone. */
static bool parse_end(const char *what, const char *text, Place *place, bool *in_pixels,
                      Error *error) {
    const size_t length = strlen(text);
    char numbers[64];
    if (length < 2 || length >= sizeof numbers || !equals_nocase(text + length - 2, "px"))
        return place_parse(what, text, place, error);
    *in_pixels = true;
    PRINT(numbers, "%.*s", (int)length - 2, text);
    return (strchr(text, ',') == strrchr(text, ',') && place_parse(what, numbers, place, error)) ||
           fail(error, "%s in pixels must be X,Ypx, each from 0, not '%.40s'", what, text);
}

static bool parse_crop(const char *text, Place corners[2], Error *error) {
    char copy[64], *rest = PRINT(copy, "%s", text);
    int *const parts[] = {&corners[0].x, &corners[0].y, &corners[1].x, &corners[1].y};
    const size_t length = strlen(copy);
    bool ok = length == strlen(text);
    if (length >= 2 && equals_nocase(copy + length - 2, "px")) copy[length - 2] = '\0';
    for (size_t i = 0; ok && i < COUNT(parts); i++)
        ok = rest && parse_int("--crop", split_field(&rest, ','), 0, INT32_MAX, parts[i], error);
    return (ok && !rest && corners[0].x < corners[1].x && corners[0].y < corners[1].y) ||
           fail(error,
                "--crop must be X,Y,X,Y, the top left and then the bottom right pixel, not '%.40s'",
                text);
}

bool args_set_option(Args *args, OptionId id, const char *value, Error *error) {
    static const char *const views[] = {"top", "first"};
    Ends *ends = &args->ends;
    int row;
    args->values[id] = value;
    args->has_recipe |= id <= OPT_DIFFICULTY;
    if (!OPTIONS[id].argument) return true;
    if (id <= OPT_GRID) return recipe_set(&args->recipe, OPTIONS[id].name, value, error);
    switch (id) {
    case OPT_START:
        return ends->has_start = parse_end("--start", value, &ends->start, &ends->in_pixels, error);
    case OPT_GOAL:
        return ends->has_goal = parse_end("--goal", value, &ends->goal, &ends->in_pixels, error);
    case OPT_CROP: return ends->has_crop = parse_crop(value, ends->crop, error);
    case OPT_DIFFICULTY:
        row = FIND_NAME("difficulty", value, DIFFICULTY_NAMES, error);
        args->difficulty = (Difficulty)MAX(0, row);
        return row >= 0;
    case OPT_PAPER:
        row = FIND_NAME("paper", value, PAPER_SIZES, error);
        args->paper = &PAPER_SIZES[MAX(0, row)];
        return row >= 0;
    case OPT_VIEW:
        row = FIND_NAME("view", value, views, error);
        args->first_person = row > 0;
        return row >= 0;
    case OPT_GRAPHICS:
        row = find_name("graphics", value, SETTINGS[GRAPHICS].choices, GRAPHICS_KINDS,
                        sizeof(Choice), error);
        args->graphics = (Graphics)MAX(0, row);
        return row >= 0;
    case OPT_SOLVER: return add_solvers(args, value, error);
    case OPT_RULES: return rules_parse(value, &args->rules, error);
    default:
        return *value ||
               fail(error, "--%s needs a value: %s", OPTIONS[id].name, OPTIONS[id].argument);
    }
}

bool args_check_conflicts(const Args *args, Error *error) {
    if (args->ends.in_pixels && (args->ends.start.z || args->ends.goal.z))
        return fail(error, "px puts both --start and --goal in pixels, which have no floor");
    if (args->values[OPT_ASCII] && args->values[OPT_UNICODE])
        return fail(error, "choose one of --ascii and --unicode");
    return !args->values[OPT_PLAIN] || !args->values[OPT_JSON] ||
           fail(error, "choose one of --plain and --json");
}

bool args_check_view(const Args *args, Grid grid, Error *error) {
    return !args->first_person || grid == GRID_SQUARE ||
           fail(error, "--view first needs squares: the %s grid has no first-person view",
                GRIDS[grid].name);
}

bool args_number(const Args *args, OptionId option, int low, int high, int *value, Error *error) {
    return !args->values[option] ||
           parse_int(OPTIONS[option].name, args->values[option], low, high, value, error);
}

bool args_daily(const Args *args, StartRequest *start, Error *error) {
    const char *date = args->values[OPT_DATE];
    *start = daily_request(args->values[OPT_PUZZLE] ? MODE_PUZZLE : MODE_DAILY, 0);
    return !date || (day_parse(date, &start->day, error) && daily_check_day(start->day, error)) ||
           fail_at(error, "--date");
}

bool args_descent(const Args *args, StartRequest *start, Error *error) {
    const bool daily = args->values[OPT_DAILY], seeded = args->values[OPT_SEED];
    *start = (StartRequest){.kind = START_DESCENT,
                            .descent = {.kind = daily    ? DAILY_DESCENT
                                                : seeded ? SEEDED_DESCENT
                                                         : ANY_DESCENT,
                                        .seed = seeded ? args->recipe.seed : 0}};
    if (daily && (seeded || args->values[OPT_GRADE]))
        return fail(error, "--daily brings its own %s", seeded ? "seed" : "grade");
    return args_number(args, OPT_GRADE, 1, DESCENT_GRADES, &start->descent.grade, error);
}

bool args_race(const Args *args, bool has_game, int min_bots, RaceSettings *settings,
               Error *error) {
    const bool cup = args->values[OPT_CUP];
    if (cup && has_game) return fail(error, "--cup brings its own five mazes");
    if (cup || has_game) settings->track = cup ? CUP_TRACKS : CUSTOM_TRACK;
    return args_number(args, OPT_BOTS, min_bots, RACE_SLOTS - 1, &settings->bots, error);
}
