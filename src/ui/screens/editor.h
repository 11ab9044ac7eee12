/* What the files of the editor share. */
#ifndef UI_SCREENS_EDITOR_H
#define UI_SCREENS_EDITOR_H

#include "screen.h"

#include <mazeplay/engine/game/editor_board.h>

/* Its key is the character that stands for it in a level file. */
typedef struct {
    char key;
    const char *name;
    Edit edit;
} Tool;
enum { MAX_TOOLS = 5 + MAX_PIECE_KINDS };

typedef struct {
    Screens *visit;
    EditorBoard sketch;
    Level level;           /* only its words count */
    Text original;         /* the level's text as it was opened, for its comments */
    StoredSketch autosave; /* with the file to save to */
    bool owns_file;        /* the board was read from that file, or has been saved to it, */
    uint64_t file_hash;    /* and this was then the hash of its content */

    Tool tools[MAX_TOOLS];
    int tool_count, tool;
    Place cursor;
    bool pen_down, awaiting_side;
    char message[PATH_SIZE + 80];

    bool unsaved;        /* in a file */
    bool changed;        /* since it was opened */
    bool resumed;        /* from the store, and still under the id that it had there */
    int64_t autosave_at; /* when the store is to get it */
    char *shared_code;   /* the last string that was shown, to print on leaving */

    View view;
    bool camera_placed;
    bool analysed, winnable; /* sound: it can be won */
    char status[200];
} Editor;

static inline Cell cursor_cell(const Editor *editor) {
    return maze_cell(&editor->sketch.draft.maze, editor->cursor.x, editor->cursor.y,
                     editor->cursor.z);
}

/* Painters of an Editor: all of it, and the board and the status alone. */
void editor_paint(Ui *ui, void *context);
void editor_paint_backdrop(Ui *ui, void *context);
/* The tool at a place of the screen, or -1. */
int editor_tool_at(const Editor *editor, int y, int x);

/* Notes a change if `ok`, and else tells of the error. Returns `ok`. */
bool editor_changed(Editor *editor, bool ok, const Error *error);
bool editor_edit(Editor *editor, Edit edit);
/* Gives the store what is not saved, now. */
void editor_autosave(Editor *editor);
/* As a level file. */
bool editor_write(const Editor *editor, Text *text, Error *error);

/* OPEN_CANCELLED leaves the board that was open. After OPEN_FAILED there may be none. */
typedef enum { OPEN_OK, OPEN_CANCELLED, OPEN_FAILED } OpenResult;
/* With no commission, the player chooses among the kept boards and a new one. */
OpenResult editor_open_board(Editor *editor, const EditorStart *start);
void editor_close_board(Editor *editor);
bool editor_read_original(Editor *editor, const EditorStart *start, Error *error);

void editor_save(Editor *editor, bool ask_for_name);
void editor_share(Editor *editor);
void editor_playtest(Editor *editor);

void editor_help(const Editor *editor);
/* False if the player leaves the editor. */
bool editor_menu(Editor *editor);

#endif
