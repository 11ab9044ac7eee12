/* The rules for a player's name, which may be in any script. They follow Unicode's UTS #39, through
 * ICU. That is loaded when the first name is checked, so it costs nothing at the start of a game.
 */
#ifndef MAZEPLAY_STORE_NAMES_H
#define MAZEPLAY_STORE_NAMES_H

#include <mazeplay/base.h>

/* Checks what was typed, and gives the name in its normal form, NFKC. The error is a sentence. */
bool name_normalise(const char *typed, char name[NAME_SIZE], Error *error);

/* What a name is compared by. It changes with the version of Unicode, so it is never stored. */
enum { NAME_SKELETONS = 3, NAME_UNITS = 4 * NAME_SIZE };
typedef struct {
    uint16_t units[NAME_UNITS]; /* UTF-16 */
    int32_t length;
} NameText;
typedef struct {
    NameText folded, skeletons[NAME_SKELETONS];
} NameForms;
bool name_forms(const char *name, NameForms *forms, Error *error);
/* Whether two names differ at most in case and in how their letters are encoded. */
bool names_are_equal(const NameForms *a, const NameForms *b);
/* The same, or they look alike in some case. */
bool names_are_confusable(const NameForms *a, const NameForms *b);

#endif
