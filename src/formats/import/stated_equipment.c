/* What the figures and text of a roster's weapon, armour or item state. */
#include "formats/import/roster.h"

#include "formats/import/importer.h"
#include "formats/import/words.h"

#include <string.h>

/* What a text may state. Each has its figure in one group. */
typedef enum EquipmentPattern {
    SAVE,
    SUIT,
    PIPS,
    WARD,
    SHOTS,
    STRONGER,
    QUICKER,
    ON_CHARGE,
    PATTERN_COUNT
} EquipmentPattern;

static const char *const PATTERNS[PATTERN_COUNT] = {
    [SAVE] =
        "(?|^([1-6])\\+|armou?r (?:value|save)[ :]{0,5}(?:of )?([1-6])\\+|([1-6])\\+ (?:armou?r |scaly skin )save)",
    [SUIT] = "\\b((?:light|heavy|full plate) armou?r)",
    [PIPS] = "(?|^[-+]([1-3])\\b|armou?r (?:value|save) by \\+?([1-3])|\\+([1-3]) (?:to )?armou?r)",
    /* A ward against only some attacks is no ward. */
    [WARD] = ("(?|([3-6])\\+ ?(?:ward|WS\\b)|(?:ward(?: save)?|aegis)(?: of | ?\\()([3-6])\\+)"
              "(?![^.]{0,20}\\b(?:against|vs|versus)\\b(?! any| all))(?![^.]{0,100}flaming)"),
    [SHOTS] =
        "(?|multi(?:ple)?[ -]?shots? ?[(:]? ?[x×]? ?(\\d?D?\\d)|(\\d?D?\\d) ?[x×]? ?(?:multi(?:ple)?[ -]?)?shots?)",
    [STRONGER] = "\\+ ?([1-4]) ?(?:S|Str|Strength)\\b",
    [QUICKER] = "(?|\\+ ?([1-3]) ?(?:A|Att|Attacks?)\\b|extra at+acks? \\(\\+?([1-3]))",
    [ON_CHARGE] = "\\b(charg)",
};

/* From its name, or else its first figure that has the phrase. NULL if none does. The caller frees it. */
static char *stated(const Node *profile, EquipmentPattern phrase)
{
    static GRegex *kept[PATTERN_COUNT];
    const GRegex *pattern = kept_pattern(&kept[phrase], PATTERNS[phrase]);
    char *found = first_group(pattern, entry_text(profile, "name"));
    for (const Node *figure = entry_list(profile, "figures")->first; figure && !found; figure = figure->next)
        found = first_group(pattern, figure->value.text);
    return found;
}

static int32_t stated_number(const Node *profile, EquipmentPattern phrase)
{
    g_autofree char *found = stated(profile, phrase);
    return whole_number(found);
}

static Node *new_entry(const UnitBuilder *builder, const Node *likeness)
{
    Place place = builder->unit->value.place;
    return likeness ? copy_to_place(builder->importer->document, likeness, place)
                    : document_node(builder->importer->document, NODE_MAP, place);
}

static bool put_if_accepted(const UnitBuilder *builder, Node *weapon, const char *key, const char *text)
{
    g_autofree char *path = g_strconcat("weapon.", key, NULL);
    bool accepted = text && *text && army_key_accepts(roster_ruleset(), path, text);
    if (accepted)
        put_text(builder->importer->document, weapon, key, text);
    return accepted;
}

/* Our figures for a war machine are not for a gun that each model carries, though it be called a cannon. */
static const Node *usual_weapon(const UnitBuilder *builder, const Meaning *named, const char *range)
{
    enum { SHORTEST_MACHINE = 30 };
    const Node *weapon = named->rule ? node_entry(named->rule, "weapon") : NULL;
    bool is_machine = builder->serves_machine || (!named->is_likeness && whole_number(range) >= SHORTEST_MACHINE);
    return weapon && (is_machine || strcmp(entry_text(weapon, "kind"), "machine") != 0) ? weapon : NULL;
}

