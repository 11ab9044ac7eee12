/* What the files of the editor share. */
#ifndef SCREENS_EDITOR_H
#define SCREENS_EDITOR_H

#include "screen.h"

#include <mazeplay/game/sketch.h>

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
    Level level; /* only its words count */
    char file[PATH_SIZE];
    bool own_file;

    Tool tools[MOST_TOOLS];
    int tool_count, tool;
    Place cursor;
    bool pen_down, asks_side;
    char remark[PATH_SIZE + 80];

    bool unsaved;     /* in a file */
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
/* False if there is nothing to edit. */
bool editor_begin(Editor *editor, const Commission *commission);
void editor_save(Editor *editor, bool ask_for_name);
void editor_share(Editor *editor);
void editor_try(Editor *editor);

void editor_help(const Editor *editor);
/* False if the player leaves the editor. */
bool editor_menu(Editor *editor);

#endif
