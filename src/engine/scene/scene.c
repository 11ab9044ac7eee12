/* The walls and the light of a scene, and what can be added to it without a game. */
#include "internal.h"

#include <stdlib.h>

static unsigned sight_of(const Game *explorer, Cell cell) {
    return explorer ? game_sight(explorer, cell) : NOTE_SEEN | NOTE_IN_SIGHT;
}

static uint8_t light_at(const Maze *maze, Place player, Place place) {
    return light_at_distance((size_t)place_distance(player, place) / (maze->tiles ? 2 : 1));
}

/* The outer wall is always shown, so that the maze's shape is visible in fog. */
static SceneCell unknown_cell(const Maze *maze, Cell cell, Place place) {
    SceneCell shown = {.ground = GROUND_UNKNOWN};
    if (maze->tiles && maze_is_solid(maze, cell) &&
        lattice_is_outline(maze, place.x, place.y, place.z))
        shown.ground = GROUND_SOLID;
    for (Direction side = NORTH; !maze->tiles && side < UP; side++)
        if (maze_is_solid(maze, cell + maze->step[side])) shown.walls |= side_bit(side);
    return shown;
}

/* A cell as it is known, whatever is known of its neighbours. */
static SceneCell describe_cell(const Maze *maze, const Game *explorer, Place player, Place place) {
    const Cell cell = maze_cell(maze, place.x, place.y, place.z);
    if (!maze_contains(maze, place) || (maze->shaped && maze_is_outside(maze, cell)))
        return (SceneCell){0};
    const unsigned sight = sight_of(explorer, cell);
    if (!(sight & NOTE_SEEN)) return unknown_cell(maze, cell, place);
    const unsigned bits =
        (explorer && explorer->remembered ? explorer->remembered : maze->cells)[cell];
    return (SceneCell){.features = (uint16_t)((maze_is_open(maze, cell, UP) ? FEATURE_UP : 0) |
                                              (maze_is_open(maze, cell, DOWN) ? FEATURE_DOWN : 0)),
                       .ground = bits & CELL_SOLID ? GROUND_SOLID : GROUND_FLOOR,
                       .walls = maze->tiles ? 0 : ~bits & CELL_SIDES,
                       .light = !explorer               ? LIGHT_FULL
                                : sight & NOTE_IN_SIGHT ? light_at(maze, player, place)
                                                        : LIGHT_REMEMBERED};
}

/* Makes a cell and its neighbour on that side agree about the wall between them. Walls may have
 * shifted, so a cell in sight overrides what is remembered of the other. */
static void share_wall(SceneCell *cell, SceneCell *other, Direction side) {
    const uint8_t own = side_bit(side), others = side_bit(opposite(side));
    const bool wall = cell_in_sight(cell)    ? cell->walls & own
                      : cell_in_sight(other) ? other->walls & others
                                             : cell->walls & own || other->walls & others;
    cell->walls = (uint8_t)(wall ? cell->walls | own : cell->walls & ~own);
    other->walls = (uint8_t)(wall ? other->walls | others : other->walls & ~others);
}

static void describe_cells(Scene *scene, const Maze *maze, const Game *explorer) {
    const SceneWindow window = scene->window;
    const Place player = explorer ? maze_place(maze, explorer->now.player) : (Place){0};
    /* Two neighbours can differ about a wall only in fog, or at the outline of a shape. */
    const bool shares = !maze->tiles && (explorer || maze->shaped);
    SceneCell *cell = scene->cells;
    for (int y = 0; y < window.height; y++) {
        for (int x = 0; x < window.width; x++, cell++) {
            const Place place = {window.left + x, window.top + y, window.floor};
            *cell = describe_cell(maze, explorer, player, place);
            if (!shares) continue;
            const bool at_edge[] = {!y, x + 1 == window.width, y + 1 == window.height, !x};
            for (Direction side = NORTH; side < UP; side++) {
                if (at_edge[side]) {
                    SceneCell beyond =
                        describe_cell(maze, explorer, player, place_beside(place, side));
                    share_wall(cell, &beyond, side);
                } else if (side == NORTH) share_wall(cell, cell - window.width, side);
                else if (side == WEST) share_wall(cell, cell - 1, side);
            }
        }
    }
}

