/* Bots that play a descent, and see only what a player sees. In a lit puzzle that is everything, so
 * there the plain and the careful bot follow the best route. */
#ifndef TESTS_DESCENT_BOTS_H
#define TESTS_DESCENT_BOTS_H

#include "known_map.h"

typedef enum {
    RANDOM_DESCENT_BOT,
    PLAIN_DESCENT_BOT,   /* explores what is nearest, takes the first offer and uses no tool */
    CAREFUL_DESCENT_BOT, /* heads for the stairs, weighs each detour and uses its tools */
} DescentBotKind;

typedef struct {
    DescentBotKind kind;
    Random random;
    /* The careful bot takes the first whenever it is offered, and never takes the second. */
    BoonId favourite, avoided;
} DescentBot;

DescentBot descent_bot_new(DescentBotKind kind, uint64_t seed);
/* Chooses the next action of a run that has not ended. The game may refuse a tool that it
 * chooses. */
DescentAction descent_bot_choose(DescentBot *bot, Descent *descent, bool with_tools);
/* Performs one action, and returns it. */
DescentAction descent_bot_act(DescentBot *bot, Descent *descent);
/* Opens a run and plays it to its end. The caller closes it. */
void descent_bot_run(DescentBot *bot, Descent *descent, uint64_t seed, int grade);

/* Performs the actions that these letters stand for in a stored run. */
void do_actions(Descent *descent, const char *letters);
/* An action as a command of the text interface. The string is valid until the next call. */
const char *action_command(DescentAction action);

#endif
