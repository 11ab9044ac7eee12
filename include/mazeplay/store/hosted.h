/* The limits of a server, as mazeplay-host(8) gives them. Those on connections are in
 * serve_limits.h. */
#ifndef MAZEPLAY_STORE_HOSTED_H
#define MAZEPLAY_STORE_HOSTED_H

/* The size of a game. A puzzle, or a maze with moving parts, needs most of the memory for its
 * planner and so may have fewer actions. */
enum { HOSTED_CELLS = 40000, HOSTED_SIDE = 500 };
enum { HOSTED_ACTIONS = 100000, HOSTED_DYNAMIC_ACTIONS = 20000 };
/* The size of a board in the editor. */
enum { HOSTED_EDITOR_CELLS = 2500 };
/* The budget for one deal, hint or animation. Together with the program, its window and its game,
 * these bytes keep a process under 32 MB. */
enum { HOSTED_WORK_SECONDS = 2, HOSTED_WORK_BYTES = 4 << 20 };

/* A connection. A client can claim any window size, and curses would allocate about 90 bytes for
 * each character. The command is long enough for the largest maze as a packed board. */
enum { HOSTED_ROWS = 80, HOSTED_COLUMNS = 250, HOSTED_COMMAND_BYTES = 16 << 10 };
enum { HOSTED_DEFAULT_IDLE_SECONDS = 900 };
/* Pictures. A client can claim any size of character, too. They are drawn at a lower resolution if
 * the window or one character would have more pixels than the first two limits, and a window of
 * more than the third gets text. */
enum { HOSTED_CANVAS_PIXELS = 1920 * 1080, HOSTED_CELL_PIXELS = 12 * 26 };
enum { HOSTED_WINDOW_PIXELS = 5120 * 2880 };

/* Resource limits that the system enforces, in case the limits above have a gap. The program and
 * its libraries add about 5.5 MB to the data. */
enum { HOSTED_DATA_BYTES = 25 << 20, HOSTED_PROCESSOR_SECONDS = 900, HOSTED_OPEN_FILES = 64 };

/* How much is kept for each player. The counts are macros so that they can be pasted into SQL. */
#define HOSTED_GAMES 50
/* The editor opens no new board beyond the first limit. Several connections at once can exceed
 * that, up to the second. */
#define HOSTED_EDITOR_BOARDS 10
#define HOSTED_MAX_EDITOR_BOARDS 20
#define HOSTED_SHELF_BOARDS 50
#define HOSTED_LATEST_MAZES 200
#define HOSTED_LONGEST_MAZES 100
#define HOSTED_DEPTHS 100
#define HOSTED_DAYS 3660
#define HOSTED_HINTED_MAZES 1000
#define HOSTED_DESCENTS 20 /* each of: unfinished, daily, best and latest */
enum { HOSTED_RUN_BYTES = 1 << 20, HOSTED_GUEST_RUN_BYTES = HOSTED_RUN_BYTES / 8 };
/* The writes that may wait for the database, in memory and in spool files. */
enum { HOSTED_QUEUE_BYTES = 1 << 20, HOSTED_SPOOL_BYTES = 1 << 20 };
/* The files of writes that the database has rejected, for all players together. */
enum { HOSTED_SET_ASIDE_BYTES = 4 << 20 };

/* Rooms. A log that is larger than HOSTED_STALE_LOG_BYTES is replaced between races, which leaves
 * enough of HOSTED_ROOM_BYTES for the longest possible race. */
enum { HOSTED_ROOMS = 512, HOSTED_QUOTA_MB_PER_ROOM = 8, HOSTED_DEAD_ROOM_MS = 120000 };
enum { HOSTED_ROOM_BYTES = 8 << 20, HOSTED_STALE_LOG_BYTES = 128 << 10 };
/* One key may be in this many rooms at once. No visitor may be in more than half of all rooms. */
enum { HOSTED_ROOMS_PER_KEY = 4 };
/* The rate at which a connection may add to logs by joining, changing settings, saying phrases and
 * getting ready. */
enum { HOSTED_CONTROL_BURST_BYTES = 24 << 10, HOSTED_CONTROL_BYTES_PER_SECOND = 200 };
/* Finished races; these limits also hold on a player's own machine. A race is kept while it is
 * among the latest of any of its players. */
enum { HOSTED_RACES = 2000, HOSTED_RACES_PER_PLAYER = 20, HOSTED_RACE_BYTES = 128 << 10 };

/* The whole server. */
enum { HOSTED_DEFAULT_QUOTA_MB = 1024 };
enum { HOSTED_NEW_PLAYERS_PER_HOUR = 600, HOSTED_NEW_PLAYERS_PER_ADDRESS = 120 };

#endif
