#include "actor_sprites.h"

enum {
    SKIN = 0xffd4a8,
    HAIR = 0x6a3c1c,
    BOOT = 0x2c4a8a,
    HAT = 0xfaf0d0,
    HAT_SHADE = 0xd8bc80,
    FUR = 0xa8402a,
    FUR_DARK = 0x64221a,
    HIDE = 0x7c5240,
    HORN = 0xfff6dc,
    STEEL = 0xd4dce6,
    BRASS = 0xffcc33
};

// clang-format off
const SpritePart PERSON_LEG[] = {{OUTLINED, BOOT, "R-6 24 12 19 4"}, {0}};

const SpritePart PERSON_ARM[] = {
    {OUTLINED, TINT, "R-5 2 10 18 5"},
    {FILLED, SKIN, "O0 18 5 5"},
    {0}};

const SpritePart PERSON_BODY[] = {
    {OUTLINED, TINT, "M-14 -2 L14 -2 18 30 -18 30z"},
    {FILLED, HAIR, "R-17 19 34 5 0"},
    {0}};

const SpritePart PERSON_FRONT[] = {
    {OUTLINED, SKIN, "O0 -17 22 20"},
    {FILLED, SHADOW, "=O9 -13 3 5"},
    {OUTLINED, HAT, "O0 -28 32 7 M-19 -29 Q-19 -52 0 -52 Q19 -52 19 -29z"},
    {FILLED, TINT, "R-19 -36 38 6 0"},
    {0}};

const SpritePart PERSON_BACK[] = {
    {OUTLINED, HAIR, "O0 -17 22 20"},
    {OUTLINED, HAT_SHADE, "R-12 3 24 21 5"},
    {OUTLINED, HAT, "O0 -26 32 8 M-19 -29 Q-19 -52 0 -52 Q19 -52 19 -29z"},
    {FILLED, TINT, "R-19 -34 38 6 0"},
    {0}};

const SpritePart PERSON_SIDE[] = {
    {OUTLINED, HAT_SHADE, "R-26 2 14 22 5"},
    {OUTLINED, SKIN, "O2 -17 21 20"},
    {FILLED, HAIR, "M-19 -24 L-4 -24 Q-2 -6 -11 -2 Q-21 -10 -19 -24z"},
    {FILLED, SHADOW, "O13 -13 3 5"},
    {OUTLINED, HAT, "O3 -28 32 7 M-18 -29 Q-18 -52 1 -52 Q20 -52 20 -29z"},
    {FILLED, TINT, "R-18 -36 38 6 0"},
    {0}};

const SpritePart TORCH[] = {
    {OUTLINED, HAIR, "M30 -4 L38 -4 34 26 29 26z"},
    {FILLED, 0xff7a18, "M36 -36 Q50 -16 44 -8 Q34 2 26 -8 Q22 -16 30 -22 Q34 -26 36 -36z"},
    {FILLED, 0xfff08a, "M35 -22 Q44 -10 35 -5 Q27 -10 35 -22z"},
    {0}};

const SpritePart NAME_TAG[] = {{OUTLINED, TINT_LIGHT, "O0 0 22 22"}, {0}};

const SpritePart GHOST[] = {
    {OUTLINED, 0xdce8ff, "M-28 38 L-28 -10 Q-28 -40 0 -40 Q28 -40 28 -10 L28 38 19 28 9 38 0 28 -9 38 -19 28z"},
    {FILLED, 0x4a5a9a, "=O11 -12 5 7"},
    {3, 0x4a5a9a, "M-7 4 Q0 10 7 4"},
    {0}};

const SpritePart MINOTAUR_LEG[] = {
    {OUTLINED, FUR_DARK, "R-8 20 16 22 3"},
    {FILLED, SHADOW, "R-8 36 16 7 0"},
    {0}};

const SpritePart MINOTAUR[] = {
    {OUTLINED, HAIR, "R38 -22 5 62 0"},
    {OUTLINED, STEEL, "M41 -12 Q48 -12 53 -22 Q62 -4 53 12 Q48 2 41 2z"},
    {OUTLINED, FUR, "M-32 -12 Q0 -28 32 -12 L17 26 -17 26z"},
    {OUTLINED, FUR, "=M24 -14 Q44 -14 42 8 L43 24 30 24 27 4z"},
    {FILLED, 0xcc6440, "=M2 2 L20 0 Q18 14 2 14z"},
    {OUTLINED, HIDE, "M-18 19 L18 19 9 35 -9 35z"},
    {OUTLINED, HORN, "=M12 -36 Q32 -34 31 -58 Q50 -28 17 -22z"},
    {OUTLINED, FUR_DARK, "M-17 -38 Q0 -46 17 -38 L21 -22 13 0 -13 0 -21 -22z"},
    {OUTLINED, 0xc08068, "R-13 -13 26 16 7"},
    {FILLED, SHADOW, "=O6 -7 3 3"},
    {FILLED, WHITE, "=M6 2 L12 1 10 9z"},
    {3, BRASS, "M-4 -2 Q-8 10 0 10 Q8 10 4 -2"},
    {0}};

const SpritePart MINOTAUR_AWAKE[] = {
    {FILLED, 0xffe23c, "=M3 -21 L18 -31 16 -19z"},
    {FILLED, 0xff2010, "=O12 -23 3 3"},
    {4, SHADOW, "=M2 -23 L19 -34"},
    {0}};

const SpritePart MINOTAUR_RESTING[] = {
    {3, 0xffb090, "=M5 -24 Q11 -19 17 -25"},
    {13, SHADOW, "M-54 -24 L-32 -24 -54 0 -32 0"},
    {7, 0x9cdcff, "M-54 -24 L-32 -24 -54 0 -32 0"},
    {0}};

const SpritePart BULL_LEG[] = {{OUTLINED, HIDE, "R-5 14 10 27 2"}, {FILLED, HORN, "R-5 37 10 4 0"}, {0}};

const SpritePart BULL[] = {
    {6, SHADOW, "M-42 -6 Q-54 -10 -50 -26"},
    {OUTLINED, HIDE, "M-44 0 Q-44 -14 -24 -14 Q-10 -14 0 -24 Q22 -32 28 -6 L24 24 Q-10 30 -40 22z"},
    {5, 0xb48868, "M-36 -4 Q-30 -9 -20 -9 Q-8 -9 2 -18"},
    {OUTLINED, HORN, "M14 -12 Q0 -16 2 -42 Q8 -24 20 -22z M38 -12 Q54 -16 52 -42 Q46 -24 32 -22z"},
    {OUTLINED, 0x54342c, "M12 -20 Q26 -28 42 -20 L43 -4 37 18 17 18 11 -4z"},
    {OUTLINED, 0xd8a090, "R16 8 22 15 7"},
    {FILLED, SHADOW, "O22 14 2 3 32 14 2 3"},
    {FILLED, 0xff3020, "M14 -12 L25 -4 15 -2z M40 -12 L29 -4 39 -2z"},
    {3, BRASS, "M24 20 Q20 31 27 31 Q34 31 30 20"},
    {0}};
// clang-format on
