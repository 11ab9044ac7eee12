#include "search.h"

const Solver SOLVERS[SOLVER_COUNT] = {
    {"bfs", search_bfs, "Breadth-first search; a shortest route",
     "Spreads from the start one step at a time, so the first way to the goal is a shortest one.",
     {[MARK_FRONTIER] = "frontier", [MARK_DONE] = "searched"}},
    {"dfs", search_dfs, "Depth-first search; some route",
     "Follows one passage as far as it goes, and backs up to try the next.",
     {[MARK_ACTIVE] = "stack", [MARK_DONE] = "ruled out"}},
    {"astar", search_astar, "A*; a shortest route, looking towards the goal first",
     "Searches first where the steps taken plus the straight steps left are fewest.",
     {[MARK_FRONTIER] = "frontier", [MARK_DONE] = "searched"}},
    {"bidirectional", search_bidirectional, "Searches from both ends; a shortest route",
     "Spreads from the start and from the goal in turn, until the two meet.",
     {[MARK_FRONTIER] = "frontier", [MARK_DONE] = "from the start", [MARK_OTHER] = "from the goal"}},
    {"dead-end", search_dead_end, "Fills dead ends until the route is left",
     "Fills every dead end back to its junction. What stays open is the route, and any loops.",
     {[MARK_OTHER] = "filled", [MARK_FRONTIER] = "frontier", [MARK_DONE] = "left open"}},
    {"wall-follower", search_wall_follower, "Keeps a hand on the wall; loops can defeat it",
     "Keeps its right hand on the wall, and gives up if that brings it round to where it began.",
     {[MARK_ACTIVE] = "walked", [MARK_OTHER] = "walked again"}},
    {"tremaux", search_tremaux, "Walks with chalk; never takes a passage three times",
     "Marks each passage that it walks, turns back on meeting its own trail, "
     "and never takes a passage with two marks.",
     {[MARK_ACTIVE] = "one mark", [MARK_OTHER] = "two marks"}},
    {"random-mouse", search_random_mouse, "Turns at random; may tire and give up",
     "Takes a random turn at every junction, and remembers nothing.",
     {[MARK_DONE] = "walked"}},
    {"flood-fill", search_flood_fill, "The micromouse method; knows only the walls it has seen",
     "Heads for the goal as if unseen walls were not there, "
     "and floods its map again when one is in the way.",
     {[MARK_ACTIVE] = "walls seen", [MARK_FRONTIER] = "plan"}},
};
