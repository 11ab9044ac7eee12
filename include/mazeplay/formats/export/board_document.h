/* Turns a board into the MazeDocument that the exporters take. */
#ifndef MAZEPLAY_FORMATS_EXPORT_BOARD_DOCUMENT_H
#define MAZEPLAY_FORMATS_EXPORT_BOARD_DOCUMENT_H

#include <mazeplay/engine/rules.h>
#include <mazeplay/formats/export.h>

/* Storage for what the document points to, besides the board. */
typedef struct {
    RulesText rules;
    GameInfo info;
} DocumentParts;

/* The document is valid for as long as the board and `parts` are. */
MazeDocument board_document(const Board *board, DocumentParts *parts);

#endif
