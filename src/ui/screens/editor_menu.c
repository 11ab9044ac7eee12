/* The editor's menu, and its help. */
#include "editor.h"

enum {
    PLAYTEST,
    SAVE,
    SAVE_AS,
    SHARE,
    PUBLISH,
    NAME, /* these four are in the order of text_field */
    AUTHOR,
    TEXT,
    IDEA,
    WIDTH,
    HEIGHT,
    FLOORS,
    GENERATE,
    CODE,
    NO_WALLS,
    ALL_WALLS,
    EMPTY,
    OTHER_BOARDS,
    TITLE,
    QUIT,
    FIRST_RULE
};

void editor_help(const Editor *editor) {
    const Legend legend = rules_legend();
    Text text = {0};
    text_add(&text, "#Drawing\n"
                    "arrows, h j k l\tmove the cursor\n"
                    "shift + arrow\tbuild or remove the wall on that side; also w, then an arrow\n"
                    "tab, [ and ]\tchoose a tool\n"
                    "space\tuse it here\n"
                    "p\tpen down: moving uses the tool, and the wall tool digs\n"
                    "backspace\terase what is here\n"
                    "click\ton a tool, on a cell to use it, or between cells for a wall\n"
                    "f, pgup, pgdn\tanother floor\n"
                    "u and o\tundo and redo\n"
                    "\n#The board\n"
                    "enter\tplay it; esc comes back\n"
                    "s\tsave it as a level file\n"
                    "y\tshow and copy the code to send to a friend\n"
                    "esc, m\tthe menu: name, size, rules, another maze\n"
                    "\n#Letters place things, and stand for them in the file\n"
                    "S and G\tthe start, and the goal\n"
                    "<\tstairs up, and a new floor if there is none\n");
    for (size_t i = 0; i < legend.count; i++)
        text_addf(&text, "%s\t%s%s\n", legend.kinds[i]->letters, legend.kinds[i]->name,
                  legend.kinds[i]->traits & PIECE_TOGGLES   ? ", closed and open"
                  : legend.kinds[i]->traits & PIECE_TWINNED ? ", two of each"
                                                            : "");
    text_add(&text, "\n#The difficulty\n"
                    "0 if walking straight for the nearest thing earns three stars. Else 1 to 5, "
                    "one for every two times that the best route has to turn away from it. "
                    "A level file calls this its grade.\n");
    show_pager(editor->screens->ui, "Editor", &text);
    text_free(&text);
}

/* One of the level's texts, which the player can type. */
typedef struct {
    Editor *editor;
    const char *label, *question;
    char *text;
    size_t size;
} TextField;

static TextField text_field(Editor *editor, int id) {
    Level *level = &editor->level;
    const TextField fields[] = {
        {editor, "Name", "The name of this board", level->name, sizeof level->name},
        {editor, "Author", "Who made it", level->author, sizeof level->author},
        {editor, "Text at the start", "What the player reads before the first move", level->text,
         sizeof level->text},
        {editor, "Idea when stuck", "A tip that the player sees only after asking for the idea",
         level->idea, sizeof level->idea}};
    return fields[id - NAME];
}

static void fill_menu(Editor *editor, Menu *menu) {
    const Draft *draft = &editor->board.draft;
    const bool guest = editor->screens->player->guest;
    const char *size_note = "What is cut off comes back with undo.";
    menu->count = 0;
    menu_add(menu, PLAYTEST, "Play it", "Esc comes back here.");
    if (!editor->screens->player->shared) {
        menu_add(menu, SAVE, "Save", "One level file, which can be read and typed by hand.");
        menu_add(menu, SAVE_AS, "Save as", "Under another name.");
    }
    menu_add(menu, SHARE, "Share", "One code that holds the board and its texts.");
    if (editor->screens->player->shared)
        menu_add(menu, PUBLISH, "Publish", "For everyone here to play, once it can be won.")
            ->dimmed = guest;
    for (int id = NAME; id <= IDEA; id++) {
        const TextField field = text_field(editor, id);
        menu_add(menu, id, field.label, *field.text ? field.text : field.question);
    }
    add_adjustable(menu, WIDTH, "Width", size_note, "%d", draft->maze.width);
    add_adjustable(menu, HEIGHT, "Height", size_note, "%d", draft->maze.height);
    add_adjustable(menu, FLOORS, "Floors", size_note, "%d", draft->maze.floors);
    for (RuleId id = 0; id < RULE_COUNT; id++) {
        /* A rule with pieces is switched on by placing them. It is listed only when it is on and
         * has a strength to choose. */
        if (RULES[id]->pieces[0] && !(RULES[id]->strength_names && draft->rules.strength[id]))
            continue;
        add_adjustable(menu, FIRST_RULE + (int)id, RULES[id]->label, RULES[id]->help, "%s",
                       rule_label(id, draft->rules.strength[id]).text);
    }
    menu_add(menu, NO_WALLS, "Remove all walls", "The pieces stay.");
    menu_add(menu, ALL_WALLS, "Build all walls", "Then dig with the pen.");
    menu_add(menu, GENERATE, "Start from a new maze", "Of this size. Undo brings this board back.");
    menu_add(menu, CODE, "Start from a code", "Any game's code. Undo brings this board back.");
    menu_add(menu, EMPTY, "Start from nothing", "Undo brings this board back.");
    menu_add(menu, OTHER_BOARDS, "Other boards",
             "Open another unsaved one, or a new one. This one is kept.");
    menu_add(menu, TITLE, "Title menu",
             guest ? "The board is kept until you quit." : "The board is kept.");
    menu_add(menu, QUIT, "Quit",
             guest ? "A guest's board ends with the visit; share it first." : "The board is kept.");
}

