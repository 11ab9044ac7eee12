#include "carver.h"

const Algorithm ALGORITHMS[ALGORITHM_COUNT] = {
    {"backtracker", carve_backtracker, 0, "Long, twisty routes and few dead ends",
     "Carves into an untouched neighbour, and backs up along its stack when there is none.",
     {[MARK_ACTIVE] = "stack", [MARK_DONE] = "finished"}},
    {"prim", carve_prim, 0, "Many short dead ends around a direct route",
     "Every cell is in, frontier or out. A random frontier cell joins a neighbour that is in.",
     {[MARK_NONE] = "out", [MARK_FRONTIER] = "frontier", [MARK_DONE] = "in"}},
    {"kruskal", carve_kruskal, TRAIT_SETS, "An even, spiky texture with no grain",
     "Takes the walls in random order, and removes each one that parts two different sets.",
     {[MARK_NONE] = "alone"}},
    {"aldous-broder", carve_aldous_broder, 0, "Every possible maze is equally likely",
     "Wanders at random, and carves whenever it enters a cell for the first time. "
     "The last cells take longest to find.",
     {[MARK_NONE] = "never entered", [MARK_DONE] = "entered"}},
    {"wilson", carve_wilson, 0, "As fair as aldous-broder, and far quicker",
     "Walks at random until it meets the maze, erasing each loop that it makes. "
     "What is left of the walk is carved.",
     {[MARK_NONE] = "out", [MARK_ACTIVE] = "walk", [MARK_DONE] = "in"}},
    {"tiles", carve_tiles, TRAIT_TILES, "Thick walls, and paths that cross and rejoin",
     "Digs any neighbouring tile unless that would leave a 2x2 block of floor, "
     "and backs up when it cannot.",
     {[MARK_ACTIVE] = "stack", [MARK_DONE] = "finished"}},
    {"eller", carve_eller, TRAIT_SETS, "Built row by row, with a slight sideways grain",
     "Joins some neighbours in a row that are in different sets, "
     "then lets every set reach down into the next row.",
     {[MARK_NONE] = "alone"}},
    {"hunt-and-kill", carve_hunt_and_kill, 0, "The longest corridors and the fewest dead ends",
     "Carves until it is boxed in, then hunts row by row for an untouched cell and starts again.",
     {[MARK_ACTIVE] = "hunted", [MARK_DONE] = "carved"}},
    {"growing-tree", carve_growing_tree, TRAIT_RIVER, "Bushy or winding, as its river option says",
     "Keeps a list of growing cells, and carves from the newest or from a random one. "
     "River says how long it keeps to the newest.",
     {[MARK_FRONTIER] = "growing", [MARK_DONE] = "finished"}},
    {"sidewinder", carve_sidewinder, 0, "One corridor on top; never a dead end going north",
     "Carves east for a random run, then opens north from one cell of the run.",
     {[MARK_ACTIVE] = "run", [MARK_DONE] = "finished"}},
    {"binary-tree", carve_binary_tree, 0, "A strong diagonal grain and two open edges",
     "Every cell opens either north or east, on the toss of a coin.",
     {[MARK_DONE] = "finished"}},
    {"division", carve_division, TRAIT_WALLS, "Rooms within rooms, behind long straight walls",
     "Splits a room with a wall that has one gap, then splits each half in the same way.",
     {[MARK_ACTIVE] = "room being split"}},
};
