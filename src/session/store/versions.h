/* The versions of a document, on a shelf of a store. The last is whole, and each before it is what must be changed in
 * the next to have it back. Format 1 kept them all whole. All of these need a transaction. */
#pragma once

#include "session/store/store.h"

json_t *version_last(Store *store, const char *shelf, GError **error);
bool version_push(Store *store, const char *shelf, json_t *document, GError **error);
/* Drops the last, so that the one before it is the last. */
bool version_pop(Store *store, const char *shelf, GError **error);
