/* A board as the writers take it. */
#ifndef MAZEPLAY_FORMATS_EXPORT_FIGURE_H
#define MAZEPLAY_FORMATS_EXPORT_FIGURE_H

#include <mazeplay/engine/rules.h>
#include <mazeplay/formats/export.h>

/* What a figure points to, besides the board. */
typedef struct {
    RulesText rules;
    GameInfo facts;
} FigureParts;

/* Good for as long as the board and `parts` are. */
MazeDocument board_figure(const Board *board, FigureParts *parts);

#endif
