/* The part of a server's title that shows who is on and the open races, each with a letter. A
 * person's small letter challenges them, and its capital watches them.
 *
 * Digits would clash with the number pad's arrows. A person keeps their letter while they are
 * listed, and it is not given to another for a while after, so a change never redirects a key. */
#ifndef UI_SCREENS_WHO_PANEL_H
#define UI_SCREENS_WHO_PANEL_H

#include "club.h"

enum { WHO_PANEL_COLUMNS = 43, LETTERS = 'z' - 'a' + 1 };

typedef struct {
    Rect area;
    int key;
    const RosterEntry *person; /* NULL for a race, and for the way to the whole list */
    const OpenRace *race;
} WhoRow;

typedef struct {
    Screens *screens;
    LiveWho live;
    int race_keys[LISTED_RACES];
    struct {
        int64_t player; /* 0 if the letter is not in use */
        int64_t free_at;
    } letters[LETTERS];
    WhoRow rows[LISTED_RACES + NEWEST_PEOPLE + 1]; /* those that the last frame showed */
    int row_count;
    WhoRow chosen;
    int chosen_key; /* 0 for a click */
} WhoPanel;

void who_panel_init(WhoPanel *panel, Screens *screens);
/* Call after each read of `panel->live`. */
void who_panel_assign_keys(WhoPanel *panel);
/* Whether there is anyone to show but the visitor. */
bool who_panel_has_rows(const WhoPanel *panel);
/* A frame calls one of these two. The second is a single row, for a small window. */
void who_panel_paint(WhoPanel *panel, Rect area);
void who_panel_paint_line(WhoPanel *panel, Ui *ui, int y);
/* True if the input chooses a row, for who_panel_open. */
bool who_panel_takes(WhoPanel *panel, Input input);
void who_panel_open(WhoPanel *panel);

#endif
