/* What may be taken between depths: tools, which have a few uses, and gifts, which last. Offers are
 * drawn from this table, so it can never change. */
#ifndef MAZEPLAY_ENGINE_DESCENT_BOONS_H
#define MAZEPLAY_ENGINE_DESCENT_BOONS_H

#include <mazeplay/engine/maze.h>

typedef enum {
    TOOL_HAMMER,
    TOOL_THREAD,
    TOOL_ORACLE,
    TOOL_FLARE,
    TOOL_DECOY,
    TOOL_BOOTS,
    TOOL_PICKLOCK,
    TOOL_GRAPPLE,
    TOOL_HOOD,
    TOOL_MIRROR,
    TOOLS,
    GIFT_CHALK = TOOLS,
    GIFT_LENS,
    GIFT_SLIPPERS,
    GIFT_LODESTONE,
    GIFT_ALEMBIC,
    GIFT_SATCHEL,
    GIFT_EMBER,
    GIFT_LAUREL,
    GIFT_AMULET,
    GIFT_FLINT,
    GIFT_BELL,
    GIFT_MAGPIE,
    BOONS,
    NO_BOON = BOONS
} BoonId;

typedef struct {
    const char *name, *about;
    int uses;  /* 0 for a gift */
    int power; /* the number in `about`, or the square of a reach */
    /* A bit for each rule that it is of use with: it is offered only if one of them lies close
     * ahead. 0 for always. */
    unsigned useful_rules;
    bool needs_direction; /* it is used in a direction */
    bool needs_tools;     /* it is offered only to someone who has had a tool */
} Boon;

extern const Boon BOON_TABLE[BOONS];

#endif
