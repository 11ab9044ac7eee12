#include "boards.h"
#include "board_list.h"
#include "published.h"

#include <mazeplay/engine/maze/grid.h>

enum { NEXT_PAGE = PUBLISHED_PAGE_BOARDS, PREVIOUS_PAGE, PUBLISH };
enum { PLAY, LIKE, TABLE, WITHDRAW };
enum { LIST_COLUMNS = 40, ACTION_COLUMNS = 24, NOTE_ROWS = 3, MIN_ROWS_FOR_TEXTS = 14 };

typedef struct {
    Screens *screens;
    Menu list, actions;
    PublishedPage page;
    PublishedBoard board; /* whose page is open */
    int previewed;        /* the number of the board in `preview` */
    Draft preview;
    Grid grid; /* of that board, which may be hidden and so have no maze in `preview` */
} Browser;

static void update_preview(Browser *browser, const PublishedBoard *board) {
    Error ignored;
    if (board->number == browser->previewed) return;
    browser->previewed = board->number;
    draft_free(&browser->preview);
    if (!store_published_preview(browser->screens->player->shared, board->number, &browser->preview,
                                 &ignored))
        draft_free(&browser->preview);
    browser->preview.rules = board->rules;
    browser->grid = published_grid(browser->screens->player, board->number);
}

/* Takes the rows for a text from the bottom of `area`, at most `max_rows` of them. */
static void put_at_bottom(Ui *ui, Rect *area, int max_rows, const char *text, Look look) {
    Rect rows = {0, area->left, 0, area->columns};
    rows.rows = MIN(put_paragraph(ui, rows, text, look), max_rows);
    area->rows -= rows.rows;
    rows.top = area->top + area->rows;
    put_paragraph(ui, rows, text, look);
}

static Sentence size_and_rules(const PublishedBoard *board, Grid grid) {
    Sentence text;
    PRINT(text.text, "%s", grid_size_text(grid, board->size.x, board->size.y).text);
    if (board->size.z > 1) PRINT_MORE(text.text, " · %d floors", board->size.z);
    for (RuleId id = 0; id < RULE_COUNT; id++)
        if (board->rules.strength[id]) PRINT_MORE(text.text, " · %s", RULES[id]->name);
    return text;
}

/* In a low area the list leaves the note to the board's own page. */
static void paint_board(Browser *browser, const PublishedBoard *board, Rect area, bool in_list) {
    Ui *ui = browser->screens->ui;
    const bool tall = area.rows >= MIN_ROWS_FOR_TEXTS;
    char facts[sizeof(Sentence) + NAME_SIZE + 8];
    if (!area.rows) return;
    update_preview(browser, board);
    if (tall || !in_list)
        put_at_bottom(ui, &area, tall ? NOTE_ROWS : NOTE_ROWS - 1, board->note, LOOK(STYLE_PLAIN));
    put_at_bottom(ui, &area, 1, published_counts_text(board).text, LOOK(STYLE_DIM));
    put_at_bottom(
        ui, &area, 1 + tall,
        PRINT(facts, "by %s · %s", board->author, size_and_rules(board, browser->grid).text),
        LOOK(STYLE_DIM));
    if (tall && in_list) put_at_bottom(ui, &area, 2, board->title, LOOK_WITH(STYLE_PLAIN, BOLD));
    paint_board_preview(ui, &browser->preview, area);
}

static void paint_board_page(Ui *ui, void *context) {
    Browser *browser = context;
    char number[24];
    put_heading(ui, browser->board.title, PRINT(number, "Board %d", browser->board.number));
    paint_board(browser, &browser->board, lay_out_board_list(ui, &browser->actions, ACTION_COLUMNS),
                false);
}

static void fill_actions(Browser *browser) {
    const PublishedBoard *board = &browser->board;
    Menu *menu = &browser->actions;
    menu->count = 0;
    PRINT(menu_add(menu, PLAY, "Play", NULL)->value, "%s",
          board->stars ? stars_label(board->stars).text : "");
    if (player_may_like(browser->screens->player, board))
        menu_add(menu, LIKE, board->liked ? "Take your like back" : "Like", NULL);
    menu_add(menu, TABLE, "Table", NULL);
    if (board->mine) menu_add(menu, WITHDRAW, "Withdraw", NULL);
}

static void play_board(Screens *screens, int number) {
    PublishedGame game;
    Error error;
    if (published_game_load(screens->player, number, &game, &error))
        play_screens(screens, &game.start);
    else ui_report_error(screens->ui, &error);
    draft_free(&game.draft);
    store_flush(screens->player->shared);
}

/* True if the board is gone. */
static bool withdraw(Screens *screens, int number) {
    Error error;
    if (!ask_yes_or_no(screens->ui,
                       &(Menu){.title = "Withdraw this board?", .text = WITHDRAW_WARNING},
                       "No, keep it", "Yes, withdraw it"))
        return false;
    const bool ok = store_withdraw(screens->player->shared, number, &error);
    if (ok) ui_notify(screens->ui, "Board %d is withdrawn.", number);
    else ui_report_error(screens->ui, &error);
    return ok;
}

static void show_board_page(Browser *browser, int number) {
    Screens *screens = browser->screens;
    Error error;
    browser->actions = (Menu){.title = "Board", .backdrop = paint_board_page, .context = browser};
    while (store_published_board(screens->player->shared, number, &browser->board, &error)) {
        fill_actions(browser);
        const int id = menu_run(screens->ui, &browser->actions).id;
        if (id == MENU_BACK || (id == WITHDRAW && withdraw(screens, number))) return;
        if (id == PLAY) play_board(screens, number);
        if (screens->wants_title) return;
        if (id == LIKE) toggle_like(screens, &browser->board);
        if (id == TABLE) show_published_table(screens, &browser->board);
    }
    ui_report_error(screens->ui, &error);
}

