/* The table of record kinds. A file names every field, so the order here is free. To add a kind or
 * a field, raise EXPORT_VERSION, and keep reading the files that lack it. */
#include "transfer_records.h"
#include "job.h"

#include <mazeplay/engine/descent.h>
#include <mazeplay/engine/descent/feats.h>
#include <mazeplay/engine/race/record.h>
#include <mazeplay/store/dailies.h>

/* The counts of many imports still add up within an int. */
enum { MAX_COUNT = 10000000, MAX_RATING = 100000 };
/* The last second of the year 9999. */
#define LATEST_TIME INT64_C(253402300799)

/* clang-format off */
#define RANGE(name, low, high) {name, FIELD_NUMBER, low, high}
#define FLAG(name) RANGE(name, 0, 1)
#define TALLY(name) RANGE(name, 0, MAX_COUNT)
#define FIGURE(name) RANGE(name, 0, INT32_MAX)
#define WHEN(name) RANGE(name, 0, LATEST_TIME)
#define STARS RANGE("stars", 0, MAX_STARS)
#define PAR RANGE("par", 0, NO_PAR)
#define TIME RANGE("time", 0, UINT32_MAX - 1)
#define OF_TYPE(name, type) {name, FIELD_##type, 0, 0}
#define LABEL(name) OF_TYPE(name, LABEL)
#define MODE_AND(level, first, last) {"mode", FIELD_MODE, first, last}, OF_TYPE(level, LEVEL)
#define OWN(table) " FROM " table " WHERE player = ?1"

