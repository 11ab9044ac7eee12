/* The page after the cover, which explains the rules that the book uses, each with a small solved
 * maze. */
#include "book.h"
#include "book_example.h"

#include <mazeplay/base/bits.h>

static const char SECTION[] = "How to play";

/* What a book may have to explain, besides the rules, whose topics are their RuleIds. */
enum { TOPIC_MAZES = RULE_COUNT, TOPIC_GRIDS, TOPIC_FLOORS, TOPIC_PUZZLES };

typedef struct {
    int topic;
    const char *heading, *text, *board;
} Explanation;

static const Explanation EXPLANATIONS[] = {
    {TOPIC_MAZES, "Find the way",
     "Start at the dot, and draw a line to the star. An arrow may point them out. You may not "
     "cross a "
     "wall. If you come to a "
     "dead end, go back and try another way.",
     "+---+---+---+---+---+\n"
     "| S         |       |\n"
     "+---+   +---+   +   +\n"
     "|       |       |   |\n"
     "+   +---+   +---+   +\n"
     "|               | G |\n"
     "+---+---+---+---+---+\n"},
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
     "Visit every gem, in any order. Until you have them all, the goal is like any other cell.",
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
     "+---+---+---+---+---+\n"}};

/* Has a bit for each topic. */
static unsigned topics_of(const Book *book) {
    unsigned topics = 1U << TOPIC_MAZES;
    for (const BookEntry *entry = book->entries; entry < book->entries + book->count; entry++) {
        for (unsigned id = 0; id < RULE_COUNT; id++)
            if (entry->rules.strength[id]) topics |= 1U << id;
        if (!maze_is_square(entry->doc.maze)) topics |= 1U << TOPIC_GRIDS;
        if (entry->doc.maze->floors > 1) topics |= 1U << TOPIC_FLOORS;
        if (entry_is_puzzle(entry)) topics |= 1U << TOPIC_PUZZLES;
    }
    return topics;
}

typedef struct {
    Book *book;
    PdfBox room; /* what is left of the page */
    BookFonts fonts;
    double picture_width, gap;
} RulesPage;

/* Draws a heading and its text, `indent` from the left, on a new page if they need one. Returns the
 * room that is beside them, which is at least `min_height` high. */
static PdfBox draw_row(RulesPage *page, const char *heading, const char *text, double indent,
                       double min_height) {
    const BookFonts fonts = page->fonts;
    const Font bold = {fonts.heading.face, 1.25 * fonts.text.size, fonts.heading.colour};
    const double width = page->room.width - indent, above = 1.5 * bold.size,
                 words = above + draw_paragraph(NULL, fonts.text, 0, 0, width, ANCHOR_LEFT, text),
                 height = fmax(min_height, words);
    if (height > page->room.height) page->room = book_begin_page(page->book, SECTION);
    const PdfBox beside = {page->room.left, page->room.top, page->picture_width, height};
    const double left = beside.left + indent, top = beside.top + (height - words) / 2;
    draw_text(page->book->cr, bold, left, top + bold.size, ANCHOR_LEFT, heading);
    draw_paragraph(page->book->cr, fonts.text, left, top + above, width, ANCHOR_LEFT, text);
    box_advance(&page->room, height + page->gap);
    return beside;
}

static bool draw_explanation(RulesPage *page, const Explanation *explanation, int index,
                             Error *error) {
    MazeLook look = book_look(page->book->settings->style, index);
    const double width = page->picture_width;
    page->fonts.heading.colour = look.ink;
    look.closed = explanation->topic != TOPIC_MAZES;
    if (look.closed) look.cartoon = NULL;
    if (look.style == DRAW_INK) look.route = INK_PALE;
    const PdfBox box = draw_row(page, explanation->heading, explanation->text, 1.12 * width,
                                width * (look.closed ? 0.52 : 0.75));
    return draw_example(page->book->cr, explanation->board, look, box, error);
}

static void draw_notes(RulesPage *page, bool has_puzzles) {
    const BookSettings *settings = page->book->settings;
    char text[300];
    page->fonts.heading.colour = book_look(settings->style, 0).ink;
    if (settings->difficulty)
        draw_row(page, "How hard is it?",
                 PRINT(text, "The more stars are filled in, the harder it is.%s",
                       has_puzzles ? " A puzzle’s par is the fewest moves that solve it." : ""),
                 0, 0);
    if (settings->answers)
        draw_row(page, "Stuck?",
                 PRINT(text, "The answers are at the back of the book.%s",
                       has_puzzles ? " Under a puzzle’s answer, each arrow is one move, and a dot "
                                     "is a wait."
                                   : ""),
                 0, 0);
    if (settings->codes)
        draw_row(page, "On a computer",
                 "The small print under a maze is its code. With the game mazeplay, type "
                 "“mazeplay play” and that code to walk the same maze on the screen.",
                 0, 0);
}

bool book_draw_rules(Book *book, Error *error) {
    enum { FEW_TOPICS = 3 };
    const unsigned topics = topics_of(book);
    const bool few = bit_count(topics) <= FEW_TOPICS;
    RulesPage page = {book, book_begin_page(book, SECTION), .picture_width = 0};
    page.fonts = book_fonts(book->settings->style, 0, page.room.width);
    if (!few) page.fonts.text.size *= 0.88;
    page.picture_width = page.room.width * (few ? 0.44 : 0.27);
    page.gap = page.fonts.text.size * (few ? 2.6 : 1.4);
    box_advance(&page.room, page.gap / 2);
    for (int i = 0; i < (int)COUNT(EXPLANATIONS); i++)
        if (topics >> EXPLANATIONS[i].topic & 1 &&
            !draw_explanation(&page, &EXPLANATIONS[i], i, error))
            return false;
    draw_notes(&page, topics >> TOPIC_PUZZLES & 1);
    return true;
}
