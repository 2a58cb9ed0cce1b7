#include "engine/extras/effect.h"

#include "engine/base/bind.h"

#include <string.h>

const char *const VERB_NAMES[] = {"modify", "reroll", "waive", "forbid", "sixes_skip", "raise_to", NULL};
const char *const ROLLER_NAMES[] = {"bearer", "enemy", NULL};
const char *const AUDIENCE_NAMES[] = {"friends", "enemies", NULL};

static bool read_flag(const char *folded, int32_t *value)
{
    return scalar_read(&(Spelling){folded, folded}, &(Key){"flag", KEY_FLAG}, value);
}

static void write_flag(int32_t value, char text[WORD_SIZE])
{
    const char *word = value ? "true" : "false";
    memcpy(text, word, strlen(word) + 1);
}

static bool read_flag_fact(const char *folded, int32_t *value)
{
    bool read = read_flag(folded, value);
    *value = *value ? FACT_TRUE : FACT_FALSE;
    return read;
}

static void write_flag_fact(int32_t value, char text[WORD_SIZE])
{
    write_flag(value == FACT_TRUE, text);
}

static bool read_reroll(const char *folded, int32_t *value)
{
    return read_flag(strcmp(folded, "failures") == 0 ? "true" : folded, value);
}

const Codec FLAG_FACT_CODEC = {N_("true or false"), read_flag_fact, write_flag_fact};
const Codec REROLL_CODEC = {N_("true, false or failures"), read_reroll, write_flag};

static uint32_t verbs_of(const Effect *effect)
{
    const bool used[] = {effect->modify, effect->reroll,     effect->waive,
                         effect->forbid, effect->sixes_skip, effect->raise_to};
    uint32_t verbs = 0;
    for (int verb = 0; verb < COUNT_OF(used); verb++)
        verbs |= used[verb] ? BIT(verb) : 0;
    return verbs;
}

/* What every one of the effect's checks and stats offers. */
static TraitTopic common_topic(const TraitLanguage *language, const Effect *effect)
{
    TraitTopic common = {UINT32_MAX, UINT32_MAX};
    const TraitTopic *topics = effect->checks ? language->checks : language->stats;
    for (uint32_t left = effect->checks | effect->stats; left; left &= left - 1) {
        common.verbs &= topics[__builtin_ctz(left)].verbs;
        common.facts &= topics[__builtin_ctz(left)].facts;
    }
    return common;
}

static bool verify_verb(TraitTopic topic, const Node *node, const Effect *effect, Fault *fault)
{
    uint32_t verbs = verbs_of(effect);
    if (verbs & topic.verbs && (verbs & (verbs - 1)) == 0)
        return true;
    fault_refuse(fault, node, N_("An effect does exactly one thing that its check or stat allows."));
    for (int verb = 0, listed = 0; VERB_NAMES[verb]; verb++)
        if (topic.verbs & BIT(verb))
            fault->choices[listed++] = VERB_NAMES[verb];
    return false;
}

static bool verify_facts(const Key *facts, TraitTopic topic, const Node *node, const Effect *effect, Fault *fault)
{
    for (int fact = 0; facts[fact].name; fact++) {
        if (topic.facts & BIT(fact) || !key_has_value(&facts[fact], &effect->when))
            continue;
        const Node *when = node_entry(node, "when");
        const Node *entry = node_entry(when, facts[fact].name);
        fault_refuse(fault, entry ? entry : when, N_("That check or stat does not offer this fact."));
        for (int offered = 0, listed = 0; facts[offered].name; offered++)
            if (topic.facts & BIT(offered))
                fault->choices[listed++] = facts[offered].name;
        return false;
    }
    return true;
}

bool effect_verify(const TraitLanguage *language, const Node *node, const Effect *effect, Fault *fault)
{
    int topics = (effect->checks != 0) + (effect->stats != 0) + (effect->grants != 0);
    if (topics > 1 || (topics == 0 && !effect->note[0]))
        return fault_refuse(fault, node,
                            N_("An effect has one of 'check', 'stat' or 'grants', or else only a 'note'."));
    if (effect->audience == AUDIENCE_ENEMIES && effect->radius == 0)
        return fault_refuse(fault, node, N_("An effect on enemies nearby needs a 'radius'."));
    if (effect->roller == ROLLER_ENEMY && !effect->checks)
        return fault_refuse(fault, node, N_("'rolled_by' goes only with a 'check'."));
    if (!effect->checks && !effect->stats)
        return (!verbs_of(effect) && !effect->conditional) ||
               fault_refuse(fault, node, N_("A grant or a note has no condition, and alters no roll."));

    TraitTopic topic = common_topic(language, effect);
    if (effect->roller == ROLLER_ENEMY && !(topic.facts & BIT(FACT_ENEMY_HAS)))
        return fault_refuse(fault, node, N_("That check is not rolled against anyone, so it has no 'rolled_by'."));
    return verify_verb(topic, node, effect, fault) && verify_facts(language->facts, topic, node, effect, fault);
}
