/* For a player who is inside the maze, or who looks at colours. */
#ifndef TESTS_SIGHTS_H
#define TESTS_SIGHTS_H

#include "player.h"

#define STILL "animation = off\n"
/* With these settings, in a new home. */
Setup with_settings(Setup setup, const char *settings);
/* The path of a new level file with this board. `head` is the lines before it. */
const char *board_file(const char *head, const char *drawing);
Player *begin_board(Setup setup, const char *head, const char *drawing, const char *options);

/* What the status says. */
Direction facing_shown(Player *player);
/* The keys, a letter each, that walk a route of NESW from inside. Lasts until the next call. */
const char *keys_from_inside(Direction facing, const char *route);

/* Both are 0xRRGGBB, or OWN_RGB for the terminal's own. */
enum { OWN_RGB = 1 << 24 };
typedef struct {
    uint32_t glyph, front, back;
} Shown;
Shown shown_at(Player *player, int row, int column);
/* Of the first character of a text. */
Shown shown_of(Player *player, const char *text);
/* Of glyphs and colours between the top row and the bottom two. */
uint64_t picture_hash(Player *player);
/* Counts there too, but for the row of the compass. */
int count_glyph(Player *player, uint32_t glyph);

#endif
