/* For the functions that take JSON and give JSON. */
#pragma once

#include "formats/json.h"

Node *request_read(Document *document, const char *request, size_t length, GError **error);
/* {"error"} */
char *request_refusal(const GError *error);
