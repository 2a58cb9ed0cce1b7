#include "formats/house_rules.h"

#include "formats/rulebook.h"

json_t *house_rules_json(const Scenario *scenario)
{
    json_t *rules = json_object();
    for (int index = 0; index < MAX_RULEBOOKS && scenario->ruleset->rulebooks[index]; index++)
        json_add_record(rules, scenario->ruleset->rulebooks[index]->keys, scenario->rules[index]);
    return rules;
}

void drop_usual_rules(json_t *saved, const Ruleset *ruleset)
{
    json_t *usual = json_object();
    for (int index = 0; index < MAX_RULEBOOKS && ruleset->rulebooks[index]; index++)
        json_add_record(usual, ruleset->rulebooks[index]->keys, rulebook_file(ruleset->rulebooks[index])->defaults);
    json_changes(usual, json_object_get(saved, "house_rules"));
}
