/* The title menu, and the lists that it leads to. */
#include "reply.h"
#include "scene.h"

#include <mazeplay/modes/progress.h>
#include <mazeplay/modes/venture.h>

#include <stdlib.h>

enum { CONTINUE, CAMPAIGN, DAILY, PUZZLE, DESCENT, FREE_PLAY, SAVED, SCORES, HELP, QUIT };
enum { MOST_SAVED = 50 };

/* Of a long pack, the open levels nearest to the next one. */
static void list_levels(List *list, const Pack *pack, const Merit *merits) {
    for (int i = MAX(0, first_unwon(pack, merits) + 1 - MOST_ENTRIES);
         i <= pack->count && list->count < MOST_ENTRIES; i++) {
        if (!level_is_open(pack, merits, i)) continue;
        if (i == pack->count) list_add(list, i, "The endless maze.");
        else
            list_add(list, i, "Level %d, %s: %s%s.", i + 1, pack->levels[i].name,
                     merits[i].stars ? counted((uint32_t)merits[i].stars, "star").text
                                     : "not yet won",
                     merits[i].medal ? " and a medal" : "");
    }
}

bool lines_levels(Dialogue *dialogue, const Pack *pack) {
    Error error;
    List list = {.title = "Levels."};
    if (dialogue->leaving) return false;
    Merit *merits = campaign_merits(dialogue->seat, pack, &error);
    if (!merits) {
        speak_error(&error);
        return false;
    }
    list_levels(&list, pack, merits);
    free(merits);
    const int level = list_choose(dialogue, &list);
    return level != NO_CHOICE &&
           play_or_say_why(dialogue,
                           &(Wish){.kind = WISH_CAMPAIGN, .pack = pack, .level_number = level + 1});
}

static void saved_games(Dialogue *dialogue) {
    Error error;
    List list = {.title = "Saved games, the latest first."};
    SavedGame *games = allocate(MOST_SAVED, sizeof *games, &error);
    if (!games) {
        speak_error(&error);
        return;
    }
    for (int i = 0, count = store_saved_games(dialogue->seat->store, games, MOST_SAVED); i < count;
         i++)
        list_add(&list, i, "%s", saved_game_note(&games[i]).text);
    const int chosen = list_choose(dialogue, &list);
    if (chosen != NO_CHOICE)
        play_or_say_why(dialogue, &(Wish){.kind = WISH_SAVED, .saved = &games[chosen]});
    free(games);
}

/* An id from 1 is a grade. */
static void descent_list(Dialogue *dialogue) {
    enum { GO_ON = GRADES + 1, TODAYS };
    List list = {.title = "The descent."};
    Prospect prospect;
    prospect_of(dialogue->seat, &prospect);
    if (prospect.under_way)
        list_add(&list, GO_ON, "Continue: %s", saved_game_note(&prospect.latest).text);
    for (int grade = grade_open(&prospect.renown); grade; grade--)
        list_add(&list, grade, "New run at grade %d, %s. %s", grade, GRADE_TABLE[grade - 1].name,
                 GRADE_TABLE[grade - 1].about);
    list_add(&list, TODAYS, "Daily descent. %s", prospect.daily_note);
    const int id = list_choose(dialogue, &list);
    if (id != NO_CHOICE)
        play_or_say_why(dialogue, &(Wish){.kind = id == GO_ON ? WISH_SAVED : WISH_DESCENT,
                                          .saved = &prospect.latest,
                                          .descent = {id == TODAYS ? DAILY_DESCENT : NEW_DESCENT,
                                                      .grade = id <= GRADES ? id : 0}});
}

static void tell_scores(const Seat *seat) {
    Text text = {0};
    Error error;
    speak("%s", scores_describe(seat->store, seat->shared, NULL, 0, &text, &error)
                    ? trim(text.bytes)
                    : error.text);
    text_free(&text);
}

static void list_habit(List *list, int id, const char *label, const Habit *habit) {
    char streak[32] = "";
    if (habit->streak) PRINT(streak, " Streak %d.", habit->streak);
    list_add(list, id, "%s. %s%s", label, habit->note, streak);
}

static int choose(Dialogue *dialogue, const Standing *standing) {
    List list = {.title = "Menu.", .is_top = true};
    char stars[48] = "";
    if (standing->stars)
        PRINT(stars, " You have %d of %d stars.", standing->stars, standing->most_stars);
    if (standing->saved_count)
        list_add(&list, CONTINUE, "Continue: %s", standing->continue_note.text);
    list_add(&list, CAMPAIGN, "Campaign. %s%s", standing->campaign_note, stars);
    list_habit(&list, DAILY, "Daily maze", &standing->daily);
    list_habit(&list, PUZZLE, "Daily puzzle", &standing->puzzle);
    list_add(&list, DESCENT, "Descent. %s", DESCENT_NOTE);
    list_add(&list, FREE_PLAY, "Free play.");
    if (standing->saved_count > 1) list_add(&list, SAVED, "Saved games.");
    list_add(&list, SCORES, "Scores.");
    list_add(&list, HELP, "Help.");
    list_add(&list, QUIT, "Quit.");
    return list_choose(dialogue, &list);
}

/* With nothing won yet there is only the one level to choose. */
static void campaign(Dialogue *dialogue, const Pack *pack, const Standing *standing) {
    if (standing->stars) lines_levels(dialogue, pack);
    else play_or_say_why(dialogue, &(Wish){.kind = WISH_CAMPAIGN, .pack = pack});
}

void lines_title(Dialogue *dialogue) {
    Seat *seat = dialogue->seat;
    Pack pack;
    Standing standing;
    Error error;
    if (dialogue->leaving) return;
    if ((dialogue->leaving = !pack_load(&pack, NULL, &error))) speak_error(&error);
    else
        speak("This is mazeplay.%s%s%s", seat->name ? " Playing as " : "",
              seat->name ? seat->name : "", seat->name ? "." : "");
    if (seat->hall && !dialogue->leaving) speak("%d playing now.", hall_count_visitors(seat->hall));
    while (!dialogue->leaving) {
        standing_of(seat, &pack, &standing);
        switch (choose(dialogue, &standing)) {
        case CONTINUE:
            play_or_say_why(dialogue, &(Wish){.kind = WISH_SAVED, .saved = &standing.latest});
            break;
        case CAMPAIGN: campaign(dialogue, &pack, &standing); break;
        case DAILY: play_or_say_why(dialogue, &(Wish){.kind = WISH_DAILY}); break;
        case PUZZLE: play_or_say_why(dialogue, &(Wish){.kind = WISH_PUZZLE}); break;
        case DESCENT: descent_list(dialogue); break;
        case FREE_PLAY: free_play_list(dialogue); break;
        case SAVED: saved_games(dialogue); break;
        case SCORES: tell_scores(seat); break;
        case HELP: tell_help(dialogue); break;
        default: dialogue->leaving = true;
        }
    }
    pack_free(&pack);
}
