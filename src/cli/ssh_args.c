#include "ssh_args.h"

typedef struct {
    SshCommand *command;
    const char *values[OPTION_COUNT];
} UncheckedArgs;

static bool check_known(void *context, int id, const char *word, Error *error) {
    (void)context;
    return id >= 0 || fail(error, "there is no option %s", word);
}

/* An option may come before the command's name, so it is only remembered here. */
static bool remember_option(void *context, OptionId id, const char *value, Error *error) {
    (void)error;
    ((UncheckedArgs *)context)->values[id] = value;
    return true;
}

static bool add_operand(void *context, const char *word, Error *error) {
    return ssh_command_add_operand(((UncheckedArgs *)context)->command, word, error);
}

/* Tries the values now, so that a mistake is reported before anything is opened. */
static bool check_values(const SshArgs *args, Error *error) {
    const SshCommand *command = &args->command;
    StartRequest start;
    RaceSettings race = {0};
    return args_check_conflicts(&args->options, error) &&
           args_daily(&args->options, &start, error) &&
           args_descent(&args->options, &start, error) &&
           args_race(&args->options, command->game.length, 0, &race, error) &&
           (*command->room || (!race.bots && !args->options.values[OPT_CUP]) ||
            fail(error, "only a private room takes these options: race ROOM --bots N --cup"));
}

bool ssh_args_parse(const char *line, SshArgs *args, Error *error) {
    SshCommand *command = &args->command;
    UncheckedArgs unchecked = {.command = command};
    args->options = args_default();
    if (!ssh_command_split(line, command, error) ||
        !args_scan(command->argc, command->argv,
                   &(ArgHandlers){check_known, remember_option, add_operand, &unchecked}, error) ||
        !ssh_command_check_complete(command, error))
        return false;
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (unchecked.values[id] &&
            !(ssh_command_check_option(command, OPTIONS[id].name, error) &&
              args_set_option(&args->options, id, unchecked.values[id], error)))
            return false;
    if (command->kind == SSH_CMD_PUZZLE) args->options.values[OPT_PUZZLE] = "";
    /* JSON has no menu, so a program that names no command starts the campaign. */
    if (command->kind == SSH_CMD_MENU && args->options.values[OPT_JSON])
        command->kind = SSH_CMD_CAMPAIGN;
    return check_values(args, error);
}
