#include "api/request.h"

#include "engine/wording/translate.h"

Node *request_read(Document *document, const char *request, size_t length, GError **error)
{
    enum { MAX_REQUEST_MIB = 1 };
    if (length > (size_t)MAX_REQUEST_MIB << 20) {
        refuse_at(error, NOWHERE, _("A request is longer than %d MiB, which is the limit."), MAX_REQUEST_MIB);
        return NULL;
    }
    if (!json_fits(request, length, MAX_JSON_VALUES, NOWHERE, error))
        return NULL;
    json_error_t syntax;
    json_t *json = json_loadb(request, length, JSON_REJECT_DUPLICATES, &syntax);
    if (!json) {
        refuse_at(error, NOWHERE, _("This is not valid JSON: %s, at column %d."), syntax.text, syntax.column);
        return NULL;
    }
    Node *tree = json_to_node(document, json);
    json_decref(json);
    return tree;
}

char *request_refusal(const GError *error)
{
    return json_finish(json_pack("{ss}", "error", error->message));
}
