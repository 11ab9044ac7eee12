#include "thread.h"

#include <signal.h>

int thread_start(pthread_t *thread, size_t stack_bytes, void *(*run)(void *), void *context) {
    sigset_t all, before;
    pthread_attr_t attributes;
    int cause = pthread_attr_init(&attributes);
    if (cause) return cause;
    cause = pthread_attr_setstacksize(&attributes, stack_bytes);
    /* The new thread inherits this mask. Signals must go to the thread that has the terminal. */
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    if (!cause) cause = pthread_create(thread, &attributes, run, context);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return cause;
}
