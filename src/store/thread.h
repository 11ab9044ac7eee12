#ifndef STORE_THREAD_H
#define STORE_THREAD_H

#include <pthread.h>

/* Starts a thread that gets no signals. Returns 0, or an errno value. */
int thread_start(pthread_t *thread, size_t stack_bytes, void *(*run)(void *), void *context);

#endif
