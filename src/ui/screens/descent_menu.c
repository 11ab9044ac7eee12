/* The Descent menu: continue a run, start one at a chosen grade, or see feats, scores
 * and replays. */
#include "descent_screen.h"

enum { CONTINUE, NEW_RUN, GRADE, FEATS_ENTRY, SCORES, REPLAYS };

static void descent_scores_screen(Screens *screens) {
    Text text = {0};
    descents_describe(screens->player->store, screens->player->shared, pager_layout(screens->ui),
                      &text);
    if (!text.length) text_add(&text, "No descent has ended yet.\n");
    show_pager(screens->ui, "Scores", &text);
    text_free(&text);
}

static void replays_screen(Screens *screens) {
    Store *store = screens->player->store;
    DescentScore runs[TABLE_ROWS + 1];
    Menu menu = {.title = "Your best runs", .enter_action = "watch"};
    for (int i = 0, count = store_descent_scores(store, NULL, runs); i < count; i++) {
        char label[64];
        PRINT(label, "%s  grade %d, ", date_label(runs[i].ended_at, true).text, runs[i].grade);
        PRINT_MORE(label, runs[i].won ? "won" : "depth %d", runs[i].depth);
        PRINT(menu_add(&menu, i, label, NULL)->value, "%d", runs[i].score);
    }
    for (int id; menu.count && (id = menu_run(screens->ui, &menu).id) != MENU_BACK;) {
        StoredDescent stored;
        Error error;
        if (store_descent(store, runs[id].id, &stored, &error))
            descent_replay_screen(screens, text_string(&stored.run));
        else ui_report_error(screens->ui, &error);
        text_free(&stored.run);
    }
}

static void fill_menu(Menu *menu, const DescentMenuInfo *info, const SavedNote *note, int grade) {
    menu->count = 0;
    if (info->under_way) menu_add(menu, CONTINUE, "Continue", note->text);
    menu_add(menu, NEW_RUN, "New run", DESCENT_NOTE);
    if (info->career.grade_won)
        add_adjustable(menu, GRADE, "Grade", GRADE_TABLE[grade - 1].about, "%d %s", grade,
                       GRADE_TABLE[grade - 1].name);
    PRINT(menu_add(menu, FEATS_ENTRY, "Feats", "Things to try for. A win opens a harder grade.")
              ->value,
          "%d/%d", count_feats(info->career.feats), FEATS);
    MenuItem *scores = menu_add(menu, SCORES, "Scores", NULL);
    if (info->career.runs) PRINT(scores->value, "%d", info->career.best_score);
    if (info->career.runs) menu_add(menu, REPLAYS, "Replays", "Watch one of your best runs again.");
}

void descent_menu_screen(Screens *screens) {
    DescentMenuInfo info;
    Menu menu = {.title = "Descent", .backdrop = paint_logo_backdrop};
    for (int max_grade = 1, grade = 1; !screens->wants_title;) {
        descent_menu_info_load(screens->player, &info);
        const SavedNote note = info.under_way ? saved_game_note(&info.latest) : (SavedNote){""};
        /* A grade that has just opened is the one on offer. */
        if (max_grade != highest_open_grade(&info.career))
            grade = max_grade = highest_open_grade(&info.career);
        fill_menu(&menu, &info, &note, grade);
        const MenuChoice choice = menu_run(screens->ui, &menu);
        if (choice.id == MENU_BACK) return;
        if (choice.id == GRADE)
            grade = 1 + cycle(grade - 1, choice.change ? choice.change : 1, max_grade);
        else if (choice.id == FEATS_ENTRY) feats_screen(screens);
        else if (choice.id == REPLAYS) replays_screen(screens);
        else if (choice.id == SCORES) descent_scores_screen(screens);
        else {
            play_screens(screens, &(StartRequest){.kind = choice.id == CONTINUE ? START_SAVED
                                                                                : START_DESCENT,
                                                  .saved = &info.latest,
                                                  .descent = {NEW_DESCENT, .grade = grade}});
            menu.selected = 0;
        }
    }
}
