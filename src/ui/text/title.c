/* The title menu, and the lists that it leads to. */
#include "club.h"
#include "play.h"

#include <mazeplay/modes/descent.h>
#include <mazeplay/modes/progress.h>
#include <mazeplay/modes/race.h>
#include <mazeplay/modes/scores.h>

#include <stdlib.h>

enum {
    CONTINUE,
    CAMPAIGN,
    DAILY,
    DESCENT,
    RACE,
    CLUB,
    FREE_PLAY,
    SCORES,
    MORE,
    SAVED,
    SHELF,
    SETTINGS_ENTRY,
    HELP
};
enum { MAX_SAVED = 50 };

static void saved_games(TextUi *ui) {
    Error error;
    List list = {.title = "Saved games, the latest first."};
    SavedGame *games = allocate(MAX_SAVED, sizeof *games, &error);
    if (!games) {
        speak_error(&error);
        return;
    }
    for (int i = 0, count = store_games_under_way(ui->player->store, games, MAX_SAVED); i < count;
         i++)
        list_add(&list, i, "%s", saved_game_note(&games[i]).text);
    if (!list.count) speak("You have no saved games.");
    const int chosen = list.count ? list_choose(ui, &list) : NO_CHOICE;
    if (chosen != NO_CHOICE)
        play_from_menu(ui, &(StartRequest){.kind = START_SAVED, .saved = &games[chosen]});
    free(games);
}

/* An id from 1 is a grade. */
static void descent_list(TextUi *ui) {
    enum { GO_ON = DESCENT_GRADES + 1, TODAYS };
    List list = {.title = "The descent."};
    DescentMenuInfo info;
    descent_menu_info_load(ui->player, &info);
    if (info.under_way) list_add(&list, GO_ON, "Continue: %s", saved_game_note(&info.latest).text);
    for (int grade = highest_open_grade(&info.career); grade; grade--)
        list_add(&list, grade, "New run at grade %d, %s. %s", grade, GRADE_TABLE[grade - 1].name,
                 GRADE_TABLE[grade - 1].about);
    list_add(&list, TODAYS, "Daily descent. %s", info.daily_note);
    const int id = list_choose(ui, &list);
    if (id != NO_CHOICE)
        play_from_menu(ui, &(StartRequest){.kind = id == GO_ON ? START_SAVED : START_DESCENT,
                                           .saved = &info.latest,
                                           .descent = {id == TODAYS ? DAILY_DESCENT : NEW_DESCENT,
                                                       .grade = id <= DESCENT_GRADES ? id : 0}});
}

static bool accept_room(void *context, const char *answer, Error *error) {
    RaceRequest *request = context;
    if (!room_name_check(answer, error)) return false;
    PRINT(request->room, "%s", answer);
    return true;
}

static void race_list(TextUi *ui) {
    enum { PUBLIC, PRIVATE, SPECTATE, BOTS, CUP };
    StartRequest start = {.kind = START_RACE, .race = race_request_default(ui->player)};
    List list = {.title = "Races."};
    if (ui->player->rooms) {
        list_add(&list, PUBLIC, "Open race, against whoever is here.");
        list_add(&list, PRIVATE, "Private room, for friends.");
        list_add(&list, SPECTATE, "Spectate.");
    } else {
        list_add(&list, BOTS, "Race the bots.");
        list_add(&list, CUP, "Cup of five mazes, with points for each place.");
    }
    const int id = list_choose(ui, &list);
    start.race.spectating = id == SPECTATE;
    if (id == CUP) start.race.settings.track = CUP_TRACKS;
    if (id == SPECTATE)
        text_prompt(ui, "Type the name of a room, unless you want the open races.", accept_room,
                    &start.race);
    if (id == NO_CHOICE || ui->quitting ||
        (id == PRIVATE && !text_prompt(ui, "Type the name that a friend gave you, or make one up.",
                                       accept_room, &start.race)))
        return;
    play_from_menu(ui, &start);
}

