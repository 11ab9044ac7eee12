#include "errand.h"

#include <mazeplay/store/hosted.h>

#include <string.h>

static bool names_front(const char *word, Front *front) {
    const char *name = strncmp(word, "--", 2) == 0 ? word + 2 : word;
    if (*front != FRONT_SCREENS) return false;
    *front = same_word(name, "plain")  ? FRONT_PLAIN
             : same_word(name, "json") ? FRONT_JSON
                                       : FRONT_SCREENS;
    return *front != FRONT_SCREENS;
}

static const char *next_word(char **rest) {
    if (*rest) *rest = trim(*rest);
    return *rest ? next_piece(rest, ' ') : "";
}

static void take_view(char *words, Errand *errand) {
    static const char option[] = "--view ";
    char *at = strstr(words, option);
    if (!at || (at > words && at[-1] != ' ')) return;
    errand->inside = same_word(at + strlen(option), "first");
    errand->has_view = errand->inside || same_word(at + strlen(option), "top");
    if (errand->has_view) *at = '\0';
}

bool errand_parse(const char *command, Errand *errand, Error *error) {
    static const char *const kinds[] = {"",       "daily", "campaign", "resume",
                                        "scores", "play",  "puzzle",   "edit"};
    *errand = (Errand){0};
    if (command && strlen(command) > HOSTED_COMMAND_BYTES)
        return fail(error, "this server takes a command of at most %d bytes", HOSTED_COMMAND_BYTES);
    if (!(errand->words = copy_string(command ? command : "", error))) return false;
    take_view(trim(errand->words), errand);
    char *rest = trim(errand->words), *last = strrchr(rest, ' ');
    /* At home the front end is an option, and comes last. */
    if (last && names_front(last + 1, &errand->front)) *last = '\0';
    const char *word = next_word(&rest);
    if (names_front(word, &errand->front)) word = next_word(&rest);
    unsigned kind = 0;
    while (kind < COUNT(kinds) && !same_word(word, kinds[kind])) kind++;
    if (kind == ERRAND_DAILY && rest && same_word(trim(rest), "--puzzle")) {
        kind = ERRAND_PUZZLE;
        rest = NULL;
    }
    if (kind == COUNT(kinds) ||
        (kind == ERRAND_EDIT ? errand->front != FRONT_SCREENS
                             : (kind == ERRAND_PLAY) != (rest != NULL)) ||
        (kind == ERRAND_SCORES && errand->front == FRONT_JSON))
        return fail(error, "this server knows only: daily, play CODE, scores, campaign, resume, "
                           "puzzle, edit [CODE]; "
                           "and before any game, plain or json");
    errand->kind = kind == ERRAND_MENU && errand->front == FRONT_JSON ? ERRAND_CAMPAIGN : kind;
    errand->game = rest;
    return true;
}
