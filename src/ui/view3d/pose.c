/* Where the eye is and which way it faces, also in the middle of a turn, a step or a slide. The
 * hunter is moved along with it. */
#include "renderer.h"

enum { SLIDE_MS_PER_CELL = 45, MAX_SLIDE_MS = 360 };
/* An animation starts this far in, so that the first frame after a key already shows movement. */
enum { HEAD_START_MS = 14 };

static float ease_out(int64_t elapsed, int64_t duration) {
    if (elapsed >= duration - HEAD_START_MS) return 1;
    const float remaining = 1 - (float)(elapsed + HEAD_START_MS) / (float)duration;
    return 1 - remaining * (0.4F + 0.6F * remaining);
}

static void glide_hunter(const Game *game, Cell from, float done, CameraPose *pose) {
    if (from == NO_CELL || pose->hunter == NO_CELL) return;
    const Place before = maze_place(&game->board.maze, from),
                after = maze_place(&game->board.maze, pose->hunter);
    if (before.z == after.z)
        pose->hunter_offset = (Vec2){(float)(before.x - after.x) * (1 - done),
                                     (float)(before.y - after.y) * (1 - done)};
}

static void glide_step(const Game *game, int64_t elapsed, CameraPose *pose) {
    const PastMove *past = &game->history[game->now.steps - 1];
    const Direction direction = (Direction)past->direction;
    const uint32_t cells = direction < UP ? board_move_length(&game->board, past->before.player,
                                                              direction, game->now.player)
                                          : 0;
    const float done = ease_out(
        elapsed, MIN(GLIDE_MS + SLIDE_MS_PER_CELL * ((int64_t)MAX(cells, 1) - 1), MAX_SLIDE_MS));
    if (done >= 1) return;
    pose->moving = true;
    glide_hunter(game, past->before.hunter, done, pose);
    if (!cells) return;
    const uint32_t passed = MIN((uint32_t)((float)cells * done + 0.5F), cells);
    const float beyond = (float)cells * done - (float)passed;
    pose->cell = past->before.player + passed * game->board.maze.step[direction];
    pose->offset =
        (Vec2){beyond * (float)FLAT_STEPS[direction].x, beyond * (float)FLAT_STEPS[direction].y};
}

CameraPose camera_pose(const Game *game, FacingState state) {
    /* In quarter turns to the right, from -1 to 2. */
    const int turn = ((int)state.facing - (int)state.previous + 5) % FLAT_DIRECTIONS - 1;
    const float done = ease_out(state.elapsed, GLIDE_MS);
    CameraPose pose = {.cell = game->now.player,
                       .angle = ((float)state.facing - (float)turn * (1 - done)) * QUARTER_TURN,
                       .hunter = game->now.hunter,
                       .moving = turn && done < 1};
    if (state.stepped && game->now.steps) glide_step(game, state.elapsed, &pose);
    return pose;
}

bool view3d_is_animating(const Game *game, FacingState state) {
    return camera_pose(game, state).moving;
}

Direction default_facing(const Game *game) {
    enum { LONG_ENOUGH = 8 };
    const Maze *maze = &game->board.maze;
    if (game->now.steps && game->history[game->now.steps - 1].direction < UP)
        return (Direction)game->history[game->now.steps - 1].direction;
    Direction best = NORTH;
    for (unsigned direction = NORTH, longest = 0; direction < UP; direction++) {
        unsigned length = 0;
        for (Cell cell = game->now.player;
             length < LONG_ENOUGH && maze_is_open(maze, cell, direction);
             cell += maze->step[direction])
            length++;
        if (length > longest) best = (Direction)direction;
        longest = MAX(longest, length);
    }
    return best;
}

const char *relative_direction_name(Direction facing, Direction direction) {
    static const char *const words[] = {"ahead",     "to your right", "behind you", "to your left",
                                        "above you", "below you",     "here"};
    return words[direction < UP ? rotate_direction(direction, -(int)facing) : direction];
}
