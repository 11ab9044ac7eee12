/* Where the eye is, and which way it looks, while a turn or a step is shown. */
#include "renderer.h"

enum { SLIDE_MS_PER_CELL = 45, LONGEST_SLIDE_MS = 360, FARTHEST_LOOK = 8 };
/* The first frame after a key already shows it. */
enum { HEAD_START_MS = 14 };

static float eased(int64_t elapsed, int64_t duration) {
    if (elapsed >= duration - HEAD_START_MS) return 1;
    const float left = 1 - (float)(elapsed + HEAD_START_MS) / (float)duration;
    return 1 - left * (0.4F + 0.6F * left);
}

static void glide_hunter(const Game *game, Cell from, float done, Pose *pose) {
    if (from == NO_CELL || pose->hunter == NO_CELL) return;
    const Place before = maze_place(&game->board.maze, from),
                after = maze_place(&game->board.maze, pose->hunter);
    if (before.z == after.z)
        pose->hunter_shift = (Vector){(float)(before.x - after.x) * (1 - done),
                                      (float)(before.y - after.y) * (1 - done)};
}

static void glide_step(const Game *game, int64_t elapsed, Pose *pose) {
    const PastMove *past = &game->history[game->now.steps - 1];
    const Direction way = (Direction)past->direction;
    const uint32_t cells =
        way < UP ? board_move_length(&game->board, past->before.player, way, game->now.player) : 0;
    const float done =
        eased(elapsed,
              MIN(GLIDE_MS + SLIDE_MS_PER_CELL * ((int64_t)MAX(cells, 1) - 1), LONGEST_SLIDE_MS));
    if (done >= 1) return;
    pose->moving = true;
    glide_hunter(game, past->before.hunter, done, pose);
    if (!cells) return;
    const uint32_t passed = MIN((uint32_t)((float)cells * done + 0.5F), cells);
    const float beyond = (float)cells * done - (float)passed;
    pose->cell = past->before.player + passed * game->board.maze.step[way];
    pose->at = (Vector){beyond * (float)FLAT_STEPS[way].x, beyond * (float)FLAT_STEPS[way].y};
}

Pose pose_of(const Game *game, FacingState facing_state) {
    const int turn =
        ((int)facing_state.facing - (int)facing_state.previous + 5) % FLAT_DIRECTIONS - 1;
    const float done = eased(facing_state.elapsed, GLIDE_MS);
    Pose pose = {.cell = game->now.player,
                 .angle = ((float)facing_state.facing - (float)turn * (1 - done)) * QUARTER_TURN,
                 .hunter = game->now.hunter,
                 .moving = turn && done < 1};
    if (facing_state.stepped && game->now.steps) glide_step(game, facing_state.elapsed, &pose);
    return pose;
}

bool view3d_is_animating(const Game *game, FacingState facing_state) {
    return pose_of(game, facing_state).moving;
}

Direction default_facing(const Game *game) {
    const Maze *maze = &game->board.maze;
    if (game->now.steps && game->history[game->now.steps - 1].direction < UP)
        return (Direction)game->history[game->now.steps - 1].direction;
    Direction best = NORTH;
    for (unsigned way = NORTH, longest = 0; way < UP; way++) {
        unsigned length = 0;
        for (Cell cell = game->now.player; length < FARTHEST_LOOK && maze_is_open(maze, cell, way);
             cell += maze->step[way])
            length++;
        if (length > longest) best = (Direction)way;
        longest = MAX(longest, length);
    }
    return best;
}

const char *relative_direction_name(Direction facing, Direction way) {
    static const char *const words[] = {"ahead",     "to your right", "behind you", "to your left",
                                        "above you", "below you",     "here"};
    return words[way < UP ? rotate_direction(way, -(int)facing) : way];
}