/* After a failure the scene is empty, and can still be added to and drawn. */
static bool reset(Scene *scene, const Maze *maze, SceneWindow window, Error *error) {
    *scene = (Scene){.cells = scene->cells,
                     .capacity = scene->capacity,
                     .listed = {scene->listed.cells, 0, scene->listed.capacity},
                     .positions = scene->positions,
                     .position_capacity = scene->position_capacity,
                     .tiles = maze->tiles};
    const size_t count = (size_t)window.width * (size_t)window.height;
    SceneCell *cells = reserve(scene->cells, &scene->capacity, MAX(count, 1), sizeof *cells, error);
    if (!cells) return false;
    scene->cells = cells;
    scene->count = count;
    scene->window = window;
    return true;
}

bool scene_begin(Scene *scene, const Maze *maze, SceneWindow window, const Game *explorer,
                 Error *error) {
    const Point extent = maze_extent(maze);
    const int width = (int)ceil(extent.x), height = (int)ceil(extent.y),
              left = clamp(window.left, 0, width), top = clamp(window.top, 0, height);
    window = (SceneWindow){left, top, clamp(window.left + window.width, left, width) - left,
                           clamp(window.top + window.height, top, height) - top, window.floor};
    if (!reset(scene, maze, maze_is_square(maze) ? window : (SceneWindow){0}, error)) return false;
    scene->foggy = explorer;
    scene->torch = explorer && explorer->light && explorer->board.foggy;
    if (!maze_is_square(maze)) return scene_fill_graph(scene, maze, window, explorer, error);
    describe_cells(scene, maze, explorer);
    return true;
}

/* Whether the middle of a cell of an outline is outside the maze. */
static bool outline_is_outside(const Maze *maze, SceneWindow window, int x, int y) {
    const Point extent = maze_extent(maze), middle = {(x + 0.5) * extent.x / window.width,
                                                      (y + 0.5) * extent.y / window.height};
    if (!maze_is_square(maze)) return maze_is_solid(maze, maze_cell_at(maze, middle));
    return maze_is_outside(maze, maze_cell(maze, (int)middle.x, (int)middle.y, window.floor));
}

bool scene_begin_outline(Scene *scene, const Maze *maze, int floor, int width, int height,
                         Error *error) {
    if (!reset(scene, maze, (SceneWindow){0, 0, width, height, floor}, error)) return false;
    scene->outline = true;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const bool outside = outline_is_outside(maze, scene->window, x, y);
            scene->cells[y * width + x] =
                (SceneCell){.ground = outside ? GROUND_OUTSIDE : GROUND_FLOOR, .light = LIGHT_FULL};
        }
    }
    return true;
}

void scene_free(Scene *scene) {
    free(scene->cells);
    free(scene->listed.cells);
    free(scene->positions);
    *scene = (Scene){0};
}

/* A cell's place in the coordinates of the scene. */
static Place scene_place(const Scene *scene, const Maze *maze, Cell cell) {
    Place place = maze_place(maze, cell);
    if (!scene->outline) return place;
    if (!maze_is_square(maze)) {
        const Point centre = maze_centre(maze, cell), extent = maze_extent(maze);
        return (Place){(int)(centre.x / extent.x * scene->window.width),
                       (int)(centre.y / extent.y * scene->window.height), 0};
    }
    place.x = (int)((int64_t)lattice_centre(maze, place.x) * scene->window.width /
                    lattice_span(maze, maze->width));
    place.y = (int)((int64_t)lattice_centre(maze, place.y) * scene->window.height /
                    lattice_span(maze, maze->height));
    return place;
}

SceneCell *scene_cell(const Scene *scene, const Maze *maze, Cell cell) {
    if (!maze_is_square(maze) && (!scene->outline || cell == NO_CELL))
        return scene_listed_cell(scene, cell);
    const SceneWindow *window = &scene->window;
    const Place place = scene_place(scene, maze, cell);
    const int x = place.x - window->left, y = place.y - window->top;
    return cell == NO_CELL || place.z != window->floor || x < 0 || y < 0 || x >= window->width ||
                   y >= window->height
               ? NULL
               : &scene->cells[(size_t)y * (size_t)window->width + (size_t)x];
}

Point scene_position(const Scene *scene, size_t index) {
    if (scene->graph) return scene->positions[index];
    const int row = (int)index / scene->window.width, column = (int)index % scene->window.width;
    return (Point){scene->window.left + column, scene->window.top + row};
}

double scene_bearing(const Scene *scene, const SceneCell *cell, Direction direction) {
    if (scene->graph)
        return maze_bearing(scene->graph, scene->listed.cells[cell - scene->cells], direction);
    return (direction == UP ? NORTH : direction == DOWN ? SOUTH : direction) * FULL_TURN / 4;
}

