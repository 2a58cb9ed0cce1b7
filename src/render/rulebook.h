/* Rulebooks for reading: their settings, an index, one rule, or the whole as a page of the manual. */
#pragma once

#include "formats/json.h"
#include "formats/rulebook.h"

char *rulebooks_text(void);
json_t *rulebooks_json(void);

/* `settings` is the rulebook's struct, after any house rules. */
char *rulebook_text(const RulebookFile *book, const void *settings);
json_t *rulebook_json(const RulebookFile *book, const void *settings);
char *rulebook_markdown(const RulebookFile *book);

/* `rule` is an entry of book->rules. */
char *rule_text(const RulebookFile *book, const Node *rule, const void *settings);
json_t *rule_json(const Node *rule);

/* Whether a setting is the weights of the formula for prices, which nobody sets by hand. */
bool is_price_weights(const char *setting);
