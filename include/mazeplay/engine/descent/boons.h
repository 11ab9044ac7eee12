/* Boons are what the player chooses between depths. A tool has a few uses, and a gift lasts for the
 * whole run. A seed's offers are drawn from this table, so its rows can never change. */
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
    int power; /* the number in `about`, or a squared distance */
    /* A bit for each RuleId that the boon helps with. It is offered only if one of the next two
     * depths has such a rule. With 0 it is always offered. */
    unsigned useful_rules;
    bool needs_direction; /* the player must aim it */
    bool needs_tools;     /* it is offered only after a tool was taken */
} Boon;

extern const Boon BOON_TABLE[BOONS];

#endif
