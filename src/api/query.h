/* What stands behind the handle of a question. */
#pragma once

#include "api/bridge.h"
#include "report/answer_source.h"

#include <hetman/ask.h>

struct hm_query {
    Query query;
    Document *document;
    Node *facts, *rules;
    int32_t *faces;
    Source *source;
};
