/* The front end in lines of text: short sentences for people and their screen readers (--plain), or
 * one JSON object for each command for programs (--json). mazeplay-lines(7) describes both. */
#ifndef MAZEPLAY_UI_TEXT_H
#define MAZEPLAY_UI_TEXT_H

#include <mazeplay/modes/session.h>
#include <mazeplay/ui/term/line_io.h>

typedef struct {
    LineIo *io;
    PlayerContext *player;
    bool json;
    bool quitting; /* the player has quit, and the functions below do nothing more */
    bool unsaved;  /* the player has been told that saving fails */
    bool keys_explained;
    int64_t work_announced; /* the start time of the long work that was last announced */
    Error notice;           /* for the next JSON object */
} TextUi;

/* Becomes the player's front end: in sentences if the options are interactive, and else in JSON. */
bool text_ui_open(TextUi *ui, PlayerContext *player, const LineIoOptions *options, Error *error);
/* As line_io_close. */
bool text_ui_close(TextUi *ui, int *ended_by, Error *error);

/* Plays a session until the player quits or asks for the menu. False if it failed. */
bool text_play(TextUi *ui, const StartRequest *start, Error *error);

/* The month of that day. In JSON it prints a line for each day. True if the player chose a day, and
 * has now left it. */
bool text_calendar(TextUi *ui, Mode mode, int64_t day);

/* The rest are for people only. */
void text_title_menu(TextUi *ui);
/* Asks a key that has no player for a name, or for a code that links it to one. */
void text_welcome(TextUi *ui);
/* True if the player chose a level, and has now left it. */
bool text_level_list(TextUi *ui, const Pack *pack);
/* Tells another visitor's games live. False if that is refused, and the caller then says why. */
bool text_view_player(TextUi *ui, const char *name, Error *error);
/* Asks until an answer is accepted. False if the player gives an empty one instead. */
bool text_prompt(TextUi *ui, const char *question,
                 bool (*accept)(void *context, const char *answer, Error *error), void *context);

#endif
