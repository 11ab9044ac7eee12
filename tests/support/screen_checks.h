/* For a player who is inside the maze, or who looks at colours. */
#ifndef TESTS_SCREEN_CHECKS_H
#define TESTS_SCREEN_CHECKS_H

#include "player.h"

#define NO_ANIMATION "animation = off\n"
/* With these settings, in a new home. */
Setup with_settings(Setup setup, const char *settings);
/* The path of a new level file with this board. `head` is the lines before it. */
const char *board_file(const char *head, const char *drawing);
Player *begin_board(Setup setup, const char *head, const char *drawing, const char *options);

/* What the status says. */
Direction facing_shown(Player *player);
/* The keys, a letter each, that walk a route of NESW from inside. Lasts until the next call. */
const char *first_person_keys(Direction facing, const char *route);

/* Both are 0xRRGGBB, or DEFAULT_RGB for the terminal's own. */
enum { DEFAULT_RGB = 1 << 24 };
typedef struct {
    uint32_t glyph, foreground, background;
} ShownCell;
ShownCell cell_shown_at(Player *player, int row, int column);
/* Of the first character of a text. */
ShownCell cell_shown_for(Player *player, const char *text);
/* Of glyphs and colours between the top row and the bottom two. */
uint64_t picture_hash(Player *player);
/* Counts there too, but for the row of the compass. */
int count_glyph(Player *player, uint32_t glyph);

#endif
