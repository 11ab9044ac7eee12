/* A server's log of visits, of changes to accounts, and of what the organiser has done.
 *
 * It is a file that each process appends to, so that nobody waits for a lock. When it is full it
 * takes the place of the one before, which bounds the two together. Refused logins have such a pair
 * of files to themselves, because any stranger can cause them: they never push out a visit. So
 * do the organiser's actions, which no visitor can then push out. */
#ifndef MAZEPLAY_STORE_VISIT_LOG_H
#define MAZEPLAY_STORE_VISIT_LOG_H

#include <mazeplay/store/files.h>

enum { VISIT_LOG_FILE_BYTES = 512 << 10, REFUSAL_LOG_FILE_BYTES = 64 << 10 };

/* Adds one printable line, after the time in UTC. If that fails the line is lost. */
void visit_log_add(const char *data_folder, const char *format, ...) PRINTF_LIKE(2);
void visit_log_add_refusal(const char *data_folder, const char *format, ...) PRINTF_LIKE(2);
void visit_log_add_organiser(const char *data_folder, const char *format, ...) PRINTF_LIKE(2);
/* Prints the lines of all kinds, the oldest first. */
bool visit_log_print(const char *data_folder, FILE *out, Error *error);

#endif
