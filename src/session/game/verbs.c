/* What may follow each verb. */
#include "session/game/parse.h"

#include "engine/battle/deployment.h"
#include "engine/wording/translate.h"

#include <string.h>

#define ABOUT_FACE "about face|about turn"
#define TOWARD "to|toward|towards|on"
#define BEFORE_TARGET "at|on|into|against|with"
#define MEASURES "inches|inch|in|cm"

bool nothing_follows(Reader *reader, Span rest)
{
    g_autofree char *text = span_text(rest);
    return rest.count == 0 || complain(reader, AT_ARGUMENTS, _("'%s' is not understood here."), text);
}

static bool has_field(Reader *reader)
{
    return reader->view.battle->ruleset->field || complain(reader, AT_MEANING, _("This game has no field."));
}

int count_numbers(Span span)
{
    int count = 0;
    while (count < span.count && (is_number(span.at + count) || (count > 0 && span.at[count].is_semicolon)))
        count++;
    return count;
}

/* "30,20" is two numbers, and so are "10,5; 20", "10,5 20,5" and "10.5,20". */
static bool read_coordinates(Span numbers, Point *point)
{
    Span x = numbers.count == 2 ? span_before(numbers, 1) : numbers;
    if (!take_decimal(&x, &point->x))
        return false;
    Span y = span_from(numbers, (int)(x.at - numbers.at));
    take_word(&y, "then");
    return take_decimal(&y, &point->y) && y.count == 0;
}

bool take_point(Reader *reader, Span *rest, Point *point)
{
    Span numbers = span_before(*rest, count_numbers(*rest));
    if (!has_field(reader))
        return false;
    if (numbers.count == 3 && numbers.at[1].may_be_fraction && numbers.at[2].may_be_fraction)
        return complain(reader, AT_MEANING,
                        _("This place can be read in two ways. Write it like 10,5; 20 or 10.5,20."));
    if (!read_coordinates(numbers, point))
        return complain(reader, AT_ARGUMENTS, _("A place is two numbers, such as 30,20."));
    *rest = span_from(*rest, numbers.count);
    return field_contains(&reader->view.battle->scenario->field, *point) ||
           complain(reader, AT_MEANING, _("That place is off the field."));
}

static bool find_place(Reader *reader, Span name, Point *place)
{
    const Battle *battle = reader->view.battle;
    int32_t units = battle->state->unit_count;
    int32_t found = 0;
    if (!find_name(reader, name, AMONG_PLACES, AT_ARGUMENTS, &found))
        return false;
    if (found < units && !is_on_field(&battle->units[found]))
        return complain(reader, AT_MEANING, _("%s is not on the field."), battle->units[found].name);
    *place = found < units ? battle->units[found].box.centre : battle->scenario->objectives[found - units].at;
    return true;
}

/* "left", "right by 45", "45 degrees right" or "about". */
static bool take_swing(Span *span, Angle *swing)
{
    Span rest = *span;
    Angle angle = 90;
    take_word(&rest, "by");
    bool measured = take_integer(&rest, &angle);
    take_word(&rest, "degrees");
    int32_t way = take_word(&rest, "left") ? -1 : take_word(&rest, "right") ? 1 : 0;
    if (way == 0) {
        *swing = 180;
        return take_word(span, ABOUT_FACE "|about|around");
    }
    if (!measured && rest.count > 1)
        take_word(&rest, "by");
    if (!measured)
        take_bearing(&rest, &angle);
    *swing = way * angle;
    *span = rest;
    return true;
}

/* A bearing, a side of the unit, or something to look at from `order->to`. */
static bool read_facing(Reader *reader, Span rest, Order *order)
{
    Angle now = reader->view.battle->units[order->unit].box.facing;
    Span after = rest;
    Point place = {0};
    order->turns = true;
    Angle swing = 0;
    bool swings = take_swing(&after, &swing);
    order->facing = angle_normal(now + swing);
    if ((swings || take_bearing(&after, &order->facing)) && after.count == 0)
        return true;
    if (!find_place(reader, rest, &place))
        return false;
    order->facing = bearing(order->to, place);
    return true;
}

/* Parts "... face north" into what comes before and the facing. */
static Span cut_facing(Span *rest)
{
    for (int index = 0; index < rest->count; index++) {
        Span facing = span_from(*rest, index);
        if (take_word(&facing, FACE) && facing.count > 0) {
            *rest = span_before(*rest, index);
            return facing;
        }
    }
    return (Span){0};
}

static bool take_length(Span *rest, Length *length)
{
    Span after = *rest;
    take_word(&after, "by");
    if (!take_decimal(&after, length))
        return false;
    take_word(&after, MEASURES);
    *rest = after;
    return true;
}

