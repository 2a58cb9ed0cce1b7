/* Names may hold any word, so every way of cutting a clause into verb, unit and the rest is tried. */
#include "session/game/parse.h"

#include "engine/wording/translate.h"

/* The readings of one clause. */
typedef struct Readings {
    Directive first;
    bool found, differ;
} Readings;

static bool takes_every_unit(const OrderVerb *verb)
{
    return verb->kind == ORDER_HOLD || verb->kind == ORDER_RETREAT || verb->kind == ORDER_PURSUE;
}

static void try_reading(Reader *reader, const OrderVerb *verb, UnitId unit, Span rest, Readings *readings)
{
    Directive directive = {DO_ORDER, {verb->kind, unit, NO_UNIT}, verb->detail};
    bool read = (unit != EVERY_UNIT || takes_every_unit(verb)) && read_after_verb(reader, verb, rest, &directive);
    if (unit == EVERY_UNIT && verb->kind != ORDER_HOLD && directive.kind == DO_ORDER)
        read = complain(reader, AT_MEANING, _("Only 'hold' and standing orders can be given to all units at once."));
    if (!read)
        return;
    const Order *first = &readings->first.order;
    readings->differ |= readings->found && (first->unit != unit || first->target != directive.order.target ||
                                            first->kind != directive.order.kind);
    if (!readings->found)
        readings->first = directive;
    readings->found = true;
}

static void try_unit(Reader *reader, const OrderVerb *verb, Span name, Span rest, Readings *readings)
{
    UnitId unit = EVERY_UNIT;
    Span all = name;
    if ((take_word(&all, "all units|all|everyone") && all.count == 0) ||
        find_name(reader, name, AMONG_OWN, AT_UNIT, &unit))
        try_reading(reader, verb, unit, rest, readings);
}

static bool names_own_unit(Reader *reader, Span name)
{
    return find_name(reader, name, AMONG_OWN, -1, &(UnitId){0});
}

static bool complain_of_verb(Reader *reader, Span clause)
{
    int at = clause.count - 1;
    while (at > 0 && !clause.at[at].after_colon)
        at--;
    /* With no colon, the verb should follow whatever names a unit. */
    bool colon = at > 0;
    while (!colon && at < clause.count && names_own_unit(reader, span_before(clause, at + 1)))
        at++;
    if (at == clause.count)
        return complain(reader, AT_VERB, _("The line does not say what the unit is to do."));
    g_autoptr(GPtrArray) verbs = usual_verbs(reader->view.battle->ruleset);
    g_autoptr(GError) error = NULL;
    Nearest nearest = nearest_to(clause.at[at].text);
    for (guint index = 0; index < verbs->len; index++)
        nearest_offer(&nearest, verbs->pdata[index]);
    refuse_unknown(&error, NOWHERE, _("There is no order '%s'."), &nearest);
    return complain(reader, AT_VERB, "%s", error->message);
}

/* The 2 of "deploy Legion 2 30,8" is no part of a place. */
static bool cuts_a_name(Reader *reader, Span rest, int length)
{
    return count_numbers(span_from(rest, length)) > 2 && names_own_unit(reader, span_before(rest, length + 1));
}

/* `implied` is the unit of the clause before, or the one that the battle asks about. */
static bool parse_clause(Reader *reader, Span clause, UnitId implied, Directive *directive)
{
    const Ruleset *ruleset = reader->view.battle->ruleset;
    OrderVerb verb = {0};
    Readings readings = {0};
    bool settled = false;
    for (int index = clause.count - 1; index > 0 && !settled; index--) {
        Span rest = span_from(clause, index);
        Readings own = {0};
        if (take_verb(ruleset, &rest, &verb))
            try_unit(reader, &verb, span_before(clause, index), rest, clause.at[index].after_colon ? &own : &readings);
        settled = own.found;
        readings = settled ? own : readings;
    }
    Span rest = clause;
    bool verb_leads = !settled && take_verb(ruleset, &rest, &verb);
    if (verb_leads && (implied != NO_UNIT || (rest.count == 0 && verb.kind == ORDER_HOLD)))
        try_reading(reader, &verb, implied == NO_UNIT ? EVERY_UNIT : implied, rest, &readings);
    for (int length = 1; verb_leads && length <= rest.count && !(implied != NO_UNIT && readings.found); length++)
        if (!cuts_a_name(reader, rest, length))
            try_unit(reader, &verb, span_before(rest, length), span_from(rest, length), &readings);
    *directive = readings.first;
    if (readings.differ)
        return complain(reader, AT_MEANING, _("This can be read in two ways. Write the unit, a colon and the order."));
    if (verb_leads && rest.count == 0 && !readings.found)
        return complain(reader, AT_UNIT, _("The order does not say which unit it is for."));
    return readings.found || complain_of_verb(reader, clause);
}

/* The semicolon of "to 10,5; 20" does not end an order. */
static bool parts_a_place(Reader *reader, Span line, int index)
{
    if (index >= line.count || !line.at[index].is_semicolon || !is_number(line.at + index - 1))
        return false;
    Span next = span_from(line, index + 1);
    Span after = next;
    return take_decimal(&after, &(Decimal){0}) &&
           (after.count == 0 || is_word(after.at, "then|and") ||
            (take_word(&after, FACE) && !names_own_unit(reader, span_before(next, 1))));
}

static bool parse_clauses(Reader *reader, Span line, UnitId implied, int32_t number, GArray *directives)
{
    Directive directive;
    for (int end = 1; end <= line.count; end++) {
        Span next = span_from(line, end);
        bool joined = take_word(&next, "and then|then|and");
        Span turning = next;
        bool one_move =
            joined && next.at == line.at + end + 1 && is_word(line.at + end, "and") && take_word(&turning, "face");
        if ((end < line.count && !joined) || one_move || parts_a_place(reader, line, end) ||
            !parse_clause(reader, span_before(line, end), implied, &directive))
            continue;
        directive.line = number;
        g_array_append_val(directives, directive);
        reader->progress = 0;
        return next.count == 0 || parse_clauses(reader, next, directive.order.unit, number, directives);
    }
    return false;
}

/* What may follow "Turn 3" in the heading of a message. */
static bool is_signature(const Reader *reader, Span rest)
{
    take_word(&rest, "orders of|orders for|orders");
    return rest.count == 0 || names_side(reader->game, rest, reader->view.side);
}

static bool parse_formality(const Reader *reader, Span line, Directive *directive)
{
    Span rest = line;
    if (take_word(&rest, "turn|cycle") && take_integer(&rest, &directive->value) && is_signature(reader, rest))
        directive->kind = DO_NAME_TURN;
    else if (rest = line, take_word(&rest, "end turn|end cycle|end|pass") && rest.count == 0)
        directive->kind = DO_END_TURN;
    else
        return take_word(&line, "done|next") && line.count == 0;
    return true;
}

bool parse_line(Reader *reader, const char *text, int32_t line, GArray *directives)
{
    g_autoptr(GArray) words = words_of(text);
    const Prompt *prompt = view_prompt(reader->view);
    Directive directive = {DO_ORDER, {ORDER_DONE}, .line = line};
    reader->progress = 0;
    if (words->len > MAX_LINE_WORDS)
        return complain(reader, AT_MEANING, _("A line may have at most %d words."), MAX_LINE_WORDS);
    if (words->len == 0)
        return true;
    if (!parse_formality(reader, span_of(words), &directive))
        return parse_clauses(reader, span_of(words), prompt && !prompt_is_phase(prompt->kind) ? prompt->unit : NO_UNIT,
                             line, directives);
    g_array_append_val(directives, directive);
    return true;
}
