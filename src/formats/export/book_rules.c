/* The page after the cover, which explains the rules that the book uses, each with a small solved
 * maze. */
#include "book.h"
#include "book_example.h"

static const char SECTION[] = "How to play";

/* What a book may have to explain, besides the rules, whose topics are their RuleIds. */
enum {
    TOPIC_MAZES = RULE_COUNT,
    TOPIC_MAZES_WITH_CARTOONS,
    TOPIC_GRIDS,
    TOPIC_FLOORS,
    TOPIC_STARS,
    TOPIC_STARS_AND_PAR,
    TOPIC_ANSWERS,
    TOPIC_ANSWERS_WITH_MOVES,
    TOPIC_CODES
};

typedef struct {
    int topic;
    const char *heading, *text;
    const char *board; /* for the picture; NULL if there is none */
} Explanation;

static const char PLAIN_BOARD[] = "+---+---+---+---+---+\n"
                                  "| S         |       |\n"
                                  "+---+   +---+   +   +\n"
                                  "|       |       |   |\n"
                                  "+   +---+   +---+   +\n"
                                  "|               | G |\n"
                                  "+---+---+---+---+---+\n";

#define ABOUT_WALLS "Do not cross a wall. If you get stuck, go back and try another way."
#define ABOUT_STARS "Count the filled stars at the top. One is very easy, and five are very hard."

static const Explanation EXPLANATIONS[] = {
    {TOPIC_MAZES, "Find the way", "Draw a line from the dot to the star. " ABOUT_WALLS,
     PLAIN_BOARD},
    {TOPIC_MAZES_WITH_CARTOONS, "Find the way",
     "Draw a line from the start to the goal. Here the mouse is at the start, and the cheese is "
     "the goal. " ABOUT_WALLS,
     PLAIN_BOARD},
    {TOPIC_GRIDS, "Other shapes",
     "Some mazes are made of hexagons, triangles or rings. Nothing else changes: go wherever there "
     "is no wall.",
     "backtracker:6x3:2:grid=hex"},
    {TOPIC_FLOORS, "Floors",
     "Stairs lead to the same spot on the next floor, up or down as their arrow shows. You may "
     "walk past them, and you may have to come down again.",
     "backtracker:3x3:1:floors=2"},
    {RULE_KEYS, "Keys and doors",
     "A door is shut until you have been to the key with the same letter. You may go back along "
     "your own line.",
     "+---+---+---+---+---+\n"
     "| S           A   G |\n"
     "+---+   +---+---+   +\n"
     "|             a |   |\n"
     "+---+---+---+---+---+\n"},
    {RULE_GEMS, "Gems",
     "Collect every gem, in any order, and then go to the goal. You may pass over the goal on the "
     "way.",
     "+---+---+---+---+---+\n"
     "| S       $ |     G |\n"
     "+   +---+---+   +---+\n"
     "|                 $ |\n"
     "+---+---+---+---+---+\n"},
    {RULE_ICE, "Ice",
     "On ice you slide straight on, until you are off it or something is in the way. You cannot "
     "turn while you slide. A whole slide is one move.",
     "+---+---+---+---+---+\n"
     "| S   ~   ~   ~   ~ |\n"
     "+   +---+   +---+   +\n"
     "|       | G         |\n"
     "+---+---+---+---+---+\n"},
    {RULE_BRIDGES, "Bridges",
     "Go straight over a bridge or straight under it, in one move. You can neither turn nor stop "
     "there, so a move that would end on one cannot be made.",
     "+---+---+---+---+---+\n"
     "|       |         G |\n"
     "+   +---+   +---+---+\n"
     "| S       H         |\n"
     "+---+---+   +---+   +\n"
     "|                   |\n"
     "+---+---+---+---+---+\n"},
    {RULE_PORTALS, "Portals",
     "Step into a portal, and you stand on the other one with the same number. To go back, step "
     "off it and on again.",
     "+---+---+---+---+---+\n"
     "| S     |         G |\n"
     "+---+   +   +---+---+\n"
     "| 1     |         1 |\n"
     "+---+---+---+---+---+\n"},
    {RULE_LEVERS, "Levers and gates",
     "A closed gate blocks the way. Each time that you step onto a lever, every closed gate opens "
     "and every open gate closes.",
     "+---+---+---+---+---+\n"
     "| S   t       T   G |\n"
     "+   +---+   +---+---+\n"
     "|       | L         |\n"
     "+---+---+---+---+---+\n"},
    {RULE_CRACKS, "Cracks",
     "A crack falls in when you step off it, and from then on it blocks the way like a wall. Cross "
     "it out as you leave.",
     "+---+---+---+---+---+\n"
     "| S       %       $ |\n"
     "+---+   +---+---+   +\n"
     "| G       %         |\n"
     "+---+---+---+---+---+\n"},
    {RULE_BULL, "The bull",
     "After each of your moves the bull takes two steps. A step is east or west if that brings it "
     "nearer to you and no wall is in the way; if not, north or south likewise; if not, it stands "
     "still. Only walls stop it. You lose if you meet it, and win as soon as you reach the goal. "
     "You may wait instead of moving. Use two coins, for it and for you.",
     "+---+---+---+---+---+\n"
     "|                   |\n"
     "+   +   +   +   +   +\n"
     "|       | U |       |\n"
     "+   +   +---+   +   +\n"
     "| S               G |\n"
     "+---+---+---+---+---+\n"},
    {TOPIC_STARS, "How hard is it?", ABOUT_STARS, NULL},
    {TOPIC_STARS_AND_PAR, "How hard is it?",
     ABOUT_STARS " Under a puzzle’s stars is the smallest number of moves that solves it.", NULL},
    {TOPIC_ANSWERS, "Stuck?", "The answers are at the back of the book.", NULL},
    {TOPIC_ANSWERS_WITH_MOVES, "Stuck?",
     "The answers are at the back of the book. Under a puzzle’s answer, each arrow is one move, "
     "and a dot is a wait.",
     NULL},
    {TOPIC_CODES, "On a computer",
     "The small print under a maze is its code. With the game mazeplay, type “mazeplay play” "
     "and that code to walk the same maze on the screen.",
     NULL}};

