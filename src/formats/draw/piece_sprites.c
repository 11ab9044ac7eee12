#include "piece_sprites.h"

enum {
    STONE = 0xb8b4b0,
    STONE_DARK = 0x77737a,
    IRON = 0x3a3e4a,
    STEEL = 0xd4dce6,
    WOOD = 0xe8b868,
    WOOD_DARK = 0x9a6530,
    RAIL = 0xd8402c,
    YELLOW = 0xffcc33,
    YELLOW_DARK = 0xe0920f,
    YELLOW_LIGHT = 0xfff3b0
};

static const char STAR[] = "M0 -44 L13 -15 45 -12 21 10 28 41 0 25 -28 41 -21 10 -45 -12 -13 -15z";

// clang-format off
const SpritePart ICE_SHINE[] = {
    {FILLED, 0xe4f8ff, "M-34 14 L4 -24 L18 -24 L-34 28z M-14 30 L26 -10 L26 -3 L-7 30z"},
    {0}};

const SpritePart ICE_SPARKLE[] = {
    {FILLED, WHITE, "M24 6 Q26 20 39 22 Q26 24 24 38 Q22 24 9 22 Q22 20 24 6z"},
    {0}};

const SpritePart ICE_GRIT[] = {
    {FILLED, 0x8a6a44, "O-22 -10 4 4 6 -18 4 4 24 2 4 4 -6 8 4 4 -24 26 4 4 12 28 4 4"},
    {0}};

/* The tint is an earthy shade of the floor. It has no outline, or it would look like a stone. */
const SpritePart CRACK[] = {
    {FILLED, TINT, "M-40 -26 L-20 -35 4 -31 26 -36 41 -24 38 2 42 26 24 39 -2 36 -24 40 -41 28 -37 2z"},
    {FILLED, SHADOW, "M-36 -32 L-18 -18 -16 -7 -2 -6 6 2 18 2 22 16 38 34 17 20 13 10 1 11 -6 1 -22 -1 -23 -15z"},
    {4, SHADOW, "M-2 -5 L6 -16 18 -17 24 -31 M-4 2 L-12 14 -8 23 -18 35 M20 4 L36 -3 M-20 -3 L-35 6"},
    {2, SHADOW, "M18 -17 L32 -14 M-12 14 L-27 18 M6 -16 L0 -28 M-8 23 L5 30"},
    {0}};

const SpritePart CRACK_PATCH[] = {
    {OUTLINED, WOOD, "R-34 -16 68 14 2 -34 8 68 14 2"},
    {FILLED, IRON, "=O26 -9 3 3 26 15 3 3"},
    {0}};

const SpritePart HOLE[] = {
    {OUTLINED, 0x8a6c48, "M-36 -24 L-18 -32 2 -27 22 -33 37 -22 33 2 38 26 20 38 -2 33 -22 39 -37 26 -32 2z"},
    {FILLED, 0x4a3828, "M-34 -12 L-18 -20 2 -15 22 -21 35 -10 33 2 38 26 20 38 -2 33 -22 39 -37 26 -32 2z"},
    {FILLED, BLACK, "M-32 2 L-18 -8 2 -3 22 -9 33 2 38 26 20 38 -2 33 -22 39 -37 26z"},
    {0}};

/* A humped deck from west to east, with the open arch of the way under it. */
const SpritePart BRIDGE[] = {
    {OUTLINED, STONE, "M-52 18 Q0 -14 52 18 L52 38 38 38 Q36 10 0 10 Q-36 10 -38 38 L-52 38z"},
    {OUTLINED, WOOD, "M-58 -17 Q0 -45 58 -17 L58 20 Q0 -8 -58 20z"},
    {3, WOOD_DARK, "=M7 -29 L7 4 M21 -27 L21 6 M35 -24 L35 9 M48 -20 L48 14"},
    {11, SHADOW, "M-50 -24 Q0 -46 50 -24 M-50 14 Q0 -8 50 14"},
    {6, RAIL, "M-50 -24 Q0 -46 50 -24 M-50 14 Q0 -8 50 14"},
    {OUTLINED, RAIL, "=R46 -32 8 15 3 46 6 8 15 3"},
    {0}};

/* The road that leads under it, with an arrow at each end. */
const SpritePart UNDERPASS[] = {
    {FILLED, 0x6a6670, "R-24 -75 48 143 12"},
    {FILLED, 0x3a3644, "R-24 -30 48 54 0"},
    {FILLED, STEEL, "M0 -70 L13 -55 -13 -55z M0 62 L-13 45 13 45z"},
    {5, STEEL, "M0 -55 L0 -36 M0 31 L0 45"},
    {0}};

