/* The referee for a real table, in JSON: what the browser's forms are built from, and the call that answers them.
 * web/src/referee/ has the shapes. Any thread may call these, and is answered in its own language. */
#ifndef HETMAN_REFEREE_H
#define HETMAN_REFEREE_H

#include <hetman/common.h>

HM_BEGIN_DECLS

/* Every question, list of keys and rulebook. */
char *hm_referee_catalogue(void);

/* `call` is "ask", which takes the request of hm_ask_json() and answers for a form. If it is refused the
 * reply is {"error"}, perhaps with "at" or "needs". `refused`, unless NULL, is set to whether it was. */
char *hm_referee_call(const char *call, const char *request, size_t length, bool *refused);

HM_END_DECLS

#endif
