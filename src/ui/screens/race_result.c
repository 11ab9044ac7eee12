/* The result of a race: everyone's path, side by side in the order of their places. */
#include "arena.h"

enum { CAPTION_ROWS = 3, NARROWEST_CARD = 18, WIDEST_GAP = 4 };

static int seat_placed(const Card *card, int place) {
    int seat = 0;
    while (seat + 1 < card->count && card->entrants[seat].finish.place != place) seat++;
    return seat;
}

static bool is_cup(const Arena *arena) {
    return arena->meet && arena->meet->room.programme.track == CUP_TRACKS &&
           arena->meet->room.cup_races;
}

/* What it is and what the race brought it, as far as there is room. */
static Sentence outcome_of(const Arena *arena, const Entrant *entrant, int columns) {
    const Racer *racer = &entrant->racer;
    Sentence words;
    PRINT(words.text, "%s", entrant->finish.how == RUSHED ? "too fast" : racer_label(racer).text);
    if (is_cup(arena) && racer->kind == RACER_BOT && columns < 22) PRINT(words.text, "bot");
    if (is_cup(arena))
        PRINT_MORE(words.text, "%s+%d, %d pts", *words.text ? " " : "", cup_points(entrant->finish),
                   room_points(&arena->meet->room, racer));
    else if (entrant_is_rated(entrant))
        PRINT(words.text, entrant->finish.change ? "rating %d (%+d)" : "rating %d",
              racer->rating + entrant->finish.change, entrant->finish.change);
    return words;
}

static void paint_caption(const Arena *arena, int seat, Rect area) {
    Ui *ui = arena->stage.visit->ui;
    const Entrant *entrant = &arena->race->card->entrants[seat];
    const unsigned steps = arena->race->runners[seat].game->now.steps;
    const Member *member = arena->meet ? room_member_in(&arena->meet->room, seat) : NULL;
    const Finish finish = entrant->finish;
    char figures[64], place[8];
    PRINT(place, "%s ", finish.how == UNFINISHED ? " - " : ordinal(finish.place).text);
    PRINT(figures, "%s, %u step%s",
          finish.how == UNFINISHED ? "out" : time_label(finish.time, true).text, steps,
          plural(steps));
    const int width = MIN(8 + text_width(entrant->racer.name), area.columns),
              left = area.left + (area.rows > 1 ? (area.columns - width) / 2 : 0);
    int x = put_text(ui, area.top, left, 4, place,
                     LOOK_WITH(finish.place == 1 ? STYLE_GOAL : STYLE_PLAIN, BOLD));
    x = put_seat_mark(arena, area.top, x, seat) + 1;
    x = put_text(ui, area.top, x, width - 8, entrant->racer.name, LOOK_WITH(STYLE_PLAIN, BOLD));
    const Sentence outcome = outcome_of(arena, entrant, area.columns);
    if (area.rows == 1) {
        x = put_text(ui, area.top, x + 2, area.columns, figures, LOOK(STYLE_PLAIN));
        put_field(ui, area.top, x + 2, area.columns, outcome.text, LOOK(STYLE_PLAIN));
        return;
    }
    put_centred(ui, area.top + 1, area, figures, LOOK(STYLE_PLAIN));
    if (member && member->ready && member_is_present(member, arena->meet->now))
        put_centred(ui, area.top + 2, area, " ready ", badge_look(ui, STYLE_HINT));
    else put_centred(ui, area.top + 2, area, outcome.text, LOOK(STYLE_DIM));
}

static void paint_card(const Arena *arena, int seat, Rect area) {
    const Game *game = arena->race->runners[seat].game;
    Route path = {0};
    Error ignored;
    paint_caption(arena, seat, area);
    area.top += CAPTION_ROWS;
    area.rows -= CAPTION_ROWS;
    if (game_unfold(game, &path, &ignored))
        paint_trace(arena->stage.visit->ui, area, game, &path, seat_style(arena, seat));
    route_free(&path);
}

/* In as many rows as leave each path tallest; in a very small window as a list. */
static void paint_cards(const Arena *arena, Rect area) {
    const Card *card = arena->race->card;
    const Maze *maze = &arena->race->runners->game->board.maze;
    Spot best = {0, 0};
    int across = 0;
    for (int down = 1; down <= card->count; down++) {
        const int count = (card->count + down - 1) / down;
        const Spot most = {area.rows / down - CAPTION_ROWS, area.columns / count - 1},
                   size = trace_size(arena->stage.visit->ui, maze, most);
        if (most.x < NARROWEST_CARD || most.y < 0 || (across && size.y <= best.y)) continue;
        best = size;
        across = count;
    }
    const int down = across ? (card->count + across - 1) / across : 1,
              rows = MIN(best.y + CAPTION_ROWS + 1, area.rows / down),
              columns =
                  MIN(MAX(best.x, NARROWEST_CARD + 2) + WIDEST_GAP, area.columns / MAX(across, 1));
    for (int i = 0; i < card->count; i++) {
        const int seat = seat_placed(card, i + 1);
        if (across)
            paint_card(arena, seat,
                       (Rect){area.top + (area.rows - down * rows) / 2 + i / across * rows,
                              (area.columns - across * columns) / 2 + i % across * columns,
                              best.y + CAPTION_ROWS, columns - 1});
        else if (i < area.rows)
            paint_caption(arena, seat, (Rect){area.top + i, 0, 1, area.columns});
    }
}

static Sentence banner_of(const Arena *arena) {
    const Card *card = arena->race->card;
    const Entrant *winner = &card->entrants[seat_placed(card, 1)];
    Sentence words = {"Nobody finished"};
    if (arena->own_seat != NO_SEAT && arena->meet) {
        const Finish own = card->entrants[arena->own_seat].finish;
        PRINT(words.text, own.how == UNFINISHED ? "You did not finish" : "Solved! You came %s",
              ordinal(own.place).text);
    } else if (winner->finish.how != UNFINISHED) PRINT(words.text, "Won by %s", winner->racer.name);
    return words;
}

void paint_result(Arena *arena, const KeyHelp *keys, size_t key_count) {
    Ui *ui = arena->stage.visit->ui;
    const Rect window = ui_window(ui);
    const Card *card = arena->race->card;
    const Game *game = arena->race->runners[MAX(arena->own_seat, 0)].game;
    const int top = MIN(1, window.rows - 1);
    char figures[64] = "";
    ShortCode name;
    if (arena->own_seat != NO_SEAT) PRINT(figures, "Steps %-3u  ", (unsigned)game->now.steps);
    if (top) put_heading(ui, card->title, PRINT_MORE(figures, "Par %u", (unsigned)game->board.par));
    paint_cards(arena, (Rect){top + 1, 0, window.rows - top - 3, window.columns});
    Sentence line = arena->meet ? talk_heard(arena->meet) : (Sentence){""};
    if (!*line.text && is_cup(arena)) line = cup_words(&arena->meet->room);
    if (!*line.text && arena->own_seat != NO_SEAT &&
        card->entrants[arena->own_seat].finish.how == RUSHED)
        PRINT(line.text, "Too fast for a hand, so this race is not rated for you.");
    put_message(ui, *line.text ? line.text : code_to_show(&game->board, window.columns - 2, &name),
                *line.text ? LOOK_WITH(STYLE_GOAL, BOLD) : LOOK(STYLE_DIM));
    put_keys(ui, 1, keys, key_count);
    const Sentence banner = banner_of(arena);
    put_centred(ui, top, window, banner.text, LOOK_WITH(STYLE_GOAL, BOLD));
    park_cursor(ui, top, MAX(0, window.columns - text_width(banner.text)) / 2);
}
