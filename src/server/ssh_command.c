#include <mazeplay/server/ssh_command.h>
#include <mazeplay/store/hosted.h>

#include <stdlib.h>
#include <string.h>

/* A command's operands come in this order. */
enum { TAKES_ROOM = 1, TAKES_GAME = 2, TAKES_TEXT = 4, NEEDS_GAME = 8, NEEDS_TEXT = 16 };
enum { MAX_ALLOWED_OPTIONS = 8 };

typedef struct {
    const char *name;
    const char *usage, *about; /* for `help`: what follows the name, and what the command does */
    unsigned operands;
    const char *options[MAX_ALLOWED_OPTIONS];
    const char *refusal; /* the error for wrong words after the name; NULL for a general one */
} AllowedCommand;

#define SCREEN "view", "graphics"
#define PRINTED SCREEN, "plain"
#define ANY_FRONT_END PRINTED, "json"

/* clang-format off */
static const AllowedCommand ALLOWED[SSH_CMD_COUNT] = {
    [SSH_CMD_MENU] = {"", "(no command)", "open the menu",
        0, {ANY_FRONT_END}, NULL},
    [SSH_CMD_DAILY] = {"daily", "", "play today's maze",
        0, {ANY_FRONT_END, "puzzle", "date", "calendar"}, NULL},
    [SSH_CMD_PUZZLE] = {"puzzle", "", "play today's puzzle",
        0, {ANY_FRONT_END, "date", "calendar"}, NULL},
    [SSH_CMD_CAMPAIGN] = {"campaign", "", "play the levels of the campaign",
        0, {ANY_FRONT_END}, NULL},
    [SSH_CMD_RESUME] = {"resume", "", "go on with your last unfinished game",
        0, {ANY_FRONT_END}, NULL},
    [SSH_CMD_PLAY] = {"play", "CODE", "play the maze with that code, such as wilson:30x15:42",
        TAKES_GAME | NEEDS_GAME, {ANY_FRONT_END}, NULL},
    [SSH_CMD_EDIT] = {"edit", "[CODE]", "make a board of your own, or change the one with that code",
        TAKES_GAME, {SCREEN}, NULL},
    [SSH_CMD_RACE] = {"race", "[ROOM [CODE]]", "race anyone, or meet friends in a room that you name",
        TAKES_ROOM | TAKES_GAME, {ANY_FRONT_END, "bots", "cup"},
        "race takes only --bots N and --cup, after the room's name and any code"},
    [SSH_CMD_SPECTATE] = {"spectate", "[ROOM]", "watch a race",
        TAKES_ROOM, {ANY_FRONT_END}, "spectate takes only the name of a room"},
    [SSH_CMD_DESCENT] = {"descent", "[--daily]", "go down through one maze after another, with a few lives",
        0, {ANY_FRONT_END, "seed", "grade", "daily"},
        "descent takes only --seed N, --grade N or --daily"},
    [SSH_CMD_WATCH] = {"watch", "NAME", "watch that player, if they allow it",
        TAKES_TEXT | NEEDS_TEXT, {PRINTED}, "watch takes the name of a player: watch NAME"},
    [SSH_CMD_BOARDS] = {"boards", "[N]", "list the published boards, or with -t play number N",
        TAKES_TEXT, {ANY_FRONT_END}, "boards takes only the number of a published board"},
    [SSH_CMD_PUBLISH] = {"publish", "CODE TITLE", "add a board to the published boards",
        TAKES_GAME | NEEDS_GAME | TAKES_TEXT, {"plain"},
        "publish takes a code and a title: publish CODE TITLE"},
    [SSH_CMD_WITHDRAW] = {"withdraw", "N", "take your published board N off the list",
        TAKES_TEXT | NEEDS_TEXT, {PRINTED}, "withdraw takes the number of your board: withdraw N"},
    [SSH_CMD_WHO] = {"who", "", "list who is connected, and what they are playing",
        0, {PRINTED}, NULL},
    [SSH_CMD_SCORES] = {"scores", "", "print everyone's score tables, and your own",
        0, {PRINTED, "date"}, NULL},
    [SSH_CMD_LADDER] = {"ladder", "[YYYY-MM]", "print a month's points for daily games and races",
        TAKES_TEXT, {PRINTED}, "ladder takes only a month, as YYYY-MM"},
    [SSH_CMD_RENAME] = {"rename", "NAME", "choose or change your name",
        TAKES_TEXT | NEEDS_TEXT, {PRINTED}, "rename takes your new name: rename NAME"},
    [SSH_CMD_LINK] = {"link", "[CODE]", "get a code to add another SSH key, or use it with that key",
        TAKES_TEXT, {PRINTED}, "link takes only the code that it printed for your other key"},
    [SSH_CMD_KEYS] = {"keys", "", "list your SSH keys",
        0, {PRINTED}, NULL},
    [SSH_CMD_UNLINK] = {"unlink", "N", "remove your SSH key number N",
        TAKES_TEXT | NEEDS_TEXT, {PRINTED}, "unlink takes the number that keys shows: unlink N"},
    [SSH_CMD_EXPORT] = {"export", "", "print your progress, for mazeplay import on your computer",
        0, {PRINTED}, NULL},
    [SSH_CMD_HELP] = {"help", "", "print this list",
        0, {PRINTED}, NULL},
};
/* clang-format on */

static bool refuse_operands(const SshCommand *command, Error *error) {
    const AllowedCommand *allowed = &ALLOWED[command->kind];
    if (allowed->refusal) return fail(error, "%s", allowed->refusal);
    return allowed->operands & NEEDS_GAME
               ? fail(error, "%s takes a code, such as wilson:30x15:42", allowed->name)
               : fail(error, "%s takes no other word after it", allowed->name);
}

static bool refuse_option(const SshCommand *command, const char *name, Error *error) {
    const AllowedCommand *allowed = &ALLOWED[command->kind];
    if (allowed->refusal) return fail(error, "%s", allowed->refusal);
    error_set(error, "%s has no option --%s on a server; it knows only",
              *allowed->name ? allowed->name : "the menu", name);
    for (size_t i = 0; i < MAX_ALLOWED_OPTIONS && allowed->options[i]; i++)
        PRINT_MORE(error->text, "%s --%s", i ? "," : "", allowed->options[i]);
    return false;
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
    if (kind <= SSH_CMD_MENU)
        return fail(error, "no command '%.20s'; this server knows only those that 'help' lists",
                    name);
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
    if (!(allowed->operands & (TAKES_GAME | TAKES_TEXT))) return refuse_operands(command, error);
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
           refuse_operands(command, error);
}

bool ssh_command_check_option(const SshCommand *command, const char *name, Error *error) {
    const char *const *options = ALLOWED[command->kind].options;
    for (size_t i = 0; i < MAX_ALLOWED_OPTIONS && options[i]; i++)
        if (strcmp(options[i], name) == 0) return true;
    return refuse_option(command, name, error);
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

void ssh_command_print_help(FILE *out) {
    fputs("Put a command at the end of your ssh line. These need ssh -t:\n", out);
    for (SshCommandKind kind = 0; kind < SSH_CMD_COUNT; kind++) {
        const AllowedCommand *allowed = &ALLOWED[kind];
        char usage[32];
        if (kind == SSH_CMD_FIRST_PRINTED) fputs("These only print, and need no -t:\n", out);
        fprintf(out, "  %-18s  %s\n", trim(PRINT(usage, "%s %s", allowed->name, allowed->usage)),
                allowed->about);
    }
    fputs("To play in lines of text, with no -t, put the word plain first: plain daily\n"
          "For a program that plays, put json first: json daily\n",
          out);
}
