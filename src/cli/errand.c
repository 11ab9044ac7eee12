#include "errand.h"

#include <mazeplay/engine/descent.h>
#include <mazeplay/store/hosted.h>

#include <string.h>

static bool names_front(const char *word, FrontEnd *front) {
    const char *name = has_prefix(word, "--") ? word + 2 : word;
    if (*front != FRONT_SCREENS) return false;
    *front = equals_nocase(name, "plain")  ? FRONT_PLAIN
             : equals_nocase(name, "json") ? FRONT_JSON
                                           : FRONT_SCREENS;
    return *front != FRONT_SCREENS;
}

static void take_view(char *words, SshCommand *command) {
    static const char option[] = "--view ";
    char *at = strstr(words, option);
    if (!at || (at > words && at[-1] != ' ')) return;
    command->inside = equals_nocase(at + strlen(option), "first");
    command->has_view = command->inside || equals_nocase(at + strlen(option), "top");
    if (command->has_view) *at = '\0';
}

/* A game's code may have a space in it, so the options are cut off the end first. */
static bool take_race_options(char *words, SshCommand *command, Error *error) {
    for (char *at; (at = strrchr(words, '-')) && at > words && at[-1] == '-' &&
                   (at - 1 == words || at[-2] == ' ');) {
        char *value = at + 1;
        at[-1] = '\0';
        const char *name = split_field(&value, strchr(value, '=') ? '=' : ' ');
        if (equals_nocase(name, "cup") && (!value || !*trim(value))) command->cup = true;
        else if (!equals_nocase(name, "bots"))
            return fail(error, "a room takes only --bots N and --cup, after its name and any game");
        else if (!parse_int("bots", value ? trim(value) : "", 0, RACE_SLOTS - 1, &command->bots,
                            error))
            return false;
    }
    return true;
}

static bool take_race(char *rest, SshCommand *command, Error *error) {
    const bool racing = command->kind == ERRAND_RACE;
    if (command->front != FRONT_SCREENS) return fail(error, RACE_NEEDS_SCREEN);
    if (rest && racing && !take_race_options(rest, command, error)) return false;
    const char *room = next_word(&rest);
    command->room = *room ? room : NULL;
    command->game = rest && *trim(rest) ? trim(rest) : NULL;
    if (command->room && !name_check(room, error))
        return fail_at(error, racing ? "race ROOM [GAME]" : "spectate ROOM");
    if (command->game && !racing) return fail(error, "spectate takes only the name of a room");
    if (command->game && command->cup) return fail(error, "--cup brings its own five mazes");
    return command->room || (!command->bots && !command->cup) ||
           fail(error, "only a private room chooses: race ROOM --bots N --cup");
}

bool descent_wish(const char *seed, const char *grade, bool daily, StartRequest *start,
                  Error *error) {
    *start = (StartRequest){.kind = START_DESCENT,
                            .descent.kind = daily  ? DAILY_DESCENT
                                            : seed ? SEEDED_DESCENT
                                                   : ANY_DESCENT};
    if (daily && (seed || grade))
        return fail(error, "--daily brings its own %s", seed ? "seed" : "grade");
    return (!seed || parse_u64("seed", seed, &start->descent.seed, error)) &&
           (!grade || parse_int("grade", grade, 1, GRADES, &start->descent.grade, error));
}

static bool take_descent(char *rest, SshCommand *command, Error *error) {
    const char *seed = NULL, *grade = NULL;
    bool daily = false;
    for (char *sign = rest; sign && (sign = strchr(sign, '='));) *sign = ' ';
    while (rest) {
        const char *word = next_word(&rest);
        if (equals_nocase(word, "--seed")) seed = next_word(&rest);
        else if (equals_nocase(word, "--grade")) grade = next_word(&rest);
        else if (equals_nocase(word, "--daily") || equals_nocase(word, "daily")) daily = true;
        else if (!names_front(word, &command->front))
            return fail(error, "descent takes only --seed N, --grade N or --daily");
    }
    return descent_wish(seed, grade, daily, &command->descent, error);
}

bool ssh_command_parse(const char *line, SshCommand *command, Error *error) {
    static const char *const kinds[] = {"",       "daily", "campaign", "resume",   "scores", "play",
                                        "puzzle", "edit",  "race",     "spectate", "descent"};
    *command = (SshCommand){0};
    if (line && strlen(line) > HOSTED_COMMAND_BYTES)
        return fail(error, "this server takes a command of at most %d bytes", HOSTED_COMMAND_BYTES);
    if (!(command->words = copy_string(line ? line : "", error))) return false;
    take_view(trim(command->words), command);
    char *rest = trim(command->words), *last = strrchr(rest, ' ');
    /* At home the front end is an option, and comes last. */
    if (last && names_front(last + 1, &command->front)) *last = '\0';
    const char *word = next_word(&rest);
    if (names_front(word, &command->front)) word = next_word(&rest);
    unsigned kind = 0;
    while (kind < COUNT(kinds) && !equals_nocase(word, kinds[kind])) kind++;
    if (kind == ERRAND_DAILY && rest && equals_nocase(trim(rest), "--puzzle")) {
        kind = ERRAND_PUZZLE;
        rest = NULL;
    }
    command->kind = kind % COUNT(kinds);
    if (kind == ERRAND_RACE || kind == ERRAND_SPECTATE) return take_race(rest, command, error);
    if (kind == ERRAND_DESCENT) return take_descent(rest, command, error);
    if (kind == COUNT(kinds) ||
        (kind == ERRAND_EDIT ? command->front != FRONT_SCREENS
                             : (kind == ERRAND_PLAY) != (rest != NULL)) ||
        (kind == ERRAND_SCORES && command->front == FRONT_JSON))
        return fail(error,
                    "this server knows only: daily, play CODE, scores, campaign, resume, "
                    "puzzle, edit [CODE], race [ROOM [CODE]], spectate [ROOM], descent [--daily]; "
                    "and before any game, plain or json");
    if (kind == ERRAND_MENU && command->front == FRONT_JSON) command->kind = ERRAND_CAMPAIGN;
    command->game = rest;
    return true;
}
