/* What the files of the editor share. */
#ifndef SCREENS_EDITOR_H
#define SCREENS_EDITOR_H

#include "screen.h"

#include <mazeplay/engine/game/sketch.h>

/* Its key is the character that stands for it in a level file. */
typedef struct {
    char key;
    const char *name;
    Edit edit;
} Tool;
enum { MOST_TOOLS = 5 + MOST_PIECE_KINDS };

typedef struct {
    Visit *visit;
    Sketch sketch;
    Level level;        /* only its words count */
    Text original;      /* the level's text as it was opened, for its comments */
    KeptSketch kept;    /* with the file to save to */
    bool own_file;      /* the board was read from that file, or has been saved to it, */
    uint64_t file_hash; /* and this was then the hash of its content */

    Tool tools[MOST_TOOLS];
    int tool_count, tool;
    Place cursor;
    bool pen_down, asks_side;
    char remark[PATH_SIZE + 80];

    bool unsaved;     /* in a file */
    bool changed;     /* since it was opened */
    bool resumed;     /* from the store, and still under the id that it had there */
    int64_t keep_due; /* when the store is to get it */
    char *shared;     /* the last string that was shown, to print on leaving */

    View view;
    bool camera_placed;
    bool appraised, sound; /* sound: it can be won */
    char status[200];
} Editor;

static inline Cell cursor_cell(const Editor *editor) {
    return maze_cell(&editor->sketch.draft.maze, editor->cursor.x, editor->cursor.y,
                     editor->cursor.z);
}

/* Painters of an Editor: all of it, and the board and the status alone. */
void editor_paint(Ui *ui, void *context);
void editor_paint_behind(Ui *ui, void *context);
/* The tool at a place of the screen, or -1. */
int editor_tool_at(const Editor *editor, int y, int x);

/* Notes a change if `ok`, and else tells of the error. Returns `ok`. */
bool editor_changed(Editor *editor, bool ok, const Error *error);
bool editor_edit(Editor *editor, Edit edit);
/* Gives the store what is not saved, now. */
void editor_keep(Editor *editor);
/* As a level file. */
bool editor_write(const Editor *editor, Text *text, Error *error);

/* DECLINED leaves the board that was open. After NOT_OPENED there may be none. */
typedef enum { OPENED, DECLINED, NOT_OPENED } Opening;
/* With no commission, the player chooses among the kept boards and a new one. */
Opening editor_open_board(Editor *editor, const Commission *commission);
void editor_close_board(Editor *editor);
bool editor_read_original(Editor *editor, const Commission *commission, Error *error);

void editor_save(Editor *editor, bool ask_for_name);
void editor_share(Editor *editor);
void editor_try(Editor *editor);

void editor_help(const Editor *editor);
/* False if the player leaves the editor. */
bool editor_menu(Editor *editor);

#endif