/* On paper a pencil has to follow both ways, so it is seen from straight above. */
const SpritePart PAPER_BRIDGE[] = {
    {FILLED, 0xf6dfb4, "R-50 -27 100 54 0"},
    {2, 0xb08a58, "=M9 -27 L9 27 M27 -27 L27 27"},
    {7, 0x281408, "M-48 -36 L-38 -27 38 -27 48 -36 M-48 36 L-38 27 38 27 48 36"},
    {0}};

const SpritePart KEY[] = {
    {OUTLINED, TINT, "M0 -7 L46 -7 46 22 36 22 36 7 30 7 30 18 20 18 20 7 0 7z O-21 0 26 26"},
    {FILLED, TINT_LIGHT, "O-21 0 19 19 R8 -5 36 4 0"},
    {0}};

const SpritePart DOOR_FRAME[] = {
    {OUTLINED, STONE, "M-46 44 L-46 -14 Q-46 -52 0 -52 Q46 -52 46 -14 L46 44 36 44 36 -12 "
                      "Q36 -42 0 -42 Q-36 -42 -36 -12 L-36 44z"},
    {0}};

const SpritePart DOOR[] = {
    {OUTLINED, TINT, "M-36 44 L-36 -12 Q-36 -42 0 -42 Q36 -42 36 -12 L36 44z"},
    {3, TINT_DARK, "=M12 -40 L12 43"},
    {FILLED, IRON, "R-36 28 20 7 2 -36 -8 12 7 2"},
    {OUTLINED, YELLOW, "R11 14 20 25 4"},
    {FILLED, SHADOW, "O21 22 5 5 M19 23 L23 23 25 35 17 35z"},
    {FILLED, TINT_LIGHT, "O0 -12 21 21"},
    {0}};

const SpritePart GEM[] = {
    {OUTLINED, 0x22c4d8, "M-20 -28 L20 -28 36 -8 0 34 -36 -8z"},
    {FILLED, 0x9cf6ff, "M-20 -28 L20 -28 36 -8 -36 -8z"},
    {FILLED, 0x5ce4f0, "M-14 -8 L14 -8 0 34z M0 -28 L14 -8 -14 -8z"},
    {FILLED, 0x1490b4, "M14 -8 L36 -8 0 34z"},
    {FILLED, WHITE, "M-19 -36 Q-18 -23 -6 -22 Q-18 -21 -19 -8 Q-20 -21 -32 -22 Q-20 -23 -19 -36z"},
    {0}};

const SpritePart PORTAL[] = {
    {OUTLINED, TINT, "O0 0 42 44"},
    {FILLED, TINT_DARK, "O0 0 34 36"},
    {6, TINT_LIGHT, "M0 -42 Q-30 -32 -24 2 M40 0 Q30 -32 -2 -25 M0 42 Q30 32 24 -2 M-40 0 Q-30 32 2 25"},
    {FILLED, TINT_DARKEST, "O0 0 23 24"},
    {0}};

const SpritePart LEVER_BASE[] = {
    {OUTLINED, STEEL, "M-22 30 Q-22 8 0 8 Q22 8 22 30z"},
    {OUTLINED, YELLOW, "R-36 28 72 12 3"},
    {FILLED, IRON, "O0 21 5 5"},
    {0}};

/* It turns about the middle of its square. */
const SpritePart LEVER_HANDLE[] = {
    {OUTLINED, STEEL, "R-4 -50 8 50 0"},
    {OUTLINED, 0xf03830, "O0 -52 13 13"},
    {FILLED, 0xffc0b0, "O-4 -56 4 4"},
    {0}};

/* The tint says whether it is open. */
const SpritePart GATE_PILLARS[] = {
    {OUTLINED, TINT, "=R38 -30 12 74 1"},
    {OUTLINED, TINT_LIGHT, "=O44 -37 9 9"},
    {0}};

/* The half that hangs from the western pillar. Its hinge is in the middle of its square. */
const SpritePart GATE_LEAF[] = {
    {OUTLINED, STEEL, "M6 42 L6 -26 9 -35 12 -26 12 42z M18 42 L18 -33 21 -42 24 -33 24 42z "
                      "M30 42 L30 -39 33 -48 36 -39 36 42z"},
    {OUTLINED, TINT, "R0 -16 38 9 0 0 20 38 9 0"},
    {0}};

const SpritePart OIL[] = {
    {OUTLINED, 0xd8f0f0, "M-8 -28 L8 -28 8 -12 Q28 -4 28 16 Q28 40 0 40 Q-28 40 -28 16 Q-28 -4 -8 -12z"},
    {FILLED, 0xf09a18, "M-23 6 L23 6 Q28 36 0 36 Q-28 36 -23 6z"},
    {OUTLINED, WOOD_DARK, "R-9 -40 18 13 3"},
    {FILLED, 0x5a2c08, "M0 8 Q10 22 8 26 Q6 32 0 32 Q-6 32 -8 26 Q-10 22 0 8z"},
    {0}};

