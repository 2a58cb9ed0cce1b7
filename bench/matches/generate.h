/* Scenarios made from a seed: two armies of about equal worth, with ground and objectives where there is a field. */
#pragma once

#include <glib.h>

/* The scenario's text, or NULL if `rules` is not fantasy, medieval or pool. */
char *generate_scenario(const char *rules, guint32 seed);