static void paint_list(Ui *ui, void *context) {
    Browser *browser = context;
    const PublishedPage *page = &browser->page;
    const int id = browser->list.items[browser->list.selected].id,
              first = page->number * page->size;
    char title[48], range[48] = "";
    if (page->pages > 1) PRINT(range, "%d-%d of %d", first + 1, first + page->count, page->total);
    else if (page->count) PRINT(range, "%d board%s", page->count, plural((uint64_t)page->count));
    put_heading(ui, PRINT(title, "Published boards · %s", PUBLISHED_LIST_NAMES[page->list]), range);
    const Rect area = lay_out_board_list(ui, &browser->list, LIST_COLUMNS);
    /* The key help has no room for this one in a narrow window. */
    if (area.top > browser->list.area.top)
        put_text(ui, 1, 1, area.columns, PRINT(title, "tab: %s", browser->list.extra_action),
                 LOOK(STYLE_DIM));
    if (id >= 0 && id < page->count) paint_board(browser, &page->boards[id], area, true);
    if (!page->count)
        put_sentence(ui, ui_window(ui).rows / 2, published_list_empty_text(page->list),
                     LOOK(STYLE_DIM));
}

static void add_boards(Browser *browser) {
    const PublishedPage *page = &browser->page;
    const char *heart = line_style(browser->screens->ui) == LINE_IN_UNICODE ? "♥" : "+";
    char label[sizeof browser->list.items->label];
    int highest = 0, most_likes = 0;
    for (int i = 0; i < page->count; i++) {
        highest = MAX(highest, page->boards[i].number);
        most_likes = MAX(most_likes, page->boards[i].likes);
    }
    const int number_width = text_width(PRINT(label, "%d", highest)),
              likes_width = most_likes ? text_width(PRINT(label, " %s%d", heart, most_likes)) : 0;
    for (int i = 0; i < page->count; i++) {
        const PublishedBoard *board = &page->boards[i];
        char likes[16] = "";
        if (board->likes) PRINT(likes, " %s%d", heart, board->likes);
        PRINT(label, "%*d %s", number_width, board->number, board->title);
        PRINT(menu_add(&browser->list, i, label, NULL)->value, "%s %s%-*s",
              board->mine ? " yours" : "", stars_label(board->stars).text,
              padded_width(likes, likes_width), likes);
    }
}

static void fill_list(Browser *browser) {
    const PlayerContext *player = browser->screens->player;
    Menu *menu = &browser->list;
    Error error;
    if (!published_page_load(player, &browser->page, &error))
        ui_report_error(browser->screens->ui, &error);
    menu->count = 0;
    menu->extra_action = PUBLISHED_LIST_NAMES[published_list_after(player, browser->page.list)];
    add_boards(browser);
    if (browser->page.pages > 1) menu_add(menu, NEXT_PAGE, "Next page", NULL);
    if (browser->page.pages > 2) menu_add(menu, PREVIOUS_PAGE, "Previous page", NULL);
    menu_add(menu, PUBLISH, "Publish a board", "From its code. The editor has Publish too.")
        ->dimmed = player->guest;
}

/* A like or another player's board may have moved it. */
static void select_board(Browser *browser, int number) {
    for (int i = 0; i < browser->page.count; i++)
        if (browser->page.boards[i].number == number) browser->list.selected = i;
}

static void turn_to(Browser *browser, PublishedList list, int page) {
    browser->page.list = list;
    browser->page.number = page;
    browser->list.selected = 0;
}

/* Returns the new board's number, or 0. */
static int publish_from_code(Screens *screens) {
    Publication publication = {.player = screens->player};
    Error error;
    if (!player_may_publish(screens->player, &error)) ui_report_error(screens->ui, &error);
    else if (ui_prompt(screens->ui, (Question){.title = "Publish", .text = PUBLISH_GAME_QUESTION},
                       accept_game_to_publish, &publication))
        ask_title_and_publish(screens->ui, &publication, publication.title);
    game_free(publication.game);
    return publication.number;
}

void boards_screen(Screens *screens) {
    Browser browser = {.screens = screens,
                       .list = {.title = "Published boards",
                                .backdrop = paint_list,
                                .context = &browser,
                                .enter_action = "open",
                                .extra_key = KEY_CODE_TAB},
                       .page.size = PUBLISHED_PAGE_BOARDS};
    const PublishedPage *page = &browser.page;
    for (int number = 0; !ui_is_quitting(screens->ui) && !screens->wants_title;) {
        fill_list(&browser);
        select_board(&browser, number);
        const MenuChoice choice = menu_run(screens->ui, &browser.list);
        number = 0;
        if (choice.id == MENU_BACK) break;
        if (choice.change == MENU_EXTRA)
            turn_to(&browser, published_list_after(screens->player, page->list), 0);
        else if (choice.id == NEXT_PAGE || choice.id == PREVIOUS_PAGE)
            turn_to(&browser, page->list, page->number + (choice.id == NEXT_PAGE ? 1 : -1));
        else if (choice.id != PUBLISH)
            show_board_page(&browser, number = page->boards[choice.id].number);
        else if ((number = publish_from_code(screens))) turn_to(&browser, LIST_NEWEST, 0);
    }
    draft_free(&browser.preview);
}
