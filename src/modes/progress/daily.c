#include <mazeplay/engine/game/marks.h>
#include <mazeplay/modes/daily.h>

bool daily_check_day(int64_t day, Error *error) {
    if (day < FIRST_DAILY_DAY)
        return fail(error, "the first daily game is that of %s", day_write(FIRST_DAILY_DAY).text);
    return day <= today() || fail(error, "%s is still to come: today is %s", day_write(day).text,
                                  day_write(today()).text);
}

Level level_of_the_day(Mode mode, int64_t day) {
    return (mode == MODE_PUZZLE ? level_puzzle : level_daily)(day);
}

bool has_walls_of_daily(PlayerContext *player, const Board *board, Mode mode, int64_t day) {
    const Level level = level_of_the_day(mode, day);
    Error ignored;
    if (board->maze.width != level.recipe.width || board->maze.height != level.recipe.height)
        return false;
    Game *daily = level_deal(&level, NULL, 0, player_begin_work(player), &ignored);
    const bool same = !daily || maze_same(&daily->board.maze, &board->maze) ||
                      !board_set_turn(&daily->board, board->turn, &ignored) ||
                      maze_same(&daily->board.maze, &board->maze);
    game_free(daily);
    return same;
}

StartRequest daily_request(Mode mode, int64_t day) {
    return (StartRequest){.kind = mode == MODE_PUZZLE ? START_PUZZLE : START_DAILY, .day = day};
}

const char *daily_noun(Mode mode) {
    return mode == MODE_PUZZLE ? "puzzle" : "maze";
}

Daily daily_load(Store *store, Mode mode, int64_t day) {
    return (Daily){mode, day, store_daily(store, mode, day_write(day).text)};
}

void daily_month_load(Store *store, Mode mode, int64_t day, DailyMonth *month) {
    const Date date = date_of_day(day);
    const int64_t first = day - date.day + 1;
    *month = (DailyMonth){.count = (int)MIN(days_in_month(date), MAX(today(), day) - first + 1)};
    for (int i = 0; i < days_in_month(date); i++) {
        month->days[i] = daily_load(store, mode, first + i);
        month->solved += i < month->count && month->days[i].record.solved;
    }
}

int daily_streak(Store *store, const Daily *daily) {
    const bool in_time = daily->record.solved && daily->record.standing != DAILY_LATE;
    const int streak = in_time + store_streak(store, daily->mode, daily->day - 1);
    if (daily->day != today()) return in_time ? streak : 0;
    /* Tomorrow may be solved already, by a release that went by UTC or in another time zone. */
    const int ahead = store_streak(store, daily->mode, daily->day + 1);
    return MAX(streak, ahead);
}

const char *daily_state(const Daily *daily) {
    const DailyRecord *record = &daily->record;
    if (record->solved)
        return record->standing == DAILY_LATE        ? "solved later"
               : record->standing == DAILY_PREVIEWED ? "solved, seen before"
                                                     : "solved";
    if (daily->day < today()) return record->actions ? "not finished" : "not played";
    return record->actions ? "under way" : "to play";
}

Sentence daily_figures(const DailyRecord *record) {
    Sentence words;
    PRINT(words.text, "%u/%u steps", (unsigned)record->steps, (unsigned)record->par);
    if (record->undone) PRINT_MORE(words.text, " (%u undone)", (unsigned)record->undone);
    PRINT_MORE(words.text, " in %s%s%s", time_label(record->time, true).text,
               record->hinted ? " with hints" : "", record->by_program ? " by a program" : "");
    return words;
}

Sentence daily_in_words(const Daily *daily) {
    Sentence words;
    PRINT(words.text, "%s", daily_state(daily));
    if (daily->record.solved)
        PRINT_MORE(words.text, ", %s, %s", stars_in(daily->record.stars, NULL).text,
                   daily_figures(&daily->record).text);
    return words;
}

