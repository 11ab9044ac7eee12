#include <mazeplay/formats/draw/cartoons.h>

#include "sprite.h"

enum { GREY = 0xc0c0cc, PINK = 0xffb0c0, YELLOW = 0xffcf33, GREEN = 0x4cc060, RED = 0xf04848 };
enum { ORANGE = 0xff8c2a, BLUE = 0x5cb8f0, CREAM = 0xfff6e4, TAN = 0xe8b070, BROWN = 0x8a5430 };

// clang-format off
static const SpritePart MOUSE[] = {
    {OUTLINED, GREY, "=O27 -25 20 20"},
    {FILLED, PINK, "=O28 -26 12 12"},
    {OUTLINED, GREY, "M-32 2 Q-32 -24 0 -24 Q32 -24 32 2 Q28 32 0 42 Q-28 32 -32 2z"},
    {FILLED, SHADOW, "=O12 4 5 6"},
    {FILLED, WHITE, "O-13 2 2 2 11 2 2 2"},
    {OUTLINED, 0xff8098, "O0 27 6 5"},
    {2, SHADOW, "=M14 22 L44 16 M14 27 L44 31"},
    {0}};

static const SpritePart CHEESE[] = {
    {OUTLINED, YELLOW, "M-44 -2 L44 -8 44 28 -44 34z"},
    {OUTLINED, 0xffe888, "M-44 -2 L14 -34 Q38 -28 44 -8z"},
    {FILLED, 0xe0920f, "O-24 16 8 8 2 7 5 5 26 13 8 7 -2 23 4 4 12 -18 7 4"},
    {0}};

static const SpritePart BEE[] = {
    {OUTLINED, 0xdcf2ff, "O-18 -24 14 19"},
    {OUTLINED, 0xdcf2ff, "O4 -26 13 19"},
    {OUTLINED, SHADOW, "M-34 6 L-47 13 -34 19z"},
    {OUTLINED, YELLOW, "O2 13 39 27"},
    {9, SHADOW, "M-16 -8 Q-24 13 -16 34 M4 -11 Q-4 13 4 37"},
    {FILLED, SHADOW, "O26 6 4 5 30 -30 4 4 44 -23 4 4"},
    {3, SHADOW, "M22 -9 Q22 -24 30 -30 M30 -5 Q34 -19 44 -23 M21 20 Q28 26 35 18"},
    {0}};

static const SpritePart FLOWER[] = {
    {OUTLINED, GREEN, "R-3 10 6 37 3"},
    {OUTLINED, GREEN, "=M3 43 Q10 24 32 27 Q26 46 3 43z"},
    {OUTLINED, 0xff78b0, "O0 -33 14 14 20 -19 14 14 13 4 14 14 -13 4 14 14 -20 -19 14 14"},
    {OUTLINED, YELLOW, "O0 -13 13 13"},
    {FILLED, SHADOW, "=O5 -16 2 2"},
    {2, SHADOW, "M-5 -9 Q0 -4 5 -9"},
    {0}};

static const SpritePart RABBIT[] = {
    {OUTLINED, CREAM, "=M4 -4 Q0 -50 19 -48 Q34 -44 21 -2z"},
    {FILLED, PINK, "=M11 -10 Q9 -40 18 -40 Q24 -37 17 -10z"},
    {OUTLINED, CREAM, "O0 18 33 28"},
    {FILLED, PINK, "=O21 24 6 5"},
    {FILLED, SHADOW, "=O12 11 4 5"},
    {FILLED, 0xff8098, "M-6 19 L6 19 0 26z"},
    {2, SHADOW, "=M0 26 Q2 36 10 31 M28 20 L45 16 M28 27 L45 30"},
    {0}};

static const SpritePart CARROT[] = {
    {OUTLINED, GREEN, "M14 -16 Q4 -40 18 -47 Q28 -38 23 -26 Q30 -44 43 -42 Q44 -30 27 -22 "
                      "Q40 -26 47 -16 Q38 -4 16 -13z"},
    {OUTLINED, ORANGE, "M-42 42 Q-30 2 -4 -20 Q10 -28 20 -18 Q29 -8 20 5 Q-2 30 -42 42z"},
    {3, 0xc85c10, "M-10 -8 L0 1 M2 17 L-6 10 M-24 13 L-17 20"},
    {0}};

static const SpritePart ROCKET[] = {
    {OUTLINED, ORANGE, "M-11 26 Q-12 40 0 48 Q12 40 11 26z"},
    {FILLED, YELLOW, "M-5 26 Q-6 35 0 40 Q6 35 5 26z"},
    {OUTLINED, RED, "=M16 0 Q36 10 34 36 L14 24z"},
    {OUTLINED, 0xeef2f8, "M0 -48 Q30 -20 15 26 L-15 26 Q-30 -20 0 -48z"},
    {OUTLINED, RED, "M0 -48 Q10 -39 15 -27 L-15 -27 Q-10 -39 0 -48z"},
    {OUTLINED, BLUE, "O0 -7 9 9"},
    {0}};