/* Has a bit for each topic. */
static unsigned topics_of(const Book *book) {
    const BookSettings *settings = book->settings;
    unsigned topics = 1U << (settings->style->playful ? TOPIC_MAZES_WITH_CARTOONS : TOPIC_MAZES);
    bool puzzles = false;
    for (const BookEntry *entry = book->entries; entry < book->entries + book->count; entry++) {
        for (unsigned id = 0; id < RULE_COUNT; id++)
            if (entry->rules.strength[id]) topics |= 1U << id;
        if (!maze_is_square(entry->doc.maze)) topics |= 1U << TOPIC_GRIDS;
        if (entry->doc.maze->floors > 1) topics |= 1U << TOPIC_FLOORS;
        if (book_shows_code(book, entry)) topics |= 1U << TOPIC_CODES;
        puzzles |= entry_is_puzzle(entry);
    }
    if (settings->difficulty) topics |= 1U << (puzzles ? TOPIC_STARS_AND_PAR : TOPIC_STARS);
    if (settings->answers) topics |= 1U << (puzzles ? TOPIC_ANSWERS_WITH_MOVES : TOPIC_ANSWERS);
    return topics;
}

typedef struct {
    PdfBox room; /* of an empty page */
    Font heading, text;
    double picture_width, gap;
} RulesLayout;

enum { LARGEST_SIZE = 10 };