/* "north 6", "6 inches back", or nothing for a full move ahead. */
static bool read_stride(const Reader *reader, Span rest, Order *order)
{
    const Battle *battle = reader->view.battle;
    const Box *box = &battle->units[order->unit].box;
    Length length = battle->ruleset->field->pace_length(battle, order->unit, order->pace);
    Angle heading = box->facing;
    bool measured = take_length(&rest, &length);
    if (take_word(&rest, "back|backward|backwards"))
        heading = angle_normal(heading + 180);
    else if (!take_word(&rest, "forward|forwards|ahead"))
        take_compass(&rest, &heading);
    if (!measured)
        take_length(&rest, &length);
    Point to = point_along(box->centre, direction_of(heading), clamped(length, 0, MAX_FIELD_SIZE));
    order->to = nearest_on_field(&battle->scenario->field, to);
    return rest.count == 0 && length > 0;
}

typedef enum PairMeaning { PAIR_PLAIN, PAIR_PLACE, PAIR_UNCLEAR } PairMeaning;

/* What "2,5" is where no word says: a length, or the place x = 2, y = 5. The Russian "на" is both "by" and "to". */
static PairMeaning meaning_of_pair(const Reader *reader, Span rest, const Order *order)
{
    Span after_by = rest;
    if (take_word(&after_by, "by") != take_word(&rest, TOWARD) || rest.count != 2 || !rest.at[1].may_be_fraction ||
        rest.at[1].has_inch_mark)
        return PAIR_PLAIN;
    Length length = 0;
    Point place = {0};
    if (!read_coordinates(rest, &place) || !take_decimal(&(Span){rest.at, rest.count}, &length))
        return PAIR_PLACE;
    const Battle *battle = reader->view.battle;
    Length move = battle->ruleset->field->pace_length(battle, order->unit, order->pace);
    bool in_tenths = strlen(rest.at[1].plain) == 1 && place.y > 0;
    bool in_quarters = place.y == WHOLE(25) || place.y == WHOLE(75);
    if ((!in_tenths && !in_quarters) || length > 2 * move)
        return PAIR_PLACE;
    bool is_near = distance(battle->units[order->unit].box.centre, place) <= 2 * move;
    return in_tenths && length <= move && !is_near ? PAIR_PLAIN : PAIR_UNCLEAR;
}

static bool read_move(Reader *reader, Span rest, Directive *directive)
{
    Order *order = &directive->order;
    Span facing = cut_facing(&rest);
    order->pace = (Pace)directive->value;
    if (!has_field(reader))
        return false;
    PairMeaning meaning = meaning_of_pair(reader, rest, order);
    if (meaning == PAIR_UNCLEAR) {
        g_autofree char *pair = g_strjoin(",", rest.at[rest.count - 2].text, rest.at[rest.count - 1].text, NULL);
        return complain(reader, AT_MEANING, _("%s could be a length or a place. Write 'forward %s' or 'to %s'."), pair,
                        pair, pair);
    }
    bool read = meaning == PAIR_PLAIN && read_stride(reader, rest, order);
    take_word(&rest, TOWARD);
    if (!read && rest.count > 0 && count_numbers(rest) == rest.count)
        read = take_point(reader, &rest, &order->to);
    else if (!read)
        read = find_place(reader, rest, &order->to);
    return read && (facing.count == 0 || read_facing(reader, facing, order));
}

static bool read_turn(Reader *reader, Span rest, Directive *directive)
{
    Order *order = &directive->order;
    order->pace = PACE_MARCH;
    order->to = reader->view.battle->units[order->unit].box.centre;
    /* The Polish for "about" begins with the word for "to". */
    if (!take_swing(&(Span){rest.at, rest.count}, &(Angle){0}))
        take_word(&rest, "to face|to|toward|towards");
    return has_field(reader) && read_facing(reader, rest, order);
}

static bool read_deployment(Reader *reader, Span rest, Directive *directive)
{
    Order *order = &directive->order;
    Span facing = cut_facing(&rest);
    order->facing = facing_the_enemy(reader->view.side);
    take_word(&rest, "at|to|on");
    return take_point(reader, &rest, &order->to) && nothing_follows(reader, rest) &&
           (facing.count == 0 || read_facing(reader, facing, order));
}

static bool find_target(Reader *reader, Span name, Among among, Order *order)
{
    return name.count > 0 ? find_name(reader, name, among, AT_ARGUMENTS, &order->target)
                          : complain(reader, AT_ARGUMENTS, _("The order needs a target."));
}

