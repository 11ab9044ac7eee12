/* Decides which digit is the wall in a grid of 0 and 1.
 *
 * The digit that goes round the grid is the wall. But in a maze with no outer wall, the corridors
 * fill most of the border too, and each wall that meets the edge looks like an opening. So the grid
 * is read both ways, and the wall is the digit that leaves the other in one region. Where that
 * leaves a doubt, it counts that most people write 1 for a wall. */
#include "symbol_text.h"

typedef enum { ZERO, ONE, EITHER } WallDigit;

typedef struct {
    const Block *block;
    int left, right;
} DigitGrid;

/* The grid with one digit as the wall. Marks are floor in both readings. */
typedef struct {
    uint32_t openings, regions;
    bool mostly_walled; /* at most a quarter of the border is floor */
    bool enclosed;      /* it has the outer wall of a maze, or of one that is cut short */
    bool plainly_right; /* nothing speaks against it, so `regions` was not counted */
} Reading;

static bool read_with_wall(const DigitGrid *grid, uint8_t wall, Reading *reading, Error *error) {
    Maze maze;
    if (!maze_init(&maze, grid->right - grid->left, grid->block->count, 1, error)) return false;
    for (int y = 0; y < maze.height; y++)
        for (int x = 0; x < maze.width; x++)
            maze.cells[maze_cell(&maze, x, y, 0)] =
                symbol_at(&grid->block->lines[y], grid->left + x) == wall ? CELL_SOLID : 0;
    const Gaps gaps = tiles_finish(&maze);
    *reading = (Reading){.openings = gaps.count,
                         .mostly_walled = 2 * (gaps.bottom_cells + gaps.other_cells) <=
                                          (uint32_t)(maze.width + maze.height)};
    reading->enclosed =
        looks_truncated(&gaps, &maze) || (gaps.count <= 2 && reading->mostly_walled);
    bool joined = false;
    bool ok =
        gaps.count != 2 || cells_are_joined(&maze, gaps.first[0], gaps.first[1], &joined, error);
    reading->plainly_right = reading->enclosed && (joined || (wall == '1' && !gaps.count));
    ok = ok && (reading->plainly_right || count_regions(&maze, &reading->regions, error));
    maze_free(&maze);
    return ok;
}

/* With no outer wall these two are the start and the goal, unless others are marked. */
static bool corners_are(const DigitGrid *grid, uint8_t digit) {
    const Block *block = grid->block;
    return symbol_at(block->lines, grid->left) == digit &&
           symbol_at(&block->lines[block->count - 1], grid->right - 1) == digit;
}

static bool has_marks(const Block *block) {
    uint32_t lines_with[SYMBOLS];
    commonest_symbol(block, lines_with);
    for (unsigned s = '!'; s < SYMBOLS; s++)
        if (lines_with[s] && s != '0' && s != '1') return true;
    return false;
}

/* Scattered obstacles may shut in a few pockets of floor, so 1 need not leave it quite whole. */
static bool one_joins_more(const Reading *zero, const Reading *one) {
    return one->regions == 1 ? zero->regions > 1 : zero->regions > 2 * one->regions;
}

/* A maze with two openings and no route is the very same grid as a maze of the other digit with no
 * outer wall, in which two walls meet the edge. These two weigh that. */
static WallDigit choose_inside_ones(const DigitGrid *grid, const Reading *zero,
                                    const Reading *one) {
    const bool may_be_zero = zero->regions == 1 && one->regions > 1;
    return !may_be_zero || (has_marks(grid->block) && corners_are(grid, '1')) ? ONE : EITHER;
}

static WallDigit choose_inside_zeros(const DigitGrid *grid, const Reading *zero,
                                     const Reading *one) {
    if (!one_joins_more(zero, one)) return ZERO;
    const bool marked = has_marks(grid->block);
    if (!zero->openings) return marked ? ZERO : EITHER;
    return marked && corners_are(grid, '0') ? EITHER : ONE;
}

static WallDigit choose_by_regions(const DigitGrid *grid, const Reading *zero, const Reading *one) {
    if (one_joins_more(zero, one)) return ONE;
    /* A single wall of 1 across an open field also leaves the 1s in one region. */
    if (zero->regions == 1 && one->regions > 1)
        return zero->mostly_walled || !corners_are(grid, '0') ? ZERO : EITHER;
    return one->mostly_walled ? ONE : EITHER;
}

/* An end that the user gives lies on the floor. */
static WallDigit choose_by_ends(const DigitGrid *grid, const Ends *ends) {
    const Place end = ends->has_start ? ends->start : ends->goal;
    if (ends->may_guess) return ONE;
    if (!(ends->has_start || ends->has_goal) || end.y < 0 || end.y >= grid->block->count ||
        end.x < 0 || end.x >= grid->right - grid->left)
        return EITHER;
    const uint8_t floor = symbol_at(&grid->block->lines[end.y], grid->left + end.x);
    return floor == '0' ? ONE : floor == '1' ? ZERO : EITHER;
}

bool choose_wall_digit(Importer *importer, const Block *block, int left, int right, uint8_t *wall) {
    const DigitGrid grid = {block, left, right};
    Reading zero, one;
    *wall = '1';
    if (!read_with_wall(&grid, '1', &one, importer->error)) return false;
    if (one.plainly_right) return true;
    if (!read_with_wall(&grid, '0', &zero, importer->error)) return false;
    WallDigit digit = zero.plainly_right ? ZERO
                      : one.enclosed     ? choose_inside_ones(&grid, &zero, &one)
                      : zero.enclosed    ? choose_inside_zeros(&grid, &zero, &one)
                                         : choose_by_regions(&grid, &zero, &one);
    if (zero.enclosed && !one.enclosed && digit == ONE)
        importer->warning = "it was read as walls of 1 with no outer wall; "
                            "with walls of 0 it would fall into parts";
    if (digit == EITHER) digit = choose_by_ends(&grid, &importer->ends);
    if (digit == ZERO) *wall = '0';
    return digit != EITHER ||
           fail(
               importer->error,
               "of 0 and 1 either could be the wall: %s; give --start X,Y on a digit that is floor",
               one.enclosed || zero.enclosed
                   ? "this is a maze that falls into parts, or one with no outer wall"
                   : "this is no maze, or one with no outer wall");
}
