#include "book_mazes.h"

#include <mazeplay/engine/puzzle.h>

#include <stdlib.h>

/* The bull moves each turn too, but by a rule that a reader can follow with a coin. */
static bool check_rules(const Rules *rules, Error *error) {
    for (size_t id = 0; id < RULE_COUNT; id++)
        if (rules->strength[id] && id != RULE_BULL &&
            RULES[id]->traits & (RULE_DYNAMIC | RULE_TIMED | RULE_LIMITS_SIGHT))
            return fail(error, "the rule %s needs a screen, and cannot be played on paper",
                        RULES[id]->name);
    return true;
}

/* The size is checked before the maze is made, since a thousand huge ones would take long and fill
 * the memory. */
bool check_suits_paper(const Draft *draft, Error *error) {
    enum { MAX_CELLS_PER_PAGE = 100000 };
    const Recipe *recipe = &draft->recipe;
    const Maze *maze = &draft->maze;
    const bool made = !draft->generated,
               tiles = made ? maze->tiles : recipe->algorithm->traits & TRAIT_TILES;
    const int64_t cells = made ? maze_cell_count(maze) : recipe_cell_count(recipe);
    return check_rules(&draft->rules, error) &&
           (cells <= (tiles ? 4 : 1) * (int64_t)MAX_CELLS_PER_PAGE ||
            fail(error, "%s is too fine to print in a book; give a smaller size",
                 grid_size_text(draft_grid(draft), made ? maze->width : recipe->width,
                                made ? maze->height : recipe->height)
                     .text));
}

/* A puzzle has a star for each grade, and up to two more for a long solution. The difficulty of its
 * walls says nothing about it, and they may not even connect its start and goal. */
static bool rate_puzzle(BookMaze *maze, Board *board, Error *error) {
    enum { LONG_PAR = 12, VERY_LONG_PAR = 20 };
    int grade;
    if (!board_grade(board, &grade, error)) return false;
    maze->entry.stars =
        clamp(grade + (board->par >= LONG_PAR) + (board->par >= VERY_LONG_PAR), 1, MAX_BOOK_STARS);
    maze->rank = (uint64_t)maze->entry.stars << 32 | board->par;
    return true;
}

static bool rate_maze(BookMaze *maze, Error *error) {
    enum { TWO_STARS = 24, DIFFICULTY_PER_STAR = 14 };
    if (!maze_effort(maze->entry.doc.maze, NULL, &maze->rank, error)) return false;
    const int above = difficulty_of(maze->rank) - TWO_STARS;
    maze->entry.stars = above < 0 ? 1 : MIN(MAX_BOOK_STARS, 2 + above / DIFFICULTY_PER_STAR);
    return true;
}

bool book_mazes_add(BookMazes *list, const Args *args, GameSource *source, Error *error) {
    if (list->count == MAX_BOOK_MAZES)
        return fail(error, "a book has at most %d mazes", MAX_BOOK_MAZES);
    BookMaze *maze = &list->mazes[list->count++];
    LoadedGame *loaded = &maze->loaded;
    BookEntry *entry = &maze->entry;
    entry->texts = source->is_level ? level_texts(&source->level) : source->draft.texts;
    /* The page has the texts, and they would only make its code long. */
    source->draft.texts = (BoardTexts){.title = ""};
    if (!check_suits_paper(&source->draft, error) || !book_check_texts(&entry->texts, error) ||
        !loaded_game_make(args, &FORMATS[FORMAT_CODE], source, loaded, error) ||
        !loaded_game_solve(loaded, SHORTEST_ROUTE, &maze->solution, error))
        return false;
    if (maze->solution.verdict != SOLVED) {
        loaded_game_explain_failure(loaded, SHORTEST_ROUTE, maze->solution.verdict, error);
        return false;
    }
    entry->doc = loaded->document;
    entry->doc.route = &maze->solution.route;
    if (loaded->game) entry->rules = loaded->game->board.rules;
    return loaded->game && loaded->game->board.puzzle
               ? rate_puzzle(maze, &loaded->game->board, error)
               : rate_maze(maze, error);
}

void book_mazes_remove_last(BookMazes *list) {
    BookMaze *maze = &list->mazes[--list->count];
    loaded_game_free(&maze->loaded);
    route_free(&maze->solution.route);
    *maze = (BookMaze){0};
}

void book_mazes_free(BookMazes *list) {
    while (list->count) book_mazes_remove_last(list);
    free(list->mazes);
}
