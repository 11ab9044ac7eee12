/* Draws the player, the other racers, the ghost and the hunters, as they stand or walk. */
#include "actor_sprites.h"
#include "canvas.h"
#include "piece_sprites.h"

/* From -1 to 1: how far the left leg is ahead. Each cell walked is two paces. */
static double leg_swing(const Actor *actor) {
    return actor->sliding ? 0 : sin(FULL_TURN * actor->stride);
}

static void draw_person(const Actor *actor, SpritePlace place, bool has_torch) {
    const bool sideways = actor->facing == EAST || actor->facing == WEST;
    const double swing = leg_swing(actor);
    place.mirrored = actor->facing == WEST;
    /* Someone who slides leans back. */
    if (actor->sliding && sideways) place.angle = place.mirrored ? 0.3 : -0.3;
    for (int side = -1; side <= 1; side += 2)
        sprite_draw(PERSON_LEG, sideways ? place_moved(place, side * (5 + 11 * swing), 0)
                                         : place_moved(place, side * 8, -5 * MAX(0, side * swing)));
    place = place_moved(place, 0, -3 * fabs(swing));
    for (int side = -1; side <= 1 && !sideways; side += 2)
        sprite_draw(PERSON_ARM, place_moved(place, side * 20, side * 4 * swing));
    sprite_draw(PERSON_BODY, place);
    if (sideways) sprite_draw(PERSON_ARM, place_moved(place, -9 * swing, 0));
    sprite_draw(sideways                 ? PERSON_SIDE
                : actor->facing == NORTH ? PERSON_BACK
                                         : PERSON_FRONT,
                place);
    if (has_torch) sprite_draw(TORCH, place);
}

static void draw_name_tag(const Actor *actor, SpritePlace place) {
    place = place_moved(place, 26, 22);
    sprite_draw(NAME_TAG, place);
    draw_letters(place, (char[]){actor->letter, '\0'}, 26, SHADOW);
}

static void draw_minotaur(const Actor *actor, SpritePlace place) {
    const double swing = leg_swing(actor);
    for (int side = -1; side <= 1; side += 2)
        sprite_draw(MINOTAUR_LEG, place_moved(place, side * 12, -6 * MAX(0, side * swing)));
    place = place_moved(place, 2 * swing, actor->resting ? 3 : 0);
    sprite_draw(MINOTAUR, place);
    sprite_draw(actor->resting ? MINOTAUR_RESTING : MINOTAUR_AWAKE, place);
}

static void draw_bull(const Actor *actor, SpritePlace place) {
    static const int legs[] = {-22, 4, -34, 16};
    place.mirrored = actor->facing == WEST;
    for (size_t i = 0; i < COUNT(legs); i++)
        sprite_draw(BULL_LEG, place_moved(place, legs[i] + (i < 2 ? 7 : -7) * leg_swing(actor), 0));
    sprite_draw(BULL, place);
}

/* A ring of colour on the floor, which shows on any material. */
static void draw_foot_ring(SpritePlace place) {
    static const SpritePart ring[] = {{5, TINT, "O0 36 40 13"}, {0}};
    draw_ground_shadow(place_moved(place, -2, -4), 40);
    if (place.style == DRAW_SCREEN) sprite_draw(ring, place);
}

/* On a map in first person the player is an arrow, since that shows the facing at any size. */
static void draw_facing_arrow(const Actor *actor, SpritePlace place) {
    place.angle = actor->facing * FULL_TURN / 4;
    sprite_draw(ARROW, place_scaled(place, 1.7));
}

void draw_actor_at(const Actor *actor, SpritePlace place, bool has_torch) {
    const bool is_hunter = actor->kind == ACTOR_MINOTAUR || actor->kind == ACTOR_BULL;
    const int colour = is_hunter                    ? COLOUR_DANGER
                       : actor->kind == ACTOR_RACER ? COLOUR_RACER + actor->colour
                                                    : COLOUR_PLAYER;
    place.tint = scene_colour((SceneColour)colour, DRAW_SCREEN);
    place = place_scaled(place_to_be_found(place), actor->size);
    if (actor->shows_facing) {
        draw_facing_arrow(actor, place);
        return;
    }
    if (is_hunter && !actor->resting) draw_foot_ring(place);
    else draw_ground_shadow(place, 26);
    switch ((ActorKind)actor->kind) {
    case ACTOR_PLAYER: draw_person(actor, place, has_torch); break;
    case ACTOR_RACER:
        draw_person(actor, place, false);
        draw_name_tag(actor, place);
        break;
    case ACTOR_GHOST: sprite_draw(GHOST, place_scaled(place, 0.85)); break;
    case ACTOR_MINOTAUR: draw_minotaur(actor, place); break;
    case ACTOR_BULL: draw_bull(actor, place); break;
    }
}

void draw_actors(const Canvas *canvas, bool below) {
    const Scene *scene = canvas->scene;
    for (const Actor *actor = scene->actors; actor < scene->actors + scene->actor_count; actor++) {
        if (actor->below != below || !reaches_clip(canvas, (Point){actor->x, actor->y})) continue;
        SpritePlace place = place_in_cell(canvas, actor->x, actor->y);
        /* On the screen they are taller than a cell, and their heads are in front of the wall. */
        if (canvas->screen)
            place = place_moved(place_scaled(place, actor->kind == ACTOR_MINOTAUR ? 1.25 : 1.08), 0,
                                actor->kind == ACTOR_MINOTAUR ? -8 : -4);
        draw_actor_at(actor, place, scene->foggy);
    }
}

void draw_actor_symbol(cairo_t *cr, const Actor *actor, DrawStyle style, double x, double y,
                       double size) {
    /* The minotaur's horns and axe reach beyond its square. */
    const SpritePlace place = {
        .cr = cr, .style = style, .middle = {x + size / 2, y + 0.54 * size}, .size = 0.82 * size};
    draw_actor_at(actor, place, false);
}
