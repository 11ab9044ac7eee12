/* The queue of keys. */
#include "key_parser.h"

#include <stdlib.h>

/* How long a lone Escape waits for the rest of a sequence. */
enum { LOCAL_WAIT_MS = 50, REMOTE_WAIT_MS = 150 };

Keyboard *keyboard_new(bool remote, Error *error) {
    Keyboard *keyboard = allocate(1, sizeof *keyboard, error);
    if (!keyboard) return NULL;
    keyboard->escape_wait_ms = remote ? REMOTE_WAIT_MS : LOCAL_WAIT_MS;
    if (key_decoder_init(&keyboard->decoder, error)) return keyboard;
    keyboard_free(keyboard);
    return NULL;
}

void keyboard_free(Keyboard *keyboard) {
    if (keyboard) key_decoder_free(&keyboard->decoder);
    free(keyboard);
}

void keyboard_push(Keyboard *keyboard, Input input) {
    input.pasted = keyboard->pasting;
    if (keyboard->count + 1 < QUEUE_SIZE)
        keyboard->queue[(keyboard->head + keyboard->count++) % QUEUE_SIZE] = input;
}

size_t keyboard_space(const Keyboard *keyboard) {
    return keyboard->count + KEYBOARD_CHUNK + MAX_PENDING + 2 < QUEUE_SIZE ? KEYBOARD_CHUNK : 0;
}

bool keyboard_has_input(const Keyboard *keyboard) {
    return keyboard->count;
}

const Replies *keyboard_replies(const Keyboard *keyboard) {
    return &keyboard->replies;
}

void keyboard_expect_replies(Keyboard *keyboard, int64_t until) {
    keyboard->replies_until = until;
}

bool keyboard_take(Keyboard *keyboard, Input *input) {
    if (!keyboard->count) return false;
    *input = keyboard->queue[keyboard->head];
    keyboard->head = (keyboard->head + 1) % QUEUE_SIZE;
    keyboard->count--;
    return true;
}

void keyboard_put_back(Keyboard *keyboard, Input input) {
    keyboard->head = (keyboard->head + QUEUE_SIZE - 1) % QUEUE_SIZE;
    keyboard->queue[keyboard->head] = input;
    keyboard->count++;
}

bool keyboard_extract(Keyboard *keyboard, int key) {
    for (size_t i = 0; i < keyboard->count; i++) {
        Input *input = &keyboard->queue[(keyboard->head + i) % QUEUE_SIZE];
        if (key_alias(input->key) != key || input->pasted) continue;
        input->key = 0;
        return true;
    }
    return false;
}