static bool accept_text(void *context, const char *answer, Error *error) {
    const TextField *field = context;
    print_to(field->text, field->size, "%s", answer);
    return editor_changed(field->editor, true, error);
}

static void ask_for_text(Editor *editor, int id) {
    TextField field = text_field(editor, id);
    ui_prompt(editor->screens->ui,
              (Question){.title = field.label,
                         .text = field.question,
                         .max_bytes = field.size - 1,
                         .answer = field.text},
              accept_text, &field);
}

static bool accept_code(void *context, const char *answer, Error *error) {
    Editor *editor = context;
    PlayerContext *player = editor->screens->player;
    Draft draft;
    const bool ok =
        draft_look_up(player->store, answer, &draft, error) &&
        editor_board_load(&editor->board, &draft, false, player_begin_work(player), error);
    /* Undo would not bring back texts that were replaced. */
    const BoardTexts own = level_texts(&editor->level);
    if (ok && !board_texts_any(&own)) level_set_texts(&editor->level, &draft.texts);
    draft_free(&draft);
    return ok && editor_changed(editor, true, error);
}

/* Replaces the board with a new maze of about its size. */
static void generate_board(Editor *editor) {
    const Maze *maze = &editor->board.draft.maze;
    Draft draft = {.generated = true, .recipe = recipe_default()};
    Error error;
    draft.recipe.width = MAX(2, maze->width / (1 + maze->tiles));
    draft.recipe.height = MAX(2, maze->height / (1 + maze->tiles));
    draft.recipe.floors = maze->floors;
    draft.recipe.seed = random_seed();
    editor_changed(editor, editor_board_load(&editor->board, &draft, false, NULL, &error), &error);
    draft_free(&draft);
}

static void empty_board(Editor *editor) {
    EditorBoard blank;
    Error error;
    const bool ok = editor_board_init(&blank, 0, &error) &&
                    editor_board_load(&editor->board, &blank.draft, false, NULL, &error);
    editor_changed(editor, ok, &error);
    editor_board_free(&blank);
}

/* Changes a size or a rule. Enter counts as the right arrow. */
static void adjust(Editor *editor, MenuChoice choice) {
    const Maze *maze = &editor->board.draft.maze;
    const int by = choice.change ? choice.change : 1;
    Edit edit = {.kind = EDIT_SIZE, .size = {maze->width, maze->height, maze->floors}};
    if (choice.id == WIDTH) edit.size.x += by;
    else if (choice.id == HEIGHT) edit.size.y += by;
    else if (choice.id == FLOORS) edit.size.z += by;
    else edit = (Edit){.kind = EDIT_RULE, .rule = (RuleId)(choice.id - FIRST_RULE), .by = by};
    editor_edit(editor, edit);
    if (*editor->message) ui_notify(editor->screens->ui, "%s", editor->message);
    editor->message[0] = '\0';
    editor_autosave(editor);
}

bool editor_menu(Editor *editor) {
    Ui *ui = editor->screens->ui;
    Menu menu = {.title = "Editor", .backdrop = editor_paint_backdrop, .context = editor};
    MenuChoice choice;
    editor_autosave(editor);
    for (;;) {
        fill_menu(editor, &menu);
        choice = menu_run(ui, &menu);
        if (choice.id == MENU_BACK || !menu.items[menu.selected].adjustable) break;
        adjust(editor, choice);
    }
    switch (choice.id) {
    case PLAYTEST: editor_playtest(editor); break;
    case SAVE:
    case SAVE_AS: editor_save(editor, choice.id == SAVE_AS); break;
    case SHARE: editor_share(editor); break;
    case PUBLISH: editor_publish(editor); break;
    case NAME:
    case AUTHOR:
    case TEXT:
    case IDEA: ask_for_text(editor, choice.id); break;
    case CODE:
        ui_prompt(ui,
                  (Question){.title = "A game's code",
                             .text = "Such as wilson:12x8:42+ice=2, or board:..."},
                  accept_code, editor);
        break;
    case GENERATE: generate_board(editor); break;
    case EMPTY: empty_board(editor); break;
    case NO_WALLS: editor_edit(editor, (Edit){.kind = EDIT_NO_WALLS}); break;
    case ALL_WALLS: editor_edit(editor, (Edit){.kind = EDIT_ALL_WALLS}); break;
    case OTHER_BOARDS: return editor_open_board(editor, NULL) != OPEN_FAILED;
    case TITLE: editor->screens->wants_title = true; break;
    case QUIT: ui_quit(ui); break;
    default: break;
    }
    return choice.id != TITLE;
}
