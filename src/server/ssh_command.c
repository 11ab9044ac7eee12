#include <mazeplay/server/ssh_command.h>
#include <mazeplay/store/hosted.h>

#include <stdlib.h>
#include <string.h>

/* A command's operands come in this order. */
enum { TAKES_ROOM = 1, TAKES_GAME = 2, TAKES_TEXT = 4, NEEDS_GAME = 8, NEEDS_TEXT = 16 };
enum { MAX_ALLOWED_OPTIONS = 8 };

typedef struct {
    const char *name;
    unsigned operands;
    const char *options[MAX_ALLOWED_OPTIONS];
    const char *refusal; /* the error for anything else; NULL for the list of commands */
} AllowedCommand;

#define SCREEN "view", "graphics"
#define PRINTED SCREEN, "plain"
#define ANY_FRONT_END PRINTED, "json"

static const AllowedCommand ALLOWED[SSH_CMD_COUNT] = {
    [SSH_CMD_MENU] = {"", 0, {ANY_FRONT_END}, NULL},
    [SSH_CMD_DAILY] = {"daily", 0, {ANY_FRONT_END, "puzzle", "date", "calendar"}, NULL},
    [SSH_CMD_PUZZLE] = {"puzzle", 0, {ANY_FRONT_END, "date", "calendar"}, NULL},
    [SSH_CMD_CAMPAIGN] = {"campaign", 0, {ANY_FRONT_END}, NULL},
    [SSH_CMD_RESUME] = {"resume", 0, {ANY_FRONT_END}, NULL},
    [SSH_CMD_SCORES] = {"scores", 0, {PRINTED, "date"}, NULL},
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
    [SSH_CMD_WHO] = {"who", 0, {PRINTED}, NULL},
    [SSH_CMD_WATCH] = {"watch",
                       TAKES_TEXT | NEEDS_TEXT,
                       {PRINTED},
                       "watch takes the name of a player: watch NAME"},
    [SSH_CMD_BOARDS] = {"boards",
                        TAKES_TEXT,
                        {ANY_FRONT_END},
                        "boards takes only the number of a board"},
    [SSH_CMD_PUBLISH] = {"publish",
                         TAKES_GAME | NEEDS_GAME | TAKES_TEXT,
                         {"plain"},
                         "publish takes a game and its title: publish GAME TITLE"},
    [SSH_CMD_WITHDRAW] = {"withdraw",
                          TAKES_TEXT | NEEDS_TEXT,
                          {PRINTED},
                          "withdraw takes the number of your board: withdraw N"},
    [SSH_CMD_LADDER] = {"ladder", TAKES_TEXT, {PRINTED}, "ladder takes only a month, as YYYY-MM"},
    [SSH_CMD_RENAME] = {"rename",
                        TAKES_TEXT | NEEDS_TEXT,
                        {PRINTED},
                        "rename takes your new name: rename NAME"},
    [SSH_CMD_LINK] = {"link",
                      TAKES_TEXT,
                      {PRINTED},
                      "link takes only the code that it printed for your other key"},
    [SSH_CMD_KEYS] = {"keys", 0, {PRINTED}, NULL},
    [SSH_CMD_UNLINK] = {"unlink",
                        TAKES_TEXT | NEEDS_TEXT,
                        {PRINTED},
                        "unlink takes the number that keys shows: unlink N"},
    [SSH_CMD_EXPORT] = {"export", 0, {PRINTED}, NULL},
};

static bool refuse(const SshCommand *command, Error *error) {
    const char *refusal = ALLOWED[command->kind].refusal;
    return fail(
        error, "%s",
        refusal ? refusal
                : "this server knows only: daily, play CODE, scores, campaign, resume, "
                  "puzzle, edit [CODE], race [ROOM [CODE]], spectate [ROOM], descent [--daily], "
                  "who, watch NAME, boards [N], publish GAME TITLE, withdraw N, ladder [MONTH], "
                  "rename NAME, link [CODE], keys, unlink N, export; "
                  "and before any game, plain or json");
}

bool ssh_command_split(const char *line, SshCommand *command, Error *error) {
    static char program[] = "mazeplay", plain[] = "--plain", json[] = "--json",
                no_more_options[] = "--";
    *command = (SshCommand){0};
    const size_t length = line ? strlen(line) : 0;
    if (length > HOSTED_COMMAND_BYTES)
        return fail(error, "this server takes a command of at most %d bytes", HOSTED_COMMAND_BYTES);
    /* A word and its space take at least two bytes. argv also has the program, "--" and a NULL. */
    if (!(command->argv = allocate((length + 1) / 2 + 3, sizeof *command->argv, error)) ||
        !(command->words = copy_string(line ? line : "", error)))
        return false;
    command->argv[command->argc++] = program;
    for (char *rest = command->words; rest;) {
        char *word = split_field(&rest, ' ');
        if (*word) command->argv[command->argc++] = word;
        /* A word of a title may begin with a dash. */
        if (command->argc == 2 && equals_nocase(word, ALLOWED[SSH_CMD_PUBLISH].name))
            command->argv[command->argc++] = no_more_options;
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
        if (!room_name_check(word, error))
            return fail_at(error, "%s ROOM%s", allowed->name,
                           allowed->operands & TAKES_GAME ? " [GAME]" : "");
        PRINT(command->room, "%s", word);
        return true;
    }
    if (!(allowed->operands & (TAKES_GAME | TAKES_TEXT))) return refuse(command, error);
    /* A code or a title may contain spaces, so the last operand takes all the remaining words. */
    const bool is_text = allowed->operands & TAKES_TEXT &&
                         (command->game.length || !(allowed->operands & TAKES_GAME));
    Text *operand = is_text ? &command->text : &command->game;
    text_addf(operand, "%s%s", operand->length ? " " : "", word);
    return text_ok(operand, error);
}

bool ssh_command_check_complete(const SshCommand *command, Error *error) {
    const unsigned operands = ALLOWED[command->kind].operands;
    return ((command->game.length || !(operands & NEEDS_GAME)) &&
            (command->text.length || !(operands & NEEDS_TEXT))) ||
           refuse(command, error);
}

bool ssh_command_check_option(const SshCommand *command, const char *name, Error *error) {
    const char *const *options = ALLOWED[command->kind].options;
    for (size_t i = 0; i < MAX_ALLOWED_OPTIONS && options[i]; i++)
        if (strcmp(options[i], name) == 0) return true;
    return refuse(command, error);
}

const char *ssh_command_name(const SshCommand *command) {
    return ALLOWED[command->kind].name;
}

void ssh_command_free(SshCommand *command) {
    free(command->words);
    free(command->argv);
    text_free(&command->game);
    text_free(&command->text);
    *command = (SshCommand){0};
}
