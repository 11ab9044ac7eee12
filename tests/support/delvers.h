/* Bots that go down a descent, seeing only what a player sees. In a lit puzzle that is everything,
 * and the two that think then find the best route. */
#ifndef TESTS_DELVERS_H
#define TESTS_DELVERS_H

#include "chart.h"

typedef enum {
    RANDOM_DELVER,
    PLAIN_DELVER,   /* explores what is nearest, takes the first offer and uses no tool */
    CAREFUL_DELVER, /* makes for the stairs, weighs each detour and uses its tools */
} DelverKind;

typedef struct {
    DelverKind kind;
    Random random;
    /* One that the careful one takes whenever it can, and one that it never takes. */
    BoonId favourite, shunned;
} Delver;

Delver delver_of(DelverKind kind, uint64_t seed);
/* The next deed of a run that has not ended. A tool may turn out to be of no use. */
Deed delver_choose(Delver *delver, Descent *descent, bool with_tools);
/* Does one deed, and returns it. */
Deed delver_act(Delver *delver, Descent *descent);
/* Opens a run and plays it to its end. The caller closes it. */
void delver_run(Delver *delver, Descent *descent, uint64_t seed, int grade);

/* Does these deeds, as a stored run spells them. */
void do_deeds(Descent *descent, const char *letters);
/* A deed as a command in lines. Good until the next call. */
const char *deed_command(Deed deed);

#endif