Sentence daily_note(const Daily *daily) {
    const DailyRecord *record = &daily->record;
    Sentence note;
    PRINT(note.text, "Today: %s. ", level_of_the_day(daily->mode, daily->day).name);
    if (record->solved)
        PRINT_MORE(note.text, "You won %s. Another go is practice.",
                   stars_in(record->stars, NULL).text);
    else
        PRINT_MORE(note.text, "%s",
                   record->previewed ? "You have played it before, so it enters no table."
                   : record->actions ? "Your first attempt is under way."
                                     : "Your first attempt counts.");
    return note;
}

DateText day_in_words(int64_t day) {
    const Date date = date_of_day(day);
    DateText words;
    PRINT(words.text, "%s %d %s", WEEKDAY_NAMES[weekday_of(day)], date.day,
          MONTH_NAMES[date.month - 1]);
    return words;
}

DateText month_in_words(int64_t day) {
    const Date date = date_of_day(day);
    DateText words;
    PRINT(words.text, "%s %d", MONTH_NAMES[date.month - 1], date.year);
    return words;
}

static const struct {
    char mark;
    const char *sign, *words;
} SIGNS[] = {{PART_STRAIGHT, "■", "straight"},
             {PART_DETOUR, "◧", "with detours"},
             {PART_ASTRAY, "□", "astray"},
             {PART_HINTED, "?", "hinted"},
             {PART_CAUGHT, "×", "caught"}};

Label mark_sign(char mark, LineStyle style) {
    Label sign = {""};
    for (size_t i = 0; i < COUNT(SIGNS); i++) {
        if (SIGNS[i].mark != mark) continue;
        if (style == LINE_IN_ASCII) *sign.text = mark;
        else PRINT(sign.text, "%s", style == LINE_IN_WORDS ? SIGNS[i].words : SIGNS[i].sign);
    }
    return sign;
}

/* In words, marks that repeat are counted: "6 straight, 1 astray, 3 straight". */
static void add_marks(Sentence *line, const char *marks, LineStyle style) {
    if (*marks) PRINT_MORE(line->text, "%s", style == LINE_IN_WORDS ? ". In tenths: " : " ");
    for (int count = 1; *marks; marks++, count++) {
        if (style != LINE_IN_WORDS) PRINT_MORE(line->text, "%s", mark_sign(*marks, style).text);
        else if (marks[1] != *marks) {
            PRINT_MORE(line->text, "%d %s%s", count, mark_sign(*marks, style).text,
                       marks[1] ? ", " : ".");
            count = 0;
        }
    }
}

Sentence daily_result_line(Store *store, const Daily *daily, LineStyle style) {
    static const char *const stars[] = {[LINE_IN_ASCII] = "*", [LINE_IN_UNICODE] = "★"};
    const DailyRecord *record = &daily->record;
    Sentence line = {""};
    if (!record->solved) return line;
    PRINT(line.text, "mazeplay %s%s %s %s", daily->mode == MODE_PUZZLE ? "puzzle " : "",
          day_write(daily->day).text, stars_in(record->stars, stars[style]).text,
          daily_figures(record).text);
    if (record->standing == DAILY_PREVIEWED) PRINT_MORE(line.text, ", seen before");
    if (record->standing == DAILY_LATE) PRINT_MORE(line.text, ", solved later");
    else PRINT_MORE(line.text, ", streak %d", daily_streak(store, daily));
    add_marks(&line, record->marks.text, style);
    return line;
}

Sentence next_day_text(const PlayerContext *player) {
    const int minutes = (int)((seconds_to_midnight(unix_seconds()) + 59) / 60);
    Sentence words;
    PRINT(words.text, "The next day begins at %smidnight, in ",
          player->shared ? "the server's " : "");
    if (minutes >= 60)
        PRINT_MORE(words.text, "%d hour%s%s", minutes / 60, plural((uint64_t)minutes / 60),
                   minutes % 60 ? " " : "");
    if (minutes % 60)
        PRINT_MORE(words.text, "%d minute%s", minutes % 60, plural((uint64_t)minutes % 60));
    PRINT_MORE(words.text, ".");
    return words;
}
