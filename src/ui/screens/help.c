/* The help page: the current key bindings, the symbols and the rules. */
#include "copy.h"

static void add_first_person_keys(const Ui *ui, Text *text) {
    static const char *const meanings[COMMAND_COUNT] = {
        [COMMAND_NORTH] = "walk ahead",
        [COMMAND_EAST] = "turn right; with shift, turn and run",
        [COMMAND_SOUTH] = "step back",
        [COMMAND_WEST] = "turn left",
        [COMMAND_ZOOM_IN] = "show the corner map, or make it larger",
        [COMMAND_ZOOM_OUT] = "make it smaller, or hide it"};
    text_add(text, "\n#From inside\n");
    for (int command = 0; command < COMMAND_COUNT; command++)
        if (meanings[command])
            text_addf(text, "%s\t%s\n", settings_key_list(ui_settings(ui), command).text,
                      meanings[command]);
    text_add(text, "click\tat a side turns, in the middle walks, low down backs\n"
                   "★ on the compass\twhere the goal lies\n"
                   "a red thread\tyour trail\n");
}

void help_add_keys_and_legend(const Ui *ui, uint32_t left_out, Text *text) {
    text_add(text, "#Keys\n");
    for (int command = 0; command < COMMAND_COUNT; command++) {
        if (left_out >> command & 1) continue;
        text_addf(text, "%s\t%s\n", settings_key_list(ui_settings(ui), command).text,
                  COMMANDS[command].about);
        if (command == COMMAND_WEST) text_add(text, "8 6 2 4\tmove, on the number pad\n");
        if (command == COMMAND_WAIT)
            text_add(text, "shift + move\trun to the next choice; also ctrl or alt + arrow\n");
    }
    text_add(text, "click\twalk to a cell in sight or already visited\n");
    add_first_person_keys(ui, text);
    text_add(text, "\n#In the maze\n");
    if (best_zoom_kind(ui) <= ZOOM_SOLID)
        text_add(text,
                 "Where there is room, a drawing takes the place of each of these symbols.\n");
    text_add(text, "@ and ★\tyou, and the goal; it shows ☆ while gems are left\n"
                   "· and ⚑\tyour trail, and a flag; a run stops at a flag\n"
                   "▲ ▼ ↕\tstairs up, down, and both\n");
    for (size_t id = 0; id < RULE_COUNT; id++)
        if (RULES[id]->legend) text_addf(text, "%s\n", RULES[id]->legend);
}

void help_screen(Screens *screens) {
    Ui *ui = screens->ui;
    Text text = {0};
    help_add_keys_and_legend(ui, 0, &text);
    text_add(&text, "☺\tthe ghost of an earlier run\n"
                    "\n#After a win\n"
                    "f\tshow the next floor\n");
    if (copy_key(ui))
        text_addf(&text, "%c\tcopy the maze's code, or the line to share\n", copy_key(ui));
    text_add(&text, "\n#In a race\n"
                    "(A)\ta rival; +7 in the standings is seven steps behind\n"
                    "t\tcall out a phrase\n"
                    "esc\tgive up, and watch the others; tab follows one\n"
                    "There is no hint and no pause, and a run goes at a runner's pace.\n"
                    "\n#Stars\n"
                    "Par is the fewest steps that can win. Three stars take at most a fifth "
                    "more than par, and two at most double; fog and moving mazes allow more. "
                    "Steps that you undo count too. A hint costs a star. Seeing the whole "
                    "route, walking more than ten steps with hints on, or asking in a second "
                    "attempt, costs two. Hints stay with the maze when you play it again. "
                    "Three stars in exactly par also earn a medal, " MEDAL ".\n"
                    "\n#More\n");
    text_addf(&text, "%s The manual: man mazeplay\n",
              unsaved_mark_width(ui) || screens->player->guest
                  ? player_save_note(screens->player)
                  : "Your game is kept however you leave.");
    show_pager(ui, "Help", &text);
    text_free(&text);
}
