#include "engine/extras/book.h"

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

/* A unit records only which traits reach it, so all that a trait sends to one audience must travel alike. */
static bool has_one_radius(const DataTrait *trait)
{
    Length radii[] = {[AUDIENCE_FRIENDS] = 0, [AUDIENCE_ENEMIES] = 0};
    for (const Effect *effect = trait->effects; effect < trait->effects + trait->count; effect++) {
        Length *radius = &radii[effect->audience];
        if (effect->radius && *radius && effect->radius != *radius)
            return false;
        *radius = greater(*radius, effect->radius);
    }
    return true;
}

bool trait_verify(const TraitLanguage *language, const Node *node, const DataTrait *trait, Fault *fault)
{
    if (choice_index(language->built_in_names, trait_in_english(trait->name)) >= 0)
        return fault_refuse(fault, node, N_("A built-in trait has this name. Choose another."));
    if (strchr(trait->name, ',') || strcmp(trait->name, "none") == 0)
        return fault_refuse(fault, node, N_("A trait's name cannot hold a comma or be 'none'."));
    return has_one_radius(trait) ||
           fault_refuse(fault, node, N_("A trait has one radius for friends and one for enemies. Make two traits."));
}

const DataTrait *trait_at(const TraitBook *book, Label trait)
{
    const TraitList *list = trait < MAX_LISTED_TRAITS ? book->library : &book->own;
    return list && trait >= 0 && trait % MAX_LISTED_TRAITS < list->count ? &list->traits[trait % MAX_LISTED_TRAITS]
                                                                         : NULL;
}

static Label trait_spelt(const TraitBook *book, const char *folded)
{
    for (Label label = MAX_TRAITS - 1; label >= 0; label--) {
        const DataTrait *trait = trait_at(book, label);
        if (trait && trait->name[0] == folded[0] && strcmp(trait->name, folded) == 0)
            return label;
    }
    int32_t built_in = choice_index(book->language->built_in_names, folded);
    return built_in >= 0 ? LABEL_BUILT_IN + built_in : NO_LABEL;
}

Label trait_named(const TraitBook *book, const char *folded)
{
    Label trait = trait_spelt(book, folded);
    return trait != NO_LABEL ? trait : trait_spelt(book, trait_in_english(folded));
}

const char *traits_resolve(const TraitBook *book, TraitNames *names)
{
    names->set = names->auras = 0;
    for (int32_t index = 0; index < names->count; index++) {
        Label trait = trait_named(book, names->words[index]);
        if (trait == NO_LABEL || trait >= MAX_TRAITS)
            return names->words[index];
        names->set |= trait_bit(trait);
    }
    names->auras =
        traits_reaching(book, names->set, AUDIENCE_FRIENDS, 0) | traits_reaching(book, names->set, AUDIENCE_ENEMIES, 0);
    return NULL;
}

const char *trait_label(const TraitBook *book, Label label)
{
    if (label >= LABEL_REMINDER) {
        int32_t effect = label - LABEL_REMINDER;
        return trait_at(book, effect / MAX_EFFECTS)->effects[effect % MAX_EFFECTS].note;
    }
    if (label < MAX_TRAITS)
        return trait_at(book, label) ? trait_at(book, label)->name : "";
    for (int32_t index = 0; book->language->built_in_names[index]; index++)
        if (LABEL_BUILT_IN + index == label)
            return book->language->built_in_names[index];
    return "";
}

TraitSet traits_reaching(const TraitBook *book, TraitSet held, Audience audience, Length distance)
{
    TraitSet reaching = 0;
    for (; held; held &= held - 1) {
        Label label = __builtin_ctzll(held);
        const DataTrait *trait = trait_at(book, label);
        for (const Effect *effect = trait->effects; effect < trait->effects + trait->count; effect++)
            if (effect->radius > 0 && effect->radius >= distance && effect->audience == audience)
                reaching |= trait_bit(label);
    }
    return reaching;
}

int32_t trait_leaning(const TraitBook *book, Label trait)
{
    const DataTrait *data = trait_at(book, trait);
    int32_t leaning = 0;
    for (const Effect *effect = data->effects; effect < data->effects + data->count; effect++) {
        bool hinders = effect->modify < 0 || effect->forbid;
        bool on_enemy =
            (effect->roller == ROLLER_ENEMY) != (effect->radius > 0 && effect->audience == AUDIENCE_ENEMIES);
        if (effect->checks | effect->stats | effect->grants)
            leaning += hinders == on_enemy ? 1 : -1;
    }
    return leaning < 0 ? -1 : 1;
}

int32_t traits_headroom(const TraitBook *book, uint32_t stats)
{
    int32_t headroom = 0;
    for (Label label = 0; label < MAX_TRAITS; label++) {
        const DataTrait *trait = trait_at(book, label);
        for (int32_t index = 0; trait && index < trait->count; index++)
            if (trait->effects[index].stats & stats)
                headroom += greater(trait->effects[index].modify, 0) + trait->effects[index].raise_to;
    }
    return headroom;
}

const Rulebook extras_rulebook = {"extras", (const Key[]){{0}}, 1};
