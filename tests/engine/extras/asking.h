/* Puts fantasy questions as the batch does, with facts and rules written in YAML's flow style. */
#pragma once

#include "formats/json.h"
#include "formats/yaml.h"
#include "support/testing.h"

#include <hetman/ask.h>

#include <string.h>

static inline const Node *yaml_of(Document *document, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    const Node *node = yaml_read(document, bytes, "test.yaml", NULL);
    assert_non_null(node);
    return node;
}

/* The answer's text, or the error's. With a `seed` of 0 nothing is rolled. */
static inline char *reply_to(const char *question, const char *facts, const char *traits, int seed)
{
    g_autoptr(Document) document = document_new();
    g_autofree char *text =
        g_strdup_printf("{ask: fantasy.%s, facts: {%s}, rules: {traits: {%s}}}", question, facts, traits);
    g_autoptr(json_t) request = json_of_node_as_text(yaml_of(document, text));
    if (seed)
        json_object_set_new(request, "seed", json_integer(seed));
    g_autofree char *line = json_dumps(request, 0);
    return hm_ask_json(line, strlen(line), NULL);
}

static inline json_t *answer_to(const char *question, const char *facts, const char *traits, int seed)
{
    g_autofree char *reply = reply_to(question, facts, traits, seed);
    assert_lacks(reply, "\"error\"");
    return parse_json(reply);
}

typedef struct Worked {
    const char *question, *facts, *traits, *figure;
    double expected;
    const char *reason; /* part of the explanation */
} Worked;

static inline void assert_worked(const Worked *cases, int count)
{
    for (const Worked *one = cases; one < cases + count; one++) {
        g_autofree char *reply = reply_to(one->question, one->facts, one->traits, 0);
        g_autoptr(json_t) answer = parse_json(reply);
        double found = json_number_value(json_at(answer, one->figure));
        if (json_at(answer, "error") || ABS(found - one->expected) > 1e-9)
            fail_msg("%s: %s is %.9f, not %.9f, in %s", one->facts, one->figure, found, one->expected, reply);
        if (one->reason)
            assert_contains(reply, one->reason);
    }
}

/* One round in which ten models strike at thirty that cannot strike back, so that losses are a plain product. */
#define BLOWS(unit, enemy) "melee", "rounds: 1, unit: {" unit "}, enemy: {models: 30, attacks: 0, " enemy "}"
#define STANDING_BLOWS(unit, enemy) \
    "melee", "rounds: 1, charged: false, unit: {" unit "}, enemy: {models: 30, attacks: 0, " enemy "}"
/* The same with the enemy as the charged striker. */
#define BLOWS_BACK(enemy) "melee", "rounds: 1, unit: {models: 30, attacks: 0}, enemy: {" enemy "}"
/* One volley at short range, from ten models. */
#define VOLLEY(unit, weapon, enemy) \
    "shoot", "distance: 5, unit: {weapon: {kind: other, " weapon "}, " unit "}, enemy: {" enemy "}"
#define SLAIN "values.enemy_losses"
#define KILLS "values.kills"
