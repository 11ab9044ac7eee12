/* More for a Player: settings and boards to start from, the first-person view, and the colours on
 * the screen. */
#ifndef TESTS_SCREEN_CHECKS_H
#define TESTS_SCREEN_CHECKS_H

#include "player.h"

#define NO_ANIMATION "animation = off\n"
/* For a test that reads the board off the screen as text. */
#define LINE_WALLS "walls = rounded\n"
/* Returns `setup` with a new home whose config.ini holds `settings`. */
Setup with_settings(Setup setup, const char *settings);
/* Writes a level file with this board, and returns its path. `head` is the lines before the board.
 */
const char *board_file(const char *head, const char *drawing);
Player *begin_board(Setup setup, const char *head, const char *drawing, const char *options);
/* Plays that board with --ascii and no colour. */
Player *begin_in_ascii(const char *drawing);

/* The direction that the status row says the player faces. */
Direction facing_shown(Player *player);
/* Returns the keys that walk a route of NESW in first person, valid until the next call. */
const char *first_person_keys(Direction facing, const char *route);

/* Colours are 0xRRGGBB, or DEFAULT_RGB for the terminal's default. */
enum { DEFAULT_RGB = 1 << 24 };
typedef struct {
    uint32_t glyph, foreground, background;
} ShownCell;
ShownCell cell_shown_at(Player *player, int row, int column);
/* Waits for a text, and returns its first cell. */
ShownCell cell_shown_for(Player *player, const char *text);
/* Hashes the glyphs and colours of all rows but the top one and the bottom two. */
uint64_t picture_hash(Player *player);
/* Waits until picture_hash returns this. */
void await_picture_hash(Player *player, uint64_t hash);
/* Counts a glyph in the same rows, except for the row of the compass. */
int count_glyph(Player *player, uint32_t glyph);

#endif
