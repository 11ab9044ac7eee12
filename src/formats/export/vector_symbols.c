/* The outline of each marker and piece, and what the legend says of it. */
#include "vector.h"

static const char ARROW[] = "M0-45L38 0H14V45H-14V0H-38z";

const VectorSymbol MARKER_SYMBOLS[MARKER_COUNT] = {
    [MARKER_START] = {NULL, VEC_START, 33, 0, "start"},
    [MARKER_GOAL] = {"M0-42L11-12L43-11L17 9L26 39L0 22L-26 39L-17 9L-43-11L-11-12z", VEC_GOAL, 0,
                     0, "goal"},
    [MARKER_ENTRANCE] = {ARROW, VEC_START, 0, 0, NULL},
    [MARKER_EXIT] = {ARROW, VEC_GOAL, 0, 0, NULL},
    [MARKER_UP] = {"M0-32L32 28H-32z", VEC_STAIRS, 0, 0,
                   "stairs up to the same spot on the next floor"},
    [MARKER_DOWN] = {"M0 32L-32-28H32z", VEC_STAIRS, 0, 0, "stairs down"},
    [MARKER_UP_AND_DOWN] = {"M0-36L32 0L0 36L-32 0z", VEC_STAIRS, 0, 0, "stairs both ways"},
    [MARKER_BARS] = {"M-17-28H-7V40H-17zM7-28H17V40H7zM-28 2H28V12H-28z", VEC_GATE, 0, 0, NULL},
};

const VectorSymbol PIECE_SYMBOLS[SHAPES] = {
    [SHAPE_KEY] = {"M10-6H45V22H30V6H10z", VEC_KEY, 30, -16,
                   "a key opens the door with its letter"},
    [SHAPE_DOOR] = {"M-40-40H40V40H-40z", VEC_KEY, 0, 0, "a door: fetch its key first"},
    [SHAPE_GEM] = {"M-18-26H18L34-6L0 34L-34-6z", VEC_GEM, 0, 0,
                   "gather every gem before the goal"},
    [SHAPE_MONSTER] = {"M-38-42L-16-24H16L38-42L30-6L18 36H-18L-30-6z", VEC_MONSTER, 0, 0,
                       "a beast that chases you"},
    [SHAPE_ICE] = {"M-50-50H50V50H-50z", VEC_ICE, 0, 0,
                   "ice: slide on until you are off it or are stopped"},
    [SHAPE_BRIDGE] = {"M-56-34H56V-24H-56zM-56 24H56V34H-56zM-30-56H-22V-38H-30zM22-56H30V-38H22z"
                      "M-30 38H-22V56H-30zM22 38H30V56H22z",
                      VEC_WOOD, 0, 0, "a bridge: go straight over or under it, and never turn"},
    [SHAPE_PORTAL] = {NULL, VEC_STAIRS, 38, 0, "a portal takes you to its twin"},
    [SHAPE_LEVER] = {"M-32 22H32V36H-32zM-7 24L14-18L11-31L21-41L34-36L35-22L23-14L4 24z", VEC_GATE,
                     0, 0, "a lever opens the barred gates and bars the open ones"},
    [SHAPE_GATE] = {"M-40-40H40V-28H-40zM-40-28H-28V40H-40zM28-28H40V40H28z", VEC_GATE, 0, 0,
                    "a gate"},
    [SHAPE_CRACK] = {"M-40-30L-6-8L4-40L8-6L40-14L12 6L30 38L0 12L-28 36L-12 2z", VEC_WOOD, 0, 0,
                     "a crack bears you only once"},
};
