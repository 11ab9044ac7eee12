/* Bots that go down a descent, seeing only what a player sees. In a lit puzzle that is everything,
 * and the two that think then find the best route. */
#ifndef TESTS_DESCENT_BOTS_H
#define TESTS_DESCENT_BOTS_H

#include "known_map.h"

typedef enum {
    RANDOM_DESCENT_BOT,
    PLAIN_DESCENT_BOT,   /* explores what is nearest, takes the first offer and uses no tool */
    CAREFUL_DESCENT_BOT, /* makes for the stairs, weighs each detour and uses its tools */
} DescentBotKind;

typedef struct {
    DescentBotKind kind;
    Random random;
    /* One that the careful one takes whenever it can, and one that it never takes. */
    BoonId favourite, avoided;
} DescentBot;

DescentBot descent_bot_new(DescentBotKind kind, uint64_t seed);
/* The next deed of a run that has not ended. A tool may turn out to be of no use. */
DescentAction descent_bot_choose(DescentBot *bot, Descent *descent, bool with_tools);
/* Does one deed, and returns it. */
DescentAction descent_bot_act(DescentBot *bot, Descent *descent);
/* Opens a run and plays it to its end. The caller closes it. */
void descent_bot_run(DescentBot *bot, Descent *descent, uint64_t seed, int grade);

/* Does these deeds, as a stored run spells them. */
void do_actions(Descent *descent, const char *letters);
/* A deed as a command in lines. Good until the next call. */
const char *action_command(DescentAction action);

#endif