Place scene_place_at(const Scene *scene, double x, double y) {
    if (!scene->graph) return (Place){(int)(x + 0.5), (int)(y + 0.5), scene->window.floor};
    return maze_place(scene->graph, maze_cell_at(scene->graph, (Point){x + 0.5, y + 0.5}));
}

void scene_visit_cells(const Scene *scene, const Maze *maze, CellVisitor *visit,
                       const void *context) {
    const SceneWindow *window = &scene->window;
    SceneCell *shown = scene->cells;
    for (size_t i = 0; i < scene->listed.count; i++)
        visit(shown++, scene->listed.cells[i], context);
    for (int y = 0; !scene->outline && !scene->graph && y < window->height; y++) {
        const Cell first = maze_cell(maze, window->left, window->top + y, window->floor);
        for (int x = 0; x < window->width; x++) visit(shown++, first + (Cell)x, context);
    }
}

void scene_add_feature(Scene *scene, const Maze *maze, Cell cell, unsigned features) {
    SceneCell *shown = scene_cell(scene, maze, cell);
    if (shown) shown->features |= (uint16_t)features;
}

Actor *scene_add_actor(Scene *scene, const Maze *maze, Cell cell, ActorKind kind) {
    if (!scene_cell(scene, maze, cell) || scene->actor_count == MAX_ACTORS) return NULL;
    const Place place = scene_place(scene, maze, cell);
    const Point at = scene->graph ? cell_position(maze, cell) : (Point){place.x, place.y};
    Actor *actor = &scene->actors[scene->actor_count++];
    *actor = (Actor){
        .x = (float)at.x, .y = (float)at.y, .size = 1, .kind = (uint8_t)kind, .facing = SOUTH};
    return actor;
}

void scene_add_ghost(Scene *scene, const Maze *maze, Cell cell) {
    const SceneCell *shown = scene_cell(scene, maze, cell);
    if (shown && shown->light && !hides_others(scene))
        scene_add_actor(scene, maze, cell, ACTOR_GHOST);
}

void scene_add_way_mark(Scene *scene, WayMark mark) {
    if (scene_listed_cell(scene, mark.cell) && scene->way_mark_count < DIRECTIONS)
        scene->way_marks[scene->way_mark_count++] = mark;
}

void scene_add_ends(Scene *scene, const Maze *maze) {
    scene_add_feature(scene, maze, maze->start, FEATURE_START);
    for (size_t i = 0; i < maze->goal_count; i++)
        scene_add_feature(scene, maze, maze->goals[i], FEATURE_GOAL);
}

void cell_set_piece(SceneCell *cell, Piece piece) {
    const PieceShape shape = piece.kind->shape;
    cell->piece = (uint8_t)(1 + shape);
    /* Ice or a crack that a tool has made harmless is of a kind with no traits. */
    cell->id = shape == SHAPE_ICE || shape == SHAPE_CRACK ? !piece.kind->traits
               : kind_has_ids(piece.kind)                 ? (uint8_t)piece.id
                                                          : 0;
}

SceneCell *scene_put_piece(Scene *scene, const Maze *maze, Piece piece) {
    SceneCell *shown = scene_cell(scene, maze, piece.cell);
    if (shown) cell_set_piece(shown, piece);
    return shown;
}

void scene_add_pieces(Scene *scene, const Maze *maze, const Pieces *pieces) {
    for (size_t i = 0; i < pieces->count; i++) {
        const Piece *piece = &pieces->list[i];
        if (piece_is(piece, PIECE_HUNTER))
            scene_add_actor(scene, maze, piece->cell, hunter_kind(piece));
        else scene_put_piece(scene, maze, *piece);
    }
}

void extend_path(Scene *scene, const Maze *maze, Cell cell, int layer, SceneColour colour,
                 unsigned side) {
    SceneCell *shown = scene_cell(scene, maze, cell);
    if (!shown) return;
    shown->paths[layer].colour = (uint8_t)colour;
    if (side < maze_side_count(maze)) shown->paths[layer].sides |= side_bit(side);
}

void scene_add_path(Scene *scene, const Maze *maze, const Pieces *pieces, const Route *path,
                    size_t length, int layer, SceneColour colour) {
    Cell cell = maze->start;
    for (size_t i = 0; i < MIN(length, path->length); i++) {
        const unsigned move = path->moves[i];
        extend_path(scene, maze, cell, layer, colour, move);
        cell = path_next(maze, pieces, cell, move);
        extend_path(scene, maze, cell, layer, colour, opposite(move));
    }
}
