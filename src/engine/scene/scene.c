/* The walls and the light of a scene, and what can be added to it without a game. */
#include "internal.h"

#include <stdlib.h>

static unsigned sight_of(const Game *explorer, Cell cell) {
    return explorer ? game_sight(explorer, cell) : NOTE_SEEN | NOTE_IN_SIGHT;
}

static uint8_t light_at(const Maze *maze, Place player, Place place) {
    static const uint8_t by_distance[] = {LIGHT_FULL, LIGHT_FULL, 223, LIGHT_DIM, 160, 160};
    const size_t cells = (size_t)place_distance(player, place) / (maze->tiles ? 2 : 1);
    return cells < COUNT(by_distance) ? by_distance[cells] : LIGHT_FAINTEST;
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
    /* Otherwise all neighbours agree already. */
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
    *scene = (Scene){.cells = scene->cells, .capacity = scene->capacity, .tiles = maze->tiles};
    const size_t count = (size_t)window.width * (size_t)window.height;
    SceneCell *cells = reserve(scene->cells, &scene->capacity, MAX(count, 1), sizeof *cells, error);
    if (!cells) return false;
    scene->cells = cells;
    scene->window = window;
    return true;
}

bool scene_begin(Scene *scene, const Maze *maze, SceneWindow window, const Game *explorer,
                 Error *error) {
    const int left = clamp(window.left, 0, maze->width), top = clamp(window.top, 0, maze->height);
    window =
        (SceneWindow){left, top, clamp(window.left + window.width, left, maze->width) - left,
                      clamp(window.top + window.height, top, maze->height) - top, window.floor};
    if (!reset(scene, maze, window, error)) return false;
    scene->foggy = explorer;
    scene->torch = explorer && explorer->light && explorer->board.foggy;
    describe_cells(scene, maze, explorer);
    return true;
}

bool scene_begin_outline(Scene *scene, const Maze *maze, int floor, int width, int height,
                         Error *error) {
    if (!reset(scene, maze, (SceneWindow){0, 0, width, height, floor}, error)) return false;
    scene->outline = true;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const Cell middle = maze_cell(
                maze, (int)((2 * x + 1) * (int64_t)maze->width / (2 * (int64_t)width)),
                (int)((2 * y + 1) * (int64_t)maze->height / (2 * (int64_t)height)), floor);
            scene->cells[y * width + x] =
                (SceneCell){.ground = maze_is_outside(maze, middle) ? GROUND_OUTSIDE : GROUND_FLOOR,
                            .light = LIGHT_FULL};
        }
    }
    return true;
}

void scene_free(Scene *scene) {
    free(scene->cells);
    *scene = (Scene){0};
}

/* A cell's place in the coordinates of the scene. */
static Place scene_place(const Scene *scene, const Maze *maze, Cell cell) {
    Place place = maze_place(maze, cell);
    if (!scene->outline) return place;
    place.x = (int)((int64_t)lattice_centre(maze, place.x) * scene->window.width /
                    lattice_span(maze, maze->width));
    place.y = (int)((int64_t)lattice_centre(maze, place.y) * scene->window.height /
                    lattice_span(maze, maze->height));
    return place;
}

SceneCell *scene_cell(const Scene *scene, const Maze *maze, Cell cell) {
    const SceneWindow *window = &scene->window;
    const Place place = scene_place(scene, maze, cell);
    const int x = place.x - window->left, y = place.y - window->top;
    return cell == NO_CELL || place.z != window->floor || x < 0 || y < 0 || x >= window->width ||
                   y >= window->height
               ? NULL
               : &scene->cells[(size_t)y * (size_t)window->width + (size_t)x];
}

void scene_visit_cells(const Scene *scene, const Maze *maze, CellVisitor *visit,
                       const void *context) {
    const SceneWindow *window = &scene->window;
    SceneCell *shown = scene->cells;
    for (int y = 0; !scene->outline && y < window->height; y++) {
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
    Actor *actor = &scene->actors[scene->actor_count++];
    *actor = (Actor){.x = (float)place.x,
                     .y = (float)place.y,
                     .size = 1,
                     .kind = (uint8_t)kind,
                     .facing = SOUTH};
    return actor;
}

void scene_add_ghost(Scene *scene, const Maze *maze, Cell cell) {
    const SceneCell *shown = scene_cell(scene, maze, cell);
    if (shown && shown->light && !hides_others(scene))
        scene_add_actor(scene, maze, cell, ACTOR_GHOST);
}

void scene_add_ends(Scene *scene, const Maze *maze) {
    scene_add_feature(scene, maze, maze->start, FEATURE_START);
    for (size_t i = 0; i < maze->goal_count; i++)
        scene_add_feature(scene, maze, maze->goals[i], FEATURE_GOAL);
}

void cell_set_piece(SceneCell *cell, Piece piece) {
    const PieceShape shape = piece.kind->shape;
    cell->piece = (uint8_t)(1 + shape);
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

void extend_path(SceneCell *shown, int layer, SceneColour colour, unsigned side) {
    if (!shown) return;
    shown->paths[layer].colour = (uint8_t)colour;
    if (side < UP) shown->paths[layer].sides |= side_bit(side);
}

void scene_add_path(Scene *scene, const Maze *maze, const Pieces *pieces, const Route *path,
                    size_t length, int layer, SceneColour colour) {
    Cell cell = maze->start;
    SceneCell *shown = scene_cell(scene, maze, cell);
    for (size_t i = 0; i < MIN(length, path->length); i++) {
        const unsigned move = path->moves[i];
        extend_path(shown, layer, colour, move);
        cell = path_next(maze, pieces, cell, move);
        shown = scene_cell(scene, maze, cell);
        extend_path(shown, layer, colour, opposite(move));
    }
}
