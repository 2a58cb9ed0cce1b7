/* What stands behind the handle of a question. */
#pragma once

#include "api/bridge.h"
#include "render/answer_source.h"

#include <hetman/ask.h>

struct hm_query {
    Query query;
    Document *document;
    Node *facts, *rules;
    int32_t *faces;
    Source *source;
};

/* The query as it is to be answered, with the units that it names written out in `document`. */
bool query_fill(const hm_query *query, Document *document, Query *filled, hm_error **error);
