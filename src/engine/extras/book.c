#include "engine/extras/book.h"

#include "engine/base/keys.h"

#include <string.h>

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
    const TraitTable *table = trait < TRAITS_A_TABLE ? book->library : &book->own;
    return table && trait >= 0 && trait % TRAITS_A_TABLE < table->count ? &table->traits[trait % TRAITS_A_TABLE] : NULL;
}

static Label trait_spelt(const TraitBook *book, const char *folded)
{
    for (Label label = MAX_TRAITS - 1; label >= 0; label--) {
        const DataTrait *trait = trait_at(book, label);
        if (trait && strcmp(trait->name, folded) == 0)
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
    names->set = 0;
    for (int32_t index = 0; index < names->count; index++) {
        Label trait = trait_named(book, names->words[index]);
        if (trait == NO_LABEL || trait >= MAX_TRAITS)
            return names->words[index];
        names->set |= trait_bit(trait);
    }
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
