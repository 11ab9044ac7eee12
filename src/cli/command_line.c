/* args_parse: the local command line, which may name any command, option and file. */
#include "commands.h"

#include <mazeplay/formats/draw/text.h>
#include <mazeplay/formats/draw/text_shape.h>
#include <mazeplay/formats/import/inputs.h>

#include <string.h>

static bool refuse_option(const CliCommand *command, const char *word, Error *error) {
    return fail(error, "%s has no option %s; see mazeplay %s --help", command->name, word,
                command->name);
}

/* An option that comes before the command's name has to wait for check_options. */
static bool check_option(void *context, int id, const char *word, Error *error) {
    const CliCommand *command = ((const Args *)context)->command;
    if (command == &TITLE_COMMAND)
        return id >= 0 || fail(error, "there is no option %s; see mazeplay --help", word);
    return id == OPT_HELP || id == OPT_VERSION ||
           (id >= 0 && command_takes(command, (OptionId)id)) || refuse_option(command, word, error);
}

/* The text is left to load_shape, which can draw it in the installed fonts. */
static bool add_option(void *context, OptionId id, const char *value, Error *error) {
    Args *args = context;
    if (id != OPT_TEXT) return args_set_option(args, id, value, error);
    args->values[id] = value;
    args->has_recipe = true;
    return true;
}

static bool add_operand(void *context, const char *word, Error *error) {
    Args *args = context;
    if (args->command == &TITLE_COMMAND) {
        const bool help = equals_nocase(word, "help");
        const int row = help ? 0 : FIND_NAME("command", word, CLI_COMMANDS, error);
        if (help) args->values[OPT_HELP] = "";
        else if (row >= 0) args->command = &CLI_COMMANDS[row];
        return row >= 0;
    }
    if (args->command->operand && strstr(args->command->operand, "...")) {
        args->operands[args->operand_count++] = word;
        return true;
    }
    /* A second operand is taken as the rules: the code had a space for its plus sign, unquoted. */
    if (args->operand && command_takes(args->command, OPT_RULES) && !args->values[OPT_RULES] &&
        *word && args_set_option(args, OPT_RULES, word + (*word == '+'), error))
        return true;
    if (args->operand || !args->command->operand)
        return fail(error, "%s does not expect '%.80s'; see mazeplay %s --help",
                    args->command->name, word, args->command->name);
    args->operand = word;
    return true;
}

/* An output that is the operand is refused here, before any work and before its extension is
 * checked. */
static bool check_output(const Args *args, Error *error) {
    const char *output = args->values[OPT_OUTPUT];
    struct stat operand;
    if (output && args->operand && args->command->run != run_edit &&
        stat(args->operand, &operand) == 0 &&
        !(remember_input(&operand, error) && check_not_input(output, error)))
        return false;
    return check_output_name(args, error);
}

static bool check_options(const Args *args, Error *error) {
    const CliCommand *command = args->command;
    if (args->values[OPT_HELP] || args->values[OPT_VERSION]) return true;
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (!args->values[id] || command_takes(command, (OptionId)id)) continue;
        char word[32];
        PRINT(word, "--%s", OPTIONS[id].name);
        return *command->name
                   ? refuse_option(command, word, error)
                   : fail(error,
                          "%s needs a command, such as play or generate; see mazeplay --help",
                          word);
    }
    if (!args_check_conflicts(args, error) || !check_output(args, error)) return false;
    return args->operand || !command->operand || *command->operand == '[' ||
           fail(error, "%s needs %s; see mazeplay %s --help", command->name, command->operand,
                command->name);
}

static bool load_shape(Args *args, Error *error) {
    const char *text = args->values[OPT_TEXT];
    if (args->values[OPT_HELP]) return true;
    if (text && args->values[OPT_MASK]) return fail(error, ONE_SHAPE);
    if (text) return recipe_set_words(&args->recipe, text, &args->mask, error);
    if (!args->values[OPT_MASK]) return true;
    args->recipe.mask = &args->mask;
    return mask_load(args->values[OPT_MASK], &args->mask, error) || fail_at(error, "--mask");
}

static bool read_picture_options(Args *args, Error *error) {
    enum { MAX_INK_LUMA = 235 };
    PictureOptions *picture = &args->picture;
    picture->has_ink = args->values[OPT_INK];
    if (picture->has_ink && !colour_parse(args->values[OPT_INK], &picture->ink, error))
        return fail_at(error, "--ink");
    return (rgb_luma(picture->ink) <= MAX_INK_LUMA ||
            fail(error, "--ink: that colour is too light to be seen on white")) &&
           args_number(args, OPT_WALL, 1, MAX_WALL_PIXELS, &picture->wall, error) &&
           args_number(args, OPT_CELL, 1, MAX_CELL_PIXELS, &picture->cell, error);
}

bool args_parse(int argc, char **argv, Args *args, Error *error) {
    *args = args_default();
    args->program = argc ? *argv : "";
    args->command = &TITLE_COMMAND;
    if (!(args->operands = allocate((size_t)argc + 1, sizeof(char *), error)) ||
        !args_scan(argc, argv, &(ArgHandlers){check_option, add_option, add_operand, args}, error))
        return false;
    if (args->values[OPT_OUTPUT]) inputs_begin();
    args->ends.may_guess = args->command->run == run_edit;
    return check_options(args, error) && read_picture_options(args, error) &&
           load_shape(args, error);
}