Meaning stated_missile(const UnitBuilder *builder, const Node *profile)
{
    static GRegex *kept;
    Document *document = builder->importer->document;
    const char *written = figure_of(profile, "weapon.range");
    g_autofree char *range =
        first_group(kept_pattern(&kept, "^(?:[\\d\"” ]+[-–/] ?)?([1-9]\\d{0,2})(?![\\dD])"), written);
    if (!is_of_type(profile, "weapon") || !range)
        return (Meaning){0};
    Meaning named = mapping_nearest(builder->importer->mapping, entry_text(profile, "name"));
    const Node *usual = usual_weapon(builder, &named, range);
    Node *rule = new_entry(builder, NULL);
    Node *weapon = new_entry(builder, usual);
    document_put(document, rule, "weapon", weapon);
    if (!usual)
        put_text(document, weapon, "kind", "other");
    put_text(document, weapon, "range", range);

    const char *strength = figure_of(profile, "strength");
    bool exact = put_if_accepted(builder, weapon, "strength",
                                 our_value("strength", strength) ? entry_text(builder->unit, "strength") : strength);
    if (!exact && rating_estimate(strength) > 0)
        put_decimal(document, weapon, "strength", WHOLE(lesser(rating_estimate(strength), 10)));
    g_autofree char *shots = stated(profile, SHOTS);
    if (!put_if_accepted(builder, weapon, "shots", shots) && strcmp(figure_of(profile, "shots"), "1") != 0)
        put_if_accepted(builder, weapon, "shots", figure_of(profile, "shots"));
    exact &= read_decimal(written, &(int64_t){0}) && strlen(figure_of(profile, "special_rules")) <= 1 &&
             whole_number(figure_of(profile, "piercing")) == 0 && !(usual && node_entry(named.rule, "rough"));
    return (Meaning){rule, .is_likeness = !exact, .is_stated = true};
}

static void read_blade(const UnitBuilder *builder, const Node *profile, Node *rule)
{
    enum { MAGIC_FIRST = 8, ORDINARY_STRENGTH = 3 };
    Document *document = builder->importer->document;
    const char *plus = strchr(figure_of(profile, "strength"), '+');
    int32_t strength = plus ? clamped(whole_number(plus + 1), 0, 4) : stated_number(profile, STRONGER);
    g_autofree char *on_charge = stated(profile, ON_CHARGE);
    if (strength > 0 && on_charge)
        put_member(document, rule, "blows", strength > 1 ? "lance" : "fierce_charge");
    else if (strength > 0)
        put_decimal(document, put_branch(document, rule, "adds", NODE_MAP), "strength", WHOLE(strength));
    if (stated_number(profile, QUICKER) > 0 && !on_charge)
        put_decimal(document, put_branch(document, rule, "adds", NODE_MAP), "attacks",
                    WHOLE(stated_number(profile, QUICKER)));
    /* Here strength above 3 pierces armour by itself. */
    int32_t pierced = strength + greater(whole_number(entry_text(builder->striker, "strength")) - ORDINARY_STRENGTH, 0);
    if (magnitude(whole_number(figure_of(profile, "piercing"))) > pierced)
        put_member(document, rule, "blows", "armour_piercing");
    g_auto(GStrv) names = list_items(figure_of(profile, "special_rules"));
    for (char **name = names; *name; name++) {
        const Node *known = mapping_known(builder->importer->mapping, *name).rule;
        for (const Node *trait = known ? entry_list(known, "blows")->first : NULL; trait; trait = trait->next)
            put_member(document, rule, "blows", trait->value.folded);
    }
    if (node_entry(profile, "magic"))
        put_member(document, rule, "blows", "magical");
    if (rule->first)
        put_decimal(document, rule, "wielded", WHOLE(MAGIC_FIRST));
}

static Node *read_armour(const UnitBuilder *builder, const Node *profile)
{
    g_autofree char *suit = stated(profile, SUIT);
    int32_t save = stated_number(profile, SAVE);
    int32_t pips = stated_number(profile, PIPS);
    Node *rule = new_entry(builder, suit ? mapping_known(builder->importer->mapping, suit).rule : NULL);
    if (save > 0)
        put_decimal(builder->importer->document, rule, "save", WHOLE(save));
    else if (pips > 0)
        put_decimal(builder->importer->document, rule, "hide", WHOLE(pips));
    return rule;
}

Meaning stated_equipment(const UnitBuilder *builder, const Node *profile)
{
    bool is_weapon = is_of_type(profile, "weapon");
    if (!is_weapon && !is_of_type(profile, "armour"))
        return (Meaning){0};
    Meaning likeness = mapping_nearest(builder->importer->mapping, entry_text(profile, "name"));
    if (likeness.rule && !node_entry(likeness.rule, "wizard"))
        return likeness;
    Node *rule = is_weapon ? new_entry(builder, NULL) : read_armour(builder, profile);
    if (is_weapon)
        read_blade(builder, profile, rule);
    return (Meaning){rule->first ? rule : NULL, .is_likeness = true};
}

Meaning stated_ward(const UnitBuilder *builder, const Node *profile)
{
    int32_t ward = is_of_type(profile, "spell") ? 0 : stated_number(profile, WARD);
    Node *rule = ward > 0 ? new_entry(builder, NULL) : NULL;
    if (rule)
        put_decimal(builder->importer->document, rule, "ward", WHOLE(ward));
    return (Meaning){rule, .is_likeness = true};
}