const RecordKind RECORD_KINDS[] = {
    {"player",
     "SELECT name, printf('%016llx-%d', identity.id, players.id) AS id, settings"
     " FROM players, identity WHERE players.id = ?1",
     {LABEL("name"), LABEL("id"), OF_TYPE("settings", SETTINGS)}},
    {"score",
     "SELECT mode, level, title, maze, rules, steps, par, time, stars, hinted, rushed AS origin,"
     " coalesce(strftime('%s', finished), 0) AS finished, run" OWN("scores") " ORDER BY id",
     {MODE_AND("level", MODE_FREE, MODE_PUZZLE), LABEL("title"), LABEL("maze"), LABEL("rules"),
      FIGURE("steps"), PAR, TIME, STARS, FLAG("hinted"), RANGE("origin", BY_HAND, BY_PROGRAM),
      WHEN("finished"), OF_TYPE("run", REPLAY_OR_EMPTY)}},
    /* A level can have stars from a run that the quota has deleted. */
    {"stars",
     "SELECT kind AS mode, entry AS level, most_stars AS stars" OWN("bests")
     " AND kind IN ('campaign', 'endless') AND most_stars > -minus_stars",
     {MODE_AND("level", MODE_CAMPAIGN, MODE_ENDLESS), STARS}},
    {"game",
     "SELECT *" OWN("games") " AND begun ORDER BY turn",
     {MODE_AND("level", MODE_FREE, MODE_PUZZLE), LABEL("title"), LABEL("maze"), LABEL("rules"),
      FIGURE("steps"), TIME, FLAG("lost"), WHEN("left_at"), RANGE("turn", INT32_MIN, INT32_MAX),
      OF_TYPE("run", REPLAY)}},
    {"daily",
     "SELECT mode, day, standing, stars, steps, coalesce(undone, 0) AS undone, par, time, hinted,"
     " program, marks, coalesce(finished, 0) AS finished" OWN("dailies") " AND standing NOT NULL"
     " ORDER BY day, mode",
     {MODE_AND("day", MODE_DAILY, MODE_PUZZLE), RANGE("standing", DAILY_COUNTS, DAILY_LATE), STARS,
      FIGURE("steps"), FIGURE("undone"), PAR, TIME, FLAG("hinted"), FLAG("program"), LABEL("marks"),
      WHEN("finished")}},
    {"attempt",
     "SELECT mode, day, previewed, actions, coalesce(time, 0) AS time, program, run AS moves"
     OWN("dailies") " AND standing IS NULL ORDER BY day, mode",
     {MODE_AND("day", MODE_DAILY, MODE_PUZZLE), FLAG("previewed"), FIGURE("actions"), TIME,
      FLAG("program"), OF_TYPE("moves", MOVES)}},
    {"hints",
     "SELECT *" OWN("hints") " ORDER BY rowid",
     {LABEL("maze"), STARS, FLAG("daily")}},
    {"editor",
     "SELECT *" OWN("sketches") " ORDER BY rowid",
     {WHEN("changed_at"), OF_TYPE("level", TEXT)}},
    {"shelf",
     "SELECT *" OWN("shelf") " ORDER BY rowid",
     {LABEL("title"), LABEL("maze"), LABEL("rules"), STARS, OF_TYPE("code", BOARD)}},
    {"published",
     "SELECT * FROM boards WHERE author = ?1 AND code != '' ORDER BY id",
     {LABEL("title"), LABEL("maze"), LABEL("rules"), OF_TYPE("code", BOARD)}},
    {"descent",
     "SELECT *" OWN("descents") " ORDER BY turn",
     {OF_TYPE("day", DAY), LABEL("title"), LABEL("seed"), RANGE("grade", 1, DESCENT_GRADES),
      TALLY("depth"), FIGURE("steps"), FIGURE("score"), RANGE("ending", ENDING_NONE, ENDING_WON),
      FLAG("program"), WHEN("left_at"), RANGE("turn", INT32_MIN, INT32_MAX),
      OF_TYPE("run", DESCENT)}},
    /* The result of a day's descent outlasts its run. */
    {"ranked",
     "SELECT *" OWN("daily_descents") " ORDER BY day",
     {OF_TYPE("day", DAY), RANGE("grade", 1, DESCENT_GRADES), TALLY("depth"), FIGURE("steps"),
      FIGURE("score"), FLAG("won")}},
    {"career",
     "SELECT *" OWN("delvers"),
     {RANGE("feats", 0, (1 << FEATS) - 1), RANGE("grade_won", 0, DESCENT_GRADES), TALLY("runs"),
      TALLY("wins"), FIGURE("best")}},
    {"rating",
     "SELECT *" OWN("ratings"),
     {RANGE("rating", -MAX_RATING, MAX_RATING), TALLY("races"), TALLY("wins")}},
    {"race",
     "SELECT token AS id, finished, title, winner, racers, place, card AS record"
     OWN("entries JOIN races ON race = races.id") " AND place AND bytes ORDER BY race",
     {RANGE("id", 0, INT64_MAX), WHEN("finished"), LABEL("title"), LABEL("winner"),
      RANGE("racers", 1, RACE_SLOTS), RANGE("place", 1, RACE_SLOTS), OF_TYPE("record", RACE)}},
};
/* clang-format on */
const size_t RECORD_KIND_COUNT = COUNT(RECORD_KINDS);

FieldList field_list(const RecordKind *kind, bool placeholders) {
    FieldList list = {""};
    for (const Field *field = kind->fields; field->name; field++)
        PRINT_MORE(list.text, "%s%s", *list.text ? ", " : "", placeholders ? "?" : field->name);
    return list;
}

bool transfer_create_tables(sqlite3 *database, Error *error) {
    char sql[sizeof(FieldList) + 64];
    for (const RecordKind *kind = RECORD_KINDS; kind < RECORD_KINDS + RECORD_KIND_COUNT; kind++) {
        PRINT(sql, "CREATE TEMP TABLE new_%s (%s)", kind->name, field_list(kind, false).text);
        if (!database_execute(database, sql, error)) return false;
    }
    return true;
}

bool transfer_drop_tables(sqlite3 *database, Error *error) {
    char sql[64];
    for (const RecordKind *kind = RECORD_KINDS; kind < RECORD_KINDS + RECORD_KIND_COUNT; kind++)
        if (!database_execute(database, PRINT(sql, "DROP TABLE new_%s", kind->name), error))
            return false;
    return true;
}
