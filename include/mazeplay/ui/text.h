/* The game in lines: short sentences for people and their screen readers, or JSON for programs. */
#ifndef MAZEPLAY_UI_TEXT_H
#define MAZEPLAY_UI_TEXT_H

#include <mazeplay/modes/game.h>
#include <mazeplay/ui/term/line_io.h>

typedef struct {
    LineIo *io;
    PlayerContext *player;
    bool json;
    bool quitting;          /* the player has quit, and the functions below do nothing more */
    bool unsaved;           /* the store has a problem, which has been told */
    bool keys_explained;    /* once is enough */
    int64_t work_announced; /* when the long work began that has been told of */
    Error notice;           /* for the next JSON object */
} TextUi;

/* Becomes the seat's front end: in sentences if the options are for people, else in JSON. */
bool text_ui_open(TextUi *ui, PlayerContext *player, const LineIoOptions *options, Error *error);
/* As line_io_close. */
bool text_ui_close(TextUi *ui, int *ended_by, Error *error);

/* One game after another, until the player quits or asks for the menu. False if there was none. */
bool text_play(TextUi *ui, const StartRequest *start, Error *error);

/* These are for people. */
void text_title_menu(TextUi *ui);
/* True if the player chose a level, and has now left it. */
bool text_level_list(TextUi *ui, const Pack *pack);
/* Asks until an answer is accepted. False if the player gives an empty one instead. */
bool text_prompt(TextUi *ui, const char *question,
                 bool (*accept)(void *context, const char *answer, Error *error), void *context);

#endif
