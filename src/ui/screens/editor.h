/* The board editor. Work that is not yet in a level file is autosaved to the store, so a crash or a
 * hang-up does not lose it. */
#ifndef UI_SCREENS_EDITOR_H
#define UI_SCREENS_EDITOR_H

#include "screen.h"

#include <mazeplay/engine/game/editor_board.h>

/* An entry of the palette. `key` is also the character for that thing in a level file. */
typedef struct {
    char key;
    const char *name;
    Edit edit;
} Tool;
enum { MAX_TOOLS = 5 + MAX_PIECE_KINDS };

typedef struct {
    Screens *screens;
    EditorBoard board;
    Level level;                /* the name and the text; the board is not taken from here */
    Text original;              /* the level file as it was opened, to keep its comments */
    StoredEditorBoard autosave; /* its id in the store, and the file to save to */
    bool owns_file;             /* the board was read from that file, or saved to it */
    uint64_t file_hash;         /* of that file at the time, to detect outside changes */

    Tool tools[MAX_TOOLS];
    int tool_count, tool;
    Place cursor;
    bool pen_down;      /* moving the cursor applies the tool */
    bool awaiting_side; /* the next arrow key says which wall to toggle */
    char message[2 * PATH_SIZE + 80];

    bool unsaved;        /* has changes that are not in a level file */
    bool changed;        /* since it was opened */
    bool resumed;        /* opened from an autosave, and still has its id */
    int64_t autosave_at; /* when the next autosave is due, or NEVER */

    View view;
    bool camera_placed;
    bool analysed; /* `winnable` and `status` are up to date */
    bool winnable;
    char status[200];
    ShortCode won; /* the board_key of the latest board that was won in a playtest */
} Editor;

static inline Cell cursor_cell(const Editor *editor) {
    return maze_cell(&editor->board.draft.maze, editor->cursor.x, editor->cursor.y,
                     editor->cursor.z);
}

static inline Scenery editor_scenery(const Editor *editor) {
    const Draft *draft = &editor->board.draft;
    return scenery_for(editor->level.scenery, &draft->rules, draft->maze.floors);
}

/* Painters whose context is an Editor. The backdrop is only the board and the status row. */
void editor_paint(Ui *ui, void *context);
void editor_paint_backdrop(Ui *ui, void *context);

/* The palette lies just above the key help. */
int editor_palette_rows(const Editor *editor);
void editor_paint_palette(const Editor *editor);
/* Returns the index of the tool at a screen position, or -1. */
int editor_tool_at(const Editor *editor, int y, int x);

/* Call this after each attempt to change the board. If `ok` it schedules an autosave, and otherwise
 * it shows the error. Returns `ok`. */
bool editor_changed(Editor *editor, bool ok, const Error *error);
void editor_edit(Editor *editor, Edit edit);
/* Does a scheduled autosave now. If the board has been saved to a file, deletes its autosave. */
void editor_autosave(Editor *editor);
/* Appends the board to `text` as a level file. */
bool editor_write(const Editor *editor, Text *text, Error *error);

/* OPEN_CANCELLED leaves the board that was open. After OPEN_FAILED there may be none. */
typedef enum { OPEN_OK, OPEN_CANCELLED, OPEN_FAILED } OpenResult;
/* If `start` is NULL, the player chooses among the autosaved boards and a new one. */
OpenResult editor_open_board(Editor *editor, const EditorStart *start);
void editor_close_board(Editor *editor);
/* Reads start->level_file into `original`, and records its hash. */
bool editor_read_original(Editor *editor, const EditorStart *start, Error *error);

void editor_save(Editor *editor, bool ask_for_name);
void editor_share(Editor *editor);
void editor_publish(Editor *editor);
void editor_playtest(Editor *editor);

void editor_help(const Editor *editor);
/* Returns false if the player leaves the editor. */
bool editor_menu(Editor *editor);

#endif
