/* All that a map shows. It is built from a view, so it holds only what its reader may know. */
#pragma once

#include "render/captions.h"
#include "render/image.h"

typedef struct Token {
    const char *name;
    int32_t side;
    Status status; /* only the steady and the fleeing stand on the field; the rest are listed beside it */
    Box box;
    Figure figure;
    int32_t models, mustered;
    bool shoots, commands, hidden, engaged;
    bool joined;       /* a character inside the regiment that has the same box */
    const char *state; /* a few words, such as "demoralised" or "arrives on turn 3", or NULL */
} Token;

typedef struct Marker {
    const char *name;
    Point at;
    Length radius;
    Decimal points;
    int32_t holder; /* a side, or -1 */
} Marker;

typedef struct Picture {
    const char *title, *subtitle;
    const char *side_names[2];
    const char *side_captions[2]; /* such as "640 points", or NULL */
    Field field;                  /* side 0 owns the edge y = 0, which is drawn at the bottom */
    bool night, centimetres;
    const Marker *objectives;
    int32_t objective_count;
    const Token *tokens;
    int32_t token_count;
} Picture;

/* The whole file. Its size is bounded, whatever the field and however many units stand on it. */
GBytes *picture_draw(const Picture *picture, ImageFormat format, GError **error);
