/* What the screens share. */
#ifndef UI_SCREENS_SCREEN_H
#define UI_SCREENS_SCREEN_H

#include <mazeplay/modes/daily.h>
#include <mazeplay/modes/progress.h>
#include <mazeplay/modes/scores.h>
#include <mazeplay/ui/screens.h>
#include <mazeplay/ui/term/widgets.h>
#include <mazeplay/ui/view.h>

/* ui_report_error, which names a server's time limit if that is what stopped the work. */
void screens_report(Screens *screens, const Error *error);

/* The Linux console has no stars. */
static inline LineStyle line_style(const Ui *ui) {
    const Capabilities *terminal = ui_capabilities(ui);
    return terminal->unicode && !terminal->console ? LINE_IN_UNICODE : LINE_IN_ASCII;
}
/* The line to share of a day that is solved. The latest one is also printed at exit. */
Sentence offer_daily_line(Screens *screens, const Daily *daily);

/* The next or previous of `count` values, going round at the ends. */
static inline int cycle(int value, int change, int count) {
    return (value + change + count) % count;
}

/* Whether to show an animation whose many frames would be too much to send over a network. */
static inline bool animates_locally(const Ui *ui) {
    return ui_animates(ui) && !ui_capabilities(ui)->remote;
}

/* Key help that animations and replays share. */
static inline KeyHelp pause_help(bool over, bool paused) {
    return (KeyHelp){' ', NULL, over ? "again" : paused ? "go on" : "pause"};
}

static inline KeyHelp seek_help(const Ui *ui, const char *action) {
    return (KeyHelp){KEY_CODE_RIGHT, ui_capabilities(ui)->unicode ? "←→" : "arrows", action};
}

#define END_HELP                                                                                   \
    { KEY_CODE_END, NULL, "skip" }
#define SPEED_HELP                                                                                 \
    { '+', "+-", "speed" }

/* Adds a menu entry with a value that left and right change. */
MenuItem *add_adjustable(Menu *menu, int id, const char *label, const char *note,
                         const char *format, ...) PRINTF_LIKE(5);
/* Runs an empty menu as a question with these two answers. Returns true for yes. */
bool ask_yes_or_no(Ui *ui, Menu *menu, const char *no, const char *yes);

#define MEDAL "●"
Label stars_label(int stars);
/* Of a time in Unix seconds; empty for 0. */
Label date_label(int64_t seconds, bool with_hour);

/* Returns the row under it. */
int paint_logo(Ui *ui, int y);
/* A Painter that puts the logo above a menu, where there is room. */
void paint_logo_backdrop(Ui *ui, void *context);
/* The window without the top row and the bottom two. */
Rect play_area(Rect window);

/* Lets the player choose an open level on the campaign's map. Returns its index, or NO_LEVEL. */
int level_map_choose(Screens *screens, const Pack *pack, const LevelProgress *progress,
                     int selected);

void account_screen(Screens *screens);
void daily_screen(Screens *screens);
void free_play_screen(Screens *screens);
void watch_menu_screen(Screens *screens);
void race_menu_screen(Screens *screens);
void saved_games_screen(Screens *screens);
void shelf_screen(Screens *screens);
#define SETTINGS_NOTE "Themes, walls and controls."
void settings_screen(Screens *screens);
void descent_menu_screen(Screens *screens);

/* Shows the game's own run, and leaves it restarted. The caller frees `*run`. `won` is the board
 * whose win leads here, or NULL for a file. True if the player now wants to play. */
bool show_game_replay(Screens *screens, Game *game, const BoardView *won, Journal *run);

void title_help_screen(Screens *screens);

static inline TableLayout pager_layout(const Ui *ui) {
    return (TableLayout){.window = pager_columns(ui)};
}

#endif
