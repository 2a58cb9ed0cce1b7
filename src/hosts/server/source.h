/* The scenario that a request gives: {example} or {scenario}, with any house_rules and players. It is always read as
 * text, and so can name no file. */
#pragma once

#include "hosts/server/call.h"

#include <hetman/balance.h>

typedef struct GameSource {
    char *text, *name;
    GStrv house_rules;
    GStrv players; /* "1=cards" */
} GameSource;

#define SOURCE_FIELDS "example scenario house_rules players"
bool source_given(HttpCall *call, GameSource *source);
void source_clear(GameSource *source);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GameSource, source_clear)

/* With the scenario's own players. */
hm_scenario *source_load(const GameSource *source, hm_error **error);
/* With the request's, none of whom may be a person. */
hm_scenario *source_load_to_play(const GameSource *source, hm_error **error);
/* For a sweep. It borrows from the source. */
hm_subject source_subject(const GameSource *source);
