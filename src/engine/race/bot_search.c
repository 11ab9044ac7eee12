#include "bot_search.h"

#include <stdlib.h>

enum { MOST_IDEAS = 24000 };
/* What looks bad, in the units of distaste. */
enum { A_CELL_AWAY = 4, A_STEP_BACK = 3, A_SECOND_LOOK = 5, A_PRIZE = 4000, WHIM = 7 };

static bool add_idea(Mind *mind, Idea idea, Error *error) {
    Idea *ideas = reserve(mind->ideas, &mind->capacity, mind->count + 1, sizeof *ideas, error);
    if (!ideas) return false;
    mind->ideas = ideas;
    uint32_t *leads =
        reserve(mind->leads, &mind->lead_capacity, mind->lead_count + 1, sizeof *leads, error);
    if (!leads) return false;
    mind->leads = leads;
    idea.twin = mind->latest[idea.position.player];
    leads[mind->lead_count++] = (uint32_t)mind->count;
    ideas[mind->count++] = idea;
    mind->latest[idea.position.player] = (uint32_t)mind->count;
    return true;
}

bool mind_clear(Mind *mind, Error *error) {
    while (mind->count) mind->latest[mind->ideas[--mind->count].position.player] = 0;
    mind->lead_count = mind->here = 0;
    return add_idea(mind, (Idea){.position = mind->game->now, .underfoot = true}, error);
}

bool mind_init(Mind *mind, const Game *game, uint64_t seed, Error *error) {
    const uint32_t size = game->board.maze.size;
    *mind = (Mind){.game = game, .random = random_seeded(seed)};
    return (mind->latest = allocate(size, sizeof *mind->latest, error)) &&
           (mind->dwelt = allocate(size, 1, error)) && mind_clear(mind, error);
}

void mind_free(Mind *mind) {
    free(mind->ideas);
    free(mind->leads);
    free(mind->latest);
    free(mind->dwelt);
}

static bool has_thought_of(const Mind *mind, Position position) {
    /* The minotaur rests on some turns, so with it the turn matters. */
    const Board *board = &mind->game->board;
    const uint32_t period = board->table[RULE_MINOTAUR]->period(board);
    for (uint32_t i = mind->latest[position.player]; i; i = mind->ideas[i - 1].twin) {
        const Position *other = &mind->ideas[i - 1].position;
        if (other->hunter == position.hunter && other->held == position.held &&
            other->fallen == position.fallen && other->flipped == position.flipped &&
            other->steps % period == position.steps % period)
            return true;
    }
    return false;
}

/* As the crow flies: to the nearest thing that it knows of and lacks, or else to the goal. */
static int32_t distaste_for(Mind *mind, const Position *position, Cell cell) {
    const Board *board = &mind->game->board;
    const Place place = maze_place(&board->maze, cell);
    int nearest = INT32_MAX, taken = 0;
    for (const Piece *piece = board->pieces.list;
         board->pieces.count && piece < board->pieces.list + board->pieces.count; piece++) {
        if (!piece_is(piece, PIECE_COLLECTIBLE) || !game_knows(mind->game, piece->cell)) continue;
        if (board_locate(board, position, piece) == NO_CELL) taken++;
        else nearest = MIN(nearest, place_distance(place, maze_place(&board->maze, piece->cell)));
    }
    if (nearest == INT32_MAX)
        nearest = place_distance(place, maze_place(&board->maze, board->maze.goals[0]));
    return A_CELL_AWAY * nearest - A_PRIZE * taken + A_SECOND_LOOK * mind->dwelt[cell] +
           (int32_t)random_below(&mind->random, WHIM);
}

/* Adds what can come of an idea to the end of the leads. */
static bool follow_up(Mind *mind, uint32_t index, Error *error) {
    const Game *game = mind->game;
    const Idea from = mind->ideas[index];
    const Cell cell = from.position.player;
    if (mind->dwelt[cell] < UINT8_MAX) mind->dwelt[cell]++;
    for (Direction move = NORTH; move <= WAIT; move++) {
        Idea idea = {from.position, index, .depth = from.depth + 1, .move = (uint8_t)move};
        const Events events = board_move(&game->board, &idea.position, move);
        if (events & EV_BLOCKED || has_thought_of(mind, idea.position) ||
            (events & EV_CAUGHT && game_sees(game, from.position.hunter)))
            continue;
        /* Where stairs or a portal lead is not known until they have been tried. */
        const bool known = game_knows(game, idea.position.player);
        idea.distaste =
            known && events & EV_WON
                ? INT32_MIN / 2
                : distaste_for(mind, &idea.position, known ? idea.position.player : cell);
        if (!add_idea(mind, idea, error)) return false;
    }
    return true;
}

static int32_t steps_from_here(const Mind *mind, uint32_t index) {
    enum { FAR = 60 };
    int32_t steps = 0;
    for (; !mind->ideas[index].underfoot && steps < FAR; steps++) index = mind->ideas[index].parent;
    return steps == FAR
               ? FAR
               : steps + (int32_t)(mind->ideas[mind->here].depth - mind->ideas[index].depth);
}

/* The best of the leads from `first` on, as its place among them. */
static size_t best_lead(const Mind *mind, size_t first) {
    size_t best = first;
    int32_t least = INT32_MAX;
    for (size_t i = first; i < mind->lead_count; i++) {
        const uint32_t index = mind->leads[i];
        const int32_t distaste = mind->ideas[index].distaste;
        if (index == mind->here) return i;
        if (distaste >= least) continue;
        const int32_t cost = distaste + A_STEP_BACK * steps_from_here(mind, index);
        if (cost < least) best = i;
        least = MIN(least, cost);
    }
    return best;
}

static bool is_trodden(const Mind *mind, const Idea *idea) {
    const Board *board = &mind->game->board;
    return !board->dynamic && !board->puzzle && game_has_visited(mind->game, idea->position.player);
}

/* In fog it sees on only from where it stands or has stood. What it picks up changes its plans. */
static bool can_see_beyond(const Mind *mind, uint32_t index) {
    const Idea *idea = &mind->ideas[index];
    return index == mind->here ||
           (idea->position.outcome == PLAYING && idea->position.held == mind->game->now.held &&
            (!mind->game->board.foggy || is_trodden(mind, idea)));
}

bool mind_think(Mind *mind, int *thoughts, uint32_t *next, Error *error) {
    const int most = *thoughts;
    *thoughts = 0;
    for (size_t fresh = 0; mind->lead_count && mind->count < MOST_IDEAS;) {
        const size_t lead = best_lead(mind, fresh < mind->lead_count ? fresh : 0);
        *next = mind->leads[lead];
        if (*next != mind->here && (*thoughts >= most || !can_see_beyond(mind, *next))) return true;
        mind->leads[lead] = mind->leads[fresh = --mind->lead_count];
        if (mind->ideas[*next].position.outcome != PLAYING) continue;
        *thoughts += !is_trodden(mind, &mind->ideas[*next]);
        if (!follow_up(mind, *next, error)) return false;
    }
    *next = NO_IDEA;
    return true;
}
