#include <hetman/referee.h>

#include "api/request.h"
#include "formats/rulebook.h"
#include "referee/call.h"
#include "render/catalogue.h"

char *hm_referee_catalogue(void)
{
    return json_finish(catalogue_json());
}

char *hm_referee_call(const char *call, const char *request, size_t length, bool *refused)
{
    g_autoptr(Document) document = document_new();
    g_autoptr(GError) error = NULL;
    Node *tree = request_read(document, request, length, &error);
    if (refused)
        *refused = !tree;
    if (!tree)
        return request_refusal(error);
    /* A refusal quotes the start of a long value, which may end inside a character. */
    g_autofree char *reply = referee_call(call, tree, rulebook_book, refused);
    return g_utf8_make_valid(reply, -1);
}