static bool read_target(Reader *reader, Span rest, Directive *directive)
{
    Order *order = &directive->order;
    if (order->kind == ORDER_CAST && take_integer(&rest, &order->choice))
        order->choice--;
    if (order->kind == ORDER_CHARGE && !reader->view.battle->ruleset->field)
        order->kind = ORDER_CLASH;
    for (int index = 1; order->kind == ORDER_SHOOT && index < rest.count; index++) {
        Span tail = span_from(rest, index);
        if (take_word(&tail, "to the flank|to flank|flank") && tail.count == 0) {
            order->flank = true;
            rest = span_before(rest, index);
        }
    }
    if (rest.count > 1)
        take_word(&rest, BEFORE_TARGET);
    if (order->kind == ORDER_CHARGE || order->kind == ORDER_SHOOT)
        order->choice = take_word(&rest, "the rider of|rider of")   ? HALF_RIDER
                        : take_word(&rest, "the mount of|mount of") ? HALF_MOUNT
                                                                    : HALF_WEAKER;
    Among among = order->kind == ORDER_JOIN ? AMONG_OWN : order->kind == ORDER_CAST ? AMONG_ALL : AMONG_ENEMY;
    return find_target(reader, rest, among, order);
}

/* A standing order, which ends its clause. */
static bool read_as_reply(Reader *reader, Span rest, Directive *directive, PromptKind prompt, StandingReply reply)
{
    *directive = (Directive){STAND_REPLY, directive->order, reply, .prompt = prompt};
    return nothing_follows(reader, rest);
}

static bool read_when_charged(Reader *reader, Span rest, Directive *directive)
{
    StandingReply reply = take_word(&rest, "retreat|flee|evade") ? REPLY_YES
                          : take_word(&rest, "hold|stand")       ? REPLY_NO
                          : take_word(&rest, "ask")              ? REPLY_ASK
                                                                 : REPLY_USUAL;
    return reply != REPLY_USUAL
               ? read_as_reply(reader, rest, directive, PROMPT_CHARGED, reply)
               : complain(reader, AT_ARGUMENTS, _("When it is charged, a unit may hold, retreat or ask."));
}

static bool read_bare(Reader *reader, Span rest, Directive *directive)
{
    OrderKind kind = directive->order.kind;
    const Prompt *prompt = view_prompt(reader->view);
    if ((kind == ORDER_RETREAT || kind == ORDER_HOLD) && take_word(&rest, "when charged|if charged"))
        return read_as_reply(reader, rest, directive, PROMPT_CHARGED, kind == ORDER_RETREAT ? REPLY_YES : REPLY_NO);
    if (kind == ORDER_PURSUE && (!prompt || prompt->kind != PROMPT_PURSUIT)) {
        bool goes_on = prompt && directive->order.unit != EVERY_UNIT &&
                       pursuit_order(reader->view, directive->order.unit, &directive->order);
        if (!goes_on)
            return read_as_reply(reader, rest, directive, PROMPT_PURSUIT, REPLY_YES);
    }
    if (kind == ORDER_SEND_TO_REAR)
        take_word(&rest, "to the rear|to rear");
    return nothing_follows(reader, rest);
}

static bool read_ambush(Reader *reader, Span rest, Directive *directive)
{
    directive->kind = STAND_AMBUSH;
    directive->value = FAR_AWAY;
    take_word(&rest, "within|at");
    if (take_decimal(&rest, &directive->value) && directive->value <= 0)
        return complain(reader, AT_MEANING, _("An ambush needs a distance above 0."));
    take_word(&rest, MEASURES);
    return has_field(reader) && nothing_follows(reader, rest);
}

static bool read_standing_order(Reader *reader, Span rest, Directive *directive)
{
    StandingReply reply = (StandingReply)directive->value;
    if (take_word(&rest, "pursue|pursuit"))
        return read_as_reply(reader, rest, directive, PROMPT_PURSUIT, reply);
    if (take_word(&rest, "break through|breakthrough"))
        return read_as_reply(reader, rest, directive, PROMPT_BREAKTHROUGH, reply);
    if (take_word(&rest, "when charged|if charged|retreat"))
        return read_as_reply(reader, rest, directive, PROMPT_CHARGED, reply);
    if (reply != REPLY_NO || !take_word(&rest, "ambush"))
        return complain(reader, AT_ARGUMENTS, _("A standing order is to retreat, to pursue or to break through."));
    directive->kind = STAND_AMBUSH;
    directive->value = 0;
    return nothing_follows(reader, rest);
}

