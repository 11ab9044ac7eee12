#include <mazeplay/server/ssh_command.h>
#include <mazeplay/store/hosted.h>

#include <stdlib.h>
#include <string.h>

enum { TAKES_ROOM = 1, TAKES_GAME = 2, NEEDS_GAME = 4, MAX_ALLOWED_OPTIONS = 8 };

typedef struct {
    const char *name;
    unsigned operands;
    const char *options[MAX_ALLOWED_OPTIONS];
    const char *refusal; /* the error for anything else; NULL for the list of commands */
} AllowedCommand;

#define SCREEN "view", "graphics"
#define ANY_FRONT_END SCREEN, "plain", "json"

static const AllowedCommand ALLOWED[SSH_CMD_COUNT] = {
    [SSH_CMD_MENU] = {"", 0, {ANY_FRONT_END}, NULL},
    [SSH_CMD_DAILY] = {"daily", 0, {ANY_FRONT_END, "puzzle", "date", "calendar"}, NULL},
    [SSH_CMD_PUZZLE] = {"puzzle", 0, {ANY_FRONT_END, "date", "calendar"}, NULL},
    [SSH_CMD_CAMPAIGN] = {"campaign", 0, {ANY_FRONT_END}, NULL},
    [SSH_CMD_RESUME] = {"resume", 0, {ANY_FRONT_END}, NULL},
    [SSH_CMD_SCORES] = {"scores", 0, {SCREEN, "plain"}, NULL},
    [SSH_CMD_PLAY] = {"play", TAKES_GAME | NEEDS_GAME, {ANY_FRONT_END}, NULL},
    [SSH_CMD_EDIT] = {"edit", TAKES_GAME, {SCREEN}, NULL},
    [SSH_CMD_RACE] = {"race",
                      TAKES_ROOM | TAKES_GAME,
                      {ANY_FRONT_END, "bots", "cup"},
                      "a room takes only --bots N and --cup, after its name and any game"},
    [SSH_CMD_SPECTATE] = {"spectate",
                          TAKES_ROOM,
                          {ANY_FRONT_END},
                          "spectate takes only the name of a room"},
    [SSH_CMD_DESCENT] = {"descent",
                         0,
                         {ANY_FRONT_END, "seed", "grade", "daily"},
                         "descent takes only --seed N, --grade N or --daily"},
};

static bool refuse(const SshCommand *command, Error *error) {
    const char *refusal = ALLOWED[command->kind].refusal;
    return fail(
        error, "%s",
        refusal ? refusal
                : "this server knows only: daily, play CODE, scores, campaign, resume, "
                  "puzzle, edit [CODE], race [ROOM [CODE]], spectate [ROOM], descent [--daily]; "
                  "and before any game, plain or json");
}

bool ssh_command_split(const char *line, SshCommand *command, Error *error) {
    static char program[] = "mazeplay", plain[] = "--plain", json[] = "--json";
    *command = (SshCommand){0};
    const size_t length = line ? strlen(line) : 0;
    if (length > HOSTED_COMMAND_BYTES)
        return fail(error, "this server takes a command of at most %d bytes", HOSTED_COMMAND_BYTES);
    /* A word and its space take at least two bytes. argv also has the program, and a NULL. */
    if (!(command->argv = allocate((length + 1) / 2 + 2, sizeof *command->argv, error)) ||
        !(command->words = copy_string(line ? line : "", error)))
        return false;
    command->argv[command->argc++] = program;
    for (char *rest = command->words; rest;) {
        char *word = split_field(&rest, ' ');
        if (*word) command->argv[command->argc++] = word;
    }
    const char *first = command->argc > 1 ? command->argv[1] : "";
    if (equals_nocase(first, "plain")) command->argv[1] = plain;
    if (equals_nocase(first, "json")) command->argv[1] = json;
    return true;
}

static bool set_kind(SshCommand *command, const char *name, Error *error) {
    Error ignored;
    const int kind = FIND_NAME("", name, ALLOWED, &ignored);
    if (kind <= SSH_CMD_MENU) return refuse(command, error);
    command->kind = (SshCommandKind)kind;
    return true;
}

bool ssh_command_add_operand(SshCommand *command, const char *word, Error *error) {
    const AllowedCommand *allowed = &ALLOWED[command->kind];
    if (command->kind == SSH_CMD_MENU) return set_kind(command, word, error);
    if (allowed->operands & TAKES_ROOM && !*command->room) {
        if (!name_check(word, error))
            return fail_at(error, "%s ROOM%s", allowed->name,
                           allowed->operands & TAKES_GAME ? " [GAME]" : "");
        PRINT(command->room, "%s", word);
        return true;
    }
    if (!(allowed->operands & TAKES_GAME)) return refuse(command, error);
    /* A code may contain spaces, so all the remaining operands are part of it. */
    text_addf(&command->game, "%s%s", command->game.length ? " " : "", word);
    return text_ok(&command->game, error);
}

bool ssh_command_check_complete(const SshCommand *command, Error *error) {
    return command->game.length || !(ALLOWED[command->kind].operands & NEEDS_GAME) ||
           refuse(command, error);
}

bool ssh_command_check_option(const SshCommand *command, const char *name, Error *error) {
    const char *const *options = ALLOWED[command->kind].options;
    for (size_t i = 0; i < MAX_ALLOWED_OPTIONS && options[i]; i++)
        if (strcmp(options[i], name) == 0) return true;
    return refuse(command, error);
}

void ssh_command_free(SshCommand *command) {
    free(command->words);
    free(command->argv);
    text_free(&command->game);
    *command = (SshCommand){0};
}