const SpritePart GOLD[] = {
    {OUTLINED, YELLOW_DARK, "R-36 -14 42 48 8"},
    {3, 0x9a5c08, "M-35 2 Q-15 12 5 2 M-35 16 Q-15 26 5 16"},
    {OUTLINED, YELLOW, "O-15 -14 21 9"},
    {OUTLINED, YELLOW, "O17 18 21 21"},
    {3, YELLOW_DARK, "O17 18 13 13"},
    {5, YELLOW_LIGHT, "M17 11 L17 25"},
    {0}};

const SpritePart START[] = {
    {FILLED, TINT, "O0 0 35 35"},
    {0}};

const SpritePart GOAL[] = {
    {OUTLINED, TINT, STAR},
    {FILLED, TINT_LIGHT, "M0 -44 L0 2 -13 -15z M-45 -12 L0 2 -21 10z M45 -12 L0 2 13 -15z M-28 41 L0 2 -21 10z"},
    {0}};

const SpritePart PAPER_GOAL[] = {{FILLED, TINT, STAR}, {0}};

/* It shows the gems that open it. */
const SpritePart PADLOCK[] = {
    {13, SHADOW, "M-12 6 L-12 -4 Q-12 -17 0 -17 Q12 -17 12 -4 L12 6"},
    {6, STEEL, "M-12 6 L-12 -4 Q-12 -17 0 -17 Q12 -17 12 -4 L12 6"},
    {OUTLINED, IRON, "R-21 2 42 33 4"},
    {FILLED, 0x5ce4f0, "M-8 7 L8 7 14 15 0 31 -14 15z"},
    {0}};

const SpritePart STAIRS_UP[] = {
    {OUTLINED, STONE, "M-42 40 L-42 20 -21 20 -21 0 0 0 0 -20 21 -20 21 -40 42 -40 42 40z"},
    {FILLED, WHITE, "R-42 20 21 6 0 -21 0 21 6 0 0 -20 21 6 0 21 -40 21 6 0"},
    {FILLED, STONE_DARK, "M-14 40 L42 -14 42 40z"},
    {OUTLINED, YELLOW, "M-26 -46 L-9 -25 -20 -25 -20 -10 -32 -10 -32 -25 -43 -25z"},
    {0}};

const SpritePart STAIRS_DOWN[] = {
    {OUTLINED, STONE, "M-42 -36 L-21 -36 -21 -17 0 -17 0 2 21 2 21 21 42 21 42 40 -42 40z"},
    {FILLED, WHITE, "R-42 -36 21 6 0 -21 -17 21 6 0 0 2 21 6 0 21 21 21 6 0"},
    {FILLED, STONE_DARK, "M-42 -10 L14 40 -42 40z"},
    {OUTLINED, 0x5cc8ff, "M26 -8 L43 -29 32 -29 32 -44 20 -44 20 -29 9 -29z"},
    {0}};

const SpritePart FLAG[] = {
    {OUTLINED, STEEL, "R-20 -40 6 78 2"},
    {OUTLINED, 0x2fd673, "M-14 -38 Q10 -38 34 -22 Q10 -8 -14 -4z"},
    {0}};

const SpritePart CHALK[] = {
    {13, STONE_DARK, "=M-17 -15 L17 19"},
    {8, WHITE, "=M-17 -15 L17 19"},
    {0}};

/* A spark, between two arrows that chase each other. */
const SpritePart SHIFT[] = {
    {OUTLINED, 0x5cc8ff, "M-42 -8 Q-28 -48 18 -38 L22 -47 40 -22 10 -20 14 -29 Q-22 -36 -34 -6z"},
    {OUTLINED, 0x5cc8ff, "M42 8 Q28 48 -18 38 L-22 47 -40 22 -10 20 -14 29 Q22 36 34 6z"},
    {OUTLINED, WHITE, "M0 -24 Q4 -4 24 0 Q4 4 0 24 Q-4 4 -24 0 Q-4 -4 0 -24z"},
    {0}};

const SpritePart HOOFPRINTS[] = {
    {8, 0xff6858, "M-26 -2 Q-32 -24 -16 -24 Q0 -24 -6 -2 M8 28 Q2 6 18 6 Q34 6 28 28"},
    {0}};

/* This and the next point north. */
const SpritePart SPEED_LINES[] = {
    {7, TINT, "M-14 2 L0 -12 14 2 M-14 20 L0 6 14 20"},
    {0}};

const SpritePart ARROW[] = {
    {OUTLINED, TINT, "M0 -28 L25 1 9 1 9 25 -9 25 -9 1 -25 1z"},
    {FILLED, TINT_LIGHT, "M0 -20 L14 -4 3 -4 3 20 -3 20 -3 -4 -14 -4z"},
    {0}};

const SpritePart SPARK[] = {
    {FILLED, TINT_LIGHT, "M0 -50 Q6 -6 50 0 Q6 6 0 50 Q-6 6 -50 0 Q-6 -6 0 -50z"},
    {0}};
// clang-format on