static const OrderVerb VERBS[] = {
    {"charge|charges|attack|attacks|clash", read_target, ORDER_CHARGE},
    {"march|marches|move|moves|advance|advances|go", read_move, ORDER_MOVE, PACE_MARCH},
    {"run|runs", read_move, ORDER_MOVE, PACE_RUN},
    {"face|faces|turn|turns|wheel", read_turn, ORDER_MOVE},
    {"left|right|" ABOUT_FACE, read_turn, ORDER_MOVE, .is_a_way = true},
    {"forward|back", read_move, ORDER_MOVE, PACE_MARCH, .is_a_way = true},
    {"shoot|shoots|fire|fires", read_target, ORDER_SHOOT},
    {"cast|casts", read_target, ORDER_CAST},
    {"join|joins|merge|merges", read_target, ORDER_JOIN},
    {"deploy|deploys", read_deployment, ORDER_DEPLOY},
    {"hold|holds|stand|stands|wait", read_bare, ORDER_HOLD},
    {"retreat|retreats|flee", read_bare, ORDER_RETREAT},
    {"pursue|pursues", read_bare, ORDER_PURSUE},
    {"hide|hides", read_bare, ORDER_HIDE},
    {"withdraw|withdraws|send|rear|to the rear", read_bare, ORDER_SEND_TO_REAR},
    {"rally|rallies|rest|rests|recover", read_bare, ORDER_RECOVER},
    {"when charged|if charged", read_when_charged, ORDER_HOLD},
    {"ambush", read_ambush, ORDER_HOLD},
    {"always", read_standing_order, ORDER_HOLD, REPLY_YES},
    {"usually", read_standing_order, ORDER_HOLD, REPLY_USUAL},
    {"never|do not|dont", read_standing_order, ORDER_HOLD, REPLY_NO},
    {"ask", read_standing_order, ORDER_HOLD, REPLY_ASK},
    {0},
};

/* The orders of games with no field. */

/* Takes all that comes between its verb and any target. False if its keyword or count is not there. */
static bool take_board_words(const BoardOrder *own, Span *rest, Order *order)
{
    order->kind = own->kind;
    order->choice = own->choice;
    if (own->before)
        take_word(rest, own->before);
    return (!own->keyword || take_word(rest, own->keyword)) &&
           (own->takes != TAKES_COUNT || (take_integer(rest, &order->choice) && order->choice > 0));
}

static bool read_board_argument(Reader *reader, const BoardOrder *own, Span rest, Order *order)
{
    /* What is the side's business may be carried by any of its units. */
    for_each_unit (id, reader->view.battle)
        if (own->for_side && order->unit == EVERY_UNIT && reader->view.battle->units[id].side == reader->view.side)
            order->unit = id;
    if (own->takes == TAKES_ENEMY || own->takes == TAKES_FRIEND) {
        if (rest.count > 1)
            take_word(&rest, BEFORE_TARGET);
        return find_target(reader, rest, own->takes == TAKES_FRIEND ? AMONG_OWN : AMONG_ENEMY, order);
    }
    if (own->after)
        take_word(&rest, own->after);
    return nothing_follows(reader, rest);
}

bool read_after_verb(Reader *reader, const OrderVerb *verb, Span rest, Directive *directive)
{
    if (verb->read)
        return verb->read(reader, rest, directive);
    if (verb->ruleset != reader->view.battle->ruleset)
        return complain(reader, AT_ARGUMENTS, _("That order is only for games of '%s'."), ruleset_name(verb->ruleset));
    const char *usage = NULL;
    for_each_board_order (own, verb->ruleset) {
        Span after = rest;
        if (g_strcmp0(own->verb, verb->words) != 0)
            continue;
        if (take_board_words(own, &after, &directive->order))
            return read_board_argument(reader, own, after, &directive->order);
        usage = usage ? usage : own->usage;
    }
    return complain(reader, AT_ARGUMENTS, "%s", translate(usage));
}

static bool take_board_verb(const Ruleset *ruleset, Span *span, OrderVerb *verb)
{
    for_each_board_order (own, ruleset) {
        if (own->verb && take_word(span, own->verb)) {
            *verb = (OrderVerb){own->verb, .kind = own->kind, .ruleset = ruleset};
            return true;
        }
    }
    return false;
}

/* Another game's verb is known too, so that its refusal can say whose it is. */
bool take_verb(const Ruleset *ruleset, Span *span, OrderVerb *verb)
{
    if (take_board_verb(ruleset, span, verb))
        return true;
    for (const OrderVerb *shared = VERBS; shared->words; shared++) {
        Span rest = *span;
        if (take_word(&rest, shared->words)) {
            *span = shared->is_a_way ? *span : rest;
            *verb = *shared;
            return true;
        }
    }
    for (int index = 0; ruleset_at(index); index++)
        if (take_board_verb(ruleset_at(index), span, verb))
            return true;
    return false;
}

static void add_usual_word(GPtrArray *words, const char *choices)
{
    char *english = g_strndup(choices, strcspn(choices, "|"));
    g_ptr_array_add(words, english);
    g_ptr_array_add(words, g_strdup(translate_in("order", english)));
}

GPtrArray *usual_verbs(const Ruleset *ruleset)
{
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    for (const OrderVerb *verb = VERBS; verb->words; verb++)
        if (!verb->is_a_way)
            add_usual_word(words, verb->words);
    for_each_board_order (own, ruleset)
        if (own->verb)
            add_usual_word(words, own->verb);
    return words;
}