static const SpritePart PLANET[] = {
    {10, SHADOW, "M-25 -4 Q-48 14 -43 20 M18 -19 Q44 -24 44 -16"},
    {6, YELLOW, "M-25 -4 Q-48 14 -43 20 M18 -19 Q44 -24 44 -16"},
    {OUTLINED, 0xa880f0, "O0 0 30 30"},
    {FILLED, 0xc8acff, "O-10 -13 8 7 11 -15 4 4 10 20 5 4"},
    {10, SHADOW, "M-43 20 Q-34 27 4 11 Q42 -6 44 -16"},
    {6, YELLOW, "M-43 20 Q-34 27 4 11 Q42 -6 44 -16"},
    {0}};

static const SpritePart DOG[] = {
    {OUTLINED, TAN, "M-30 0 Q-32 -36 0 -36 Q32 -36 30 0 Q32 34 0 34 Q-32 34 -30 0z"},
    {OUTLINED, BROWN, "=M20 -33 Q46 -36 47 2 Q44 18 33 8 Q24 -8 20 -33z"},
    {OUTLINED, 0xff8098, "R-7 22 14 21 7"},
    {OUTLINED, CREAM, "M0 0 Q20 0 20 16 Q16 32 0 23 Q-16 32 -20 16 Q-20 0 0 0z"},
    {FILLED, SHADOW, "O-12 -11 4 5 12 -11 4 5 0 8 8 6"},
    {2, SHADOW, "M0 12 L0 23"},
    {0}};

static const SpritePart BONE[] = {
    {OUTLINED, CREAM, "O-35 8 12 12 -26 26 12 12 26 -26 12 12 35 -8 12 12 "
                      "M-33 8 L25 -24 33 -8 -25 24z"},
    {3, TAN, "M-14 12 L18 -6"},
    {0}};

static const SpritePart PENGUIN[] = {
    {OUTLINED, ORANGE, "=O14 42 12 5"},
    {OUTLINED, 0x3a4460, "=M24 -10 Q44 2 44 24 Q32 20 24 10z"},
    {OUTLINED, 0x3a4460, "M0 -46 Q26 -46 28 -8 Q38 41 0 41 Q-38 41 -28 -8 Q-26 -46 0 -46z"},
    {FILLED, WHITE, "O0 14 22 24 -10 -20 12 14 10 -20 12 14"},
    {FILLED, SHADOW, "=O9 -22 3 4"},
    {OUTLINED, ORANGE, "M-7 -13 L7 -13 0 -4z"},
    {0}};

static const SpritePart FISH[] = {
    {OUTLINED, ORANGE, "M18 0 L46 -22 Q38 0 46 22z M-14 -20 Q2 -42 16 -14z"},
    {OUTLINED, BLUE, "M-46 2 Q-30 -26 -6 -24 Q16 -22 28 0 Q16 24 -6 26 Q-30 28 -46 2z"},
    {OUTLINED, ORANGE, "M-6 5 L10 -2 Q14 6 10 14z"},
    {FILLED, WHITE, "O-26 -5 7 7"},
    {FILLED, SHADOW, "O-27 -5 4 4"},
    {3, SHADOW, "M-39 9 Q-33 14 -27 10"},
    {0}};
// clang-format on

struct Cartoon {
    const char *task;
    const SpritePart *ends[CARTOON_ENDS];
};

const Cartoon *cartoon_at(int number) {
    static const Cartoon cartoons[] = {{"Help the mouse find the cheese!", {MOUSE, CHEESE}},
                                       {"Fly the rocket to the planet!", {ROCKET, PLANET}},
                                       {"Take the rabbit to the carrot!", {RABBIT, CARROT}},
                                       {"Show the bee the way to the flower!", {BEE, FLOWER}},
                                       {"Help the dog fetch the bone!", {DOG, BONE}},
                                       {"Lead the penguin to the fish!", {PENGUIN, FISH}}};
    return &cartoons[(size_t)number % COUNT(cartoons)];
}

const char *cartoon_task(const Cartoon *cartoon) {
    return cartoon->task;
}

void draw_cartoon(cairo_t *cr, const Cartoon *cartoon, CartoonEnd end, Point middle, double size) {
    sprite_draw(cartoon->ends[end],
                (SpritePlace){.cr = cr, .style = DRAW_SCREEN, .middle = middle, .size = size});
}