/* `size` is from 0 to LARGEST_SIZE. */
static RulesLayout layout_of(const Book *book, int size) {
    const double share = (double)size / LARGEST_SIZE;
    RulesLayout layout = {.room = book_page_room(book->settings, book->pages + 1, SECTION)};
    const BookFonts fonts = book_fonts(book->settings->style, 0, layout.room.width);
    layout.text = fonts.text;
    layout.text.size *= 0.88 + 0.12 * share;
    layout.heading = (Font){fonts.heading.face, 1.25 * layout.text.size, fonts.heading.colour};
    layout.picture_width = layout.room.width * (0.27 + 0.17 * share);
    layout.gap = layout.text.size * (1.4 + 1.2 * share);
    return layout;
}

/* The measures of one explanation. Its heading and text stand beside its picture. */
typedef struct {
    double indent, heading_height, words_height, height;
} RulesRow;

static RulesRow measure_row(const RulesLayout *layout, const Explanation *explanation) {
    const double picture_width = explanation->board ? layout->picture_width : 0;
    RulesRow row = {.indent = 1.12 * picture_width, .heading_height = 1.5 * layout->heading.size};
    row.words_height = row.heading_height + draw_paragraph(NULL, layout->text, 0, 0,
                                                           layout->room.width - row.indent,
                                                           ANCHOR_LEFT, explanation->text);
    row.height =
        fmax(row.words_height, picture_width * (explanation->board == PLAIN_BOARD ? 0.75 : 0.52));
    return row;
}

static int count_pages(RulesLayout layout, unsigned topics) {
    int pages = 0;
    double height_left = 0;
    for (size_t i = 0; i < COUNT(EXPLANATIONS); i++) {
        if (!(topics >> EXPLANATIONS[i].topic & 1)) continue;
        const double height = measure_row(&layout, &EXPLANATIONS[i]).height;
        if (height > height_left) {
            pages++;
            height_left = layout.room.height;
        }
        height_left -= height + layout.gap;
    }
    return pages;
}

/* The largest that takes no more pages than the smallest, so the last page is not nearly empty. */
static RulesLayout choose_layout(const Book *book, unsigned topics) {
    const int fewest_pages = count_pages(layout_of(book, 0), topics);
    int size = LARGEST_SIZE;
    while (count_pages(layout_of(book, size), topics) > fewest_pages) size--;
    return layout_of(book, size);
}

/* Takes its place from the top of `room`, or of a new page. */
static bool draw_explanation(Book *book, const RulesLayout *layout, int index, PdfBox *room,
                             Error *error) {
    const Explanation *explanation = &EXPLANATIONS[index];
    const RulesRow row = measure_row(layout, explanation);
    MazeLook look = book_look(book->settings->style,
                              explanation->board && explanation->board != PLAIN_BOARD ? index : 0);
    if (row.height > room->height) *room = book_begin_page(book, SECTION);
    const PdfBox picture = {room->left, room->top, layout->picture_width, row.height};
    const double left = room->left + row.indent,
                 top = room->top + (row.height - row.words_height) / 2;
    const Font heading = {layout->heading.face, layout->heading.size, look.ink};
    draw_text(book->cr, heading, left, top + heading.size, ANCHOR_LEFT, explanation->heading);
    draw_paragraph(book->cr, layout->text, left, top + row.heading_height, room->width - row.indent,
                   ANCHOR_LEFT, explanation->text);
    box_advance(room, row.height + layout->gap);
    look.closed = explanation->board != PLAIN_BOARD;
    if (look.cartoon) look.cartoon = cartoon_at(0);
    if (look.style == DRAW_INK) look.route = INK_PALE;
    return !explanation->board || draw_example(book->cr, explanation->board, look, picture, error);
}

bool book_draw_rules(Book *book, Error *error) {
    const unsigned topics = topics_of(book);
    const RulesLayout layout = choose_layout(book, topics);
    PdfBox room = {0};
    for (int i = 0; i < (int)COUNT(EXPLANATIONS); i++)
        if (topics >> EXPLANATIONS[i].topic & 1 &&
            !draw_explanation(book, &layout, i, &room, error))
            return false;
    return true;
}