static void speak_scores(const PlayerContext *player) {
    Text text = {0};
    Error error;
    store_flush(player->store);
    const bool ok = scores_describe(player->store, player->shared, NULL,
                                    (TableLayout){.in_words = true}, &text, &error);
    speak_and_free(&text, ok ? NULL : &error);
}

static int choose_more(TextUi *ui) {
    List list = {.title = "More."};
    list_add(&list, SAVED, "Saved games.");
    list_add(&list, SHELF, "Shelf. The boards that friends have sent you.");
    list_add(&list, SETTINGS_ENTRY, "Settings. How the full-screen game looks, and its controls.");
    return list_choose(ui, &list);
}

/* There are at most nine entries, so that on a terminal each takes a single key. */
static int choose(TextUi *ui, const TitleInfo *info) {
    static const ListWord words[] = {
        {"saved", SAVED}, {"shelf", SHELF}, {"settings", SETTINGS_ENTRY},
        {"help", HELP},   {"h", HELP},      {NULL, 0}};
    List list = {.title = "Menu.", .is_top = true, .words = words};
    char stars[48] = "", streak[32] = "";
    if (info->stars) PRINT(stars, " You have %d of %d stars.", info->stars, info->max_stars);
    if (info->streak) PRINT(streak, " Streak %d.", info->streak);
    if (info->saved_count) list_add(&list, CONTINUE, "Continue: %s", info->continue_note.text);
    list_add(&list, CAMPAIGN, "Campaign. %s%s", info->campaign_note, stars);
    list_add(&list, DAILY, "Daily. %s%s", DAILY_NOTE, streak);
    list_add(&list, DESCENT, "Descent. %s", DESCENT_NOTE);
    list_add(&list, RACE, "Race. Live, against %s.",
             ui->player->rooms ? "friends or whoever is here" : "bots");
    if (ui->player->club) list_add(&list, CLUB, "Club. %s", CLUB_NOTE);
    list_add(&list, FREE_PLAY, "Free play. Choose the algorithm, the size and the rules.");
    list_add(&list, SCORES, "Scores.");
    list_add(&list, MORE, "More: saved games, your shelf, and settings.");
    const int id = list_choose(ui, &list);
    return id == MORE ? choose_more(ui) : id;
}

/* A newcomer goes straight to the first level. */
static void campaign(TextUi *ui, const Pack *pack, const TitleInfo *info) {
    if (info->stars) text_level_list(ui, pack);
    else play_from_menu(ui, &(StartRequest){.kind = START_CAMPAIGN, .pack = pack});
}

void text_title_menu(TextUi *ui) {
    PlayerContext *player = ui->player;
    Pack pack;
    TitleInfo info;
    Error error;
    if (ui->quitting) return;
    if ((ui->quitting = !pack_load(&pack, NULL, &error))) speak_error(&error);
    else if (player->name) speak("This is mazeplay. Playing as %s.", player->name);
    else speak("This is mazeplay.");
    if (player->club && !ui->quitting) speak_who_is_on(ui);
    while (!ui->quitting) {
        title_info_load(player, &pack, &info);
        switch (choose(ui, &info)) {
        case CONTINUE:
            play_from_menu(ui, &(StartRequest){.kind = START_SAVED, .saved = &info.latest});
            break;
        case CAMPAIGN: campaign(ui, &pack, &info); break;
        case DAILY: daily_list(ui); break;
        case DESCENT: descent_list(ui); break;
        case RACE: race_list(ui); break;
        case CLUB: club_list(ui); break;
        case SETTINGS_ENTRY: settings_list(ui); break;
        case FREE_PLAY: free_play_list(ui); break;
        case SAVED: saved_games(ui); break;
        case SHELF: shelf_list(ui); break;
        case SCORES: speak_scores(player); break;
        case HELP: speak_help(ui); break;
        default: break;
        }
    }
    pack_free(&pack);
}
