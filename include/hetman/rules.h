/* The rulebooks that Hetman plays. */
#ifndef HETMAN_RULES_H
#define HETMAN_RULES_H

#include <hetman/common.h>

HM_BEGIN_DECLS

/* With `topic` NULL, lists the rulebooks. A rulebook's name gives its numbers and switches, after any `house_rules`
 * ("NAME=VALUE", ending with NULL), and an index of its rules. A rule's number, such as "F12", gives that rule. */
char *hm_rules_describe(const char *topic, const char *const *house_rules, hm_format format, hm_error **error);
/* A whole rulebook, as Markdown. */
char *hm_rules_manual(const char *rulebook, hm_error **error);

HM_END_DECLS

#endif
