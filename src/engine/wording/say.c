#include "engine/wording/say.h"

#include "engine/battle/unit.h"
#include "engine/extras/book.h"
#include "engine/wording/translate.h"

#include <stdlib.h>
#include <string.h>

/* A name cannot be declined, so a language with cases puts a noun before it to take them. */

/* TRANSLATORS: the forms of a noun, each after the name of its case. See "Names" in po/README.md. */
static const char *const NOUNS[] = {[NOUN_UNIT] = NC_("stand-in name", "Unit"),
                                    [NOUN_CHARACTER] = NC_("stand-in name", "Character"),
                                    [NOUN_MONSTER] = NC_("stand-in name", "Monster")};

const char *noun_word(Noun noun)
{
    return NOUNS[noun];
}

/* What follows "gen=" in "nom=отряд|gen=отряда", or NULL. `wanted` is the rest of a placeholder, as in "gen}". */
static const char *find_form(const char *forms, const char *wanted)
{
    size_t length = strcspn(wanted, "}");
    for (; *forms; forms += strspn(forms, "|")) {
        if (strncmp(forms, wanted, length) == 0 && forms[length] == '=')
            return forms + length + 1;
        forms += strcspn(forms, "|");
    }
    return NULL;
}

/* `style` is the rest of its placeholder: "}" for the bare name, or ":gen}" for its noun too, in that case. */
static void say_unit(FILE *out, const Voice *voice, UnitId unit, const char *style)
{
    Calling calling = voice->calling_of ? voice->calling_of(voice->context, unit) : (Calling){NOUNS[NOUN_UNIT]};
    const char *name = voice->name_of(voice->context, NAMED_UNIT, unit);
    const char *wanted = *style == ':' ? style + 1 : calling.nameless ? "Nom" : NULL;
    const char *form = wanted ? find_form(translate_in("stand-in name", calling.noun), wanted) : NULL;
    if (!form) {
        fputs(name, out);
        return;
    }
    fwrite(form, 1, strcspn(form, "|"), out);
    if (!calling.nameless)
        fprintf(out, translate_in("name after its noun", " '%s'"), name);
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Hetman's own traits and reminders are in the catalogue. The user's are not, and stay as they are. */
static void say_label(FILE *out, const Voice *voice, UnitId unit, Label label)
{
    const char *text = voice->label_of(voice->context, unit, label);
    if (label < TRAIT_LABELS)
        write_name(out, text);
    else
        fputs(label >= LABEL_REMINDER ? translate(text) : text, out);
}

static void suggest_trait(FILE *out, const Voice *voice, UnitId unit)
{
    Nearest nearest = nearest_to(voice->label_of(voice->context, unit, LABEL_STRANGER));
    for (Label label = 0; label < TRAIT_LABELS; label++) {
        const char *name = voice->label_of(voice->context, unit, label);
        if (!*name)
            continue;
        nearest_offer(&nearest, name);
        nearest_offer(&nearest, translate_name(name));
    }
    nearest_suggest(out, &nearest);
}

/* `forms` is the rest of "{1|рана|раны|ран}". */
static void say_inflection(FILE *out, int32_t count, const char *forms)
{
    for (uint32_t form = plural_form(count); form > 0 && *forms == '|'; form--)
        forms += 1 + strcspn(forms + 1, "|}");
    if (*forms == '|')
        fwrite(forms + 1, 1, strcspn(forms + 1, "|}"), out);
}

static void say_value(FILE *out, const Voice *voice, Note note, int32_t value, const char *style)
{
    char text[WORD_SIZE];
    if (*style == '|') {
        say_inflection(out, value, style);
    } else if (starts_with(style, ":length")) {
        /* Nobody at a table measures finer than a tenth. */
        int32_t tenths = (value + ONE / 20) / (ONE / 10) * (ONE / 10);
        fputs(length_numeral(value % (ONE / 4) == 0 ? value : tenths, voice->centimetres).text, out);
    } else if (starts_with(style, ":decimal")) {
        fputs(decimal_numeral(value).text, out);
    } else if (starts_with(style, ":fraction")) {
        fputs(numeral("%+g", (double)value / ONE).text, out);
    } else if (starts_with(style, ":card")) {
        card_write_symbols(value, text);
        fputs(card_is_joker(value) ? _("a joker") : text, out);
    } else if (starts_with(style, ":terrain")) {
        write_name(out, TERRAIN_NAMES[value]);
    } else if (starts_with(style, ":side")) {
        fputs(voice->name_of(voice->context, NAMED_SIDE, value), out);
    } else if (starts_with(style, ":wing")) {
        fputs(voice->name_of(voice->context, NAMED_WING, value), out);
    } else if (starts_with(style, ":name")) {
        fputs(voice->name_of(voice->context, NAMED_BY_RULESET, value), out);
    } else if (starts_with(style, ":area")) {
        fputs(voice->name_of(voice->context, NAMED_AREA, value), out);
    } else if (starts_with(style, ":objective")) {
        fputs(voice->name_of(voice->context, NAMED_OBJECTIVE, value), out);
    } else if (starts_with(style, ":note") && value == LABEL_SUGGESTION) {
        suggest_trait(out, voice, note.unit);
    } else if (starts_with(style, ":note") && is_label(value)) {
        say_label(out, voice, note.unit, value);
    } else if (starts_with(style, ":note")) {
        note.id = value;
        say_note(out, voice, note);
    } else {
        fprintf(out, starts_with(style, ":signed") ? "%+d" : "%d", value);
    }
}

static void say_template(FILE *out, const Voice *voice, Note note, const char *text, const char *end)
{
    while (text < end) {
        const char *open = memchr(text, '{', (size_t)(end - text));
        fwrite(text, 1, (size_t)((open ? open : end) - text), out);
        const char *close = open ? strchr(open, '}') : NULL;
        if (!close)
            return;
        if (open[1] >= '0' && open[1] < '0' + NOTE_VALUES)
            say_value(out, voice, note, note.values[open[1] - '0'], open + 2);
        else
            say_unit(out, voice, starts_with(open, "{unit") ? note.unit : note.other, open + strcspn(open, ":}"));
        text = close + 1;
    }
}

static const char *template_of(const Voice *voice, Note note)
{
    const Phrase *phrase = voice->turns_are_cycles ? phrase_in_cycles(note.id) : phrase_of(note.id);
    return phrase->plural ? translate_count(phrase->text, phrase->plural, note.values[0]) : translate(phrase->text);
}

void say_text(FILE *out, const Voice *voice, const char *text, Note note)
{
    say_template(out, voice, note, text, text + strlen(text));
}

void say_note(FILE *out, const Voice *voice, Note note)
{
    say_text(out, voice, template_of(voice, note), note);
}

void say_cited(FILE *out, const Voice *voice, Note note)
{
    const char *text = template_of(voice, note);
    const char *end = text + strlen(text);
    const char *stop = end[-1] == '.' ? end - 1 : end;
    char rule[RULE_NUMBER_SIZE];
    say_template(out, voice, note, text, stop);
    if (*note_rule(note.id, rule))
        fprintf(out, " (%s)", rule);
    fputs(stop, out);
}

/* A check, with its terms and its dice. */

void say_term(FILE *out, const Voice *voice, Note subject, Term term, bool cite)
{
    if (term.amount != 0)
        fprintf(out, "%+d ", term.amount);
    Note note = NOTE(term.note, subject.unit, subject.other, term.values[0], term.values[1]);
    (cite ? say_cited : say_note)(out, voice, note);
}

static bool same_rule(NoteId one, NoteId other)
{
    char first[RULE_NUMBER_SIZE];
    char second[RULE_NUMBER_SIZE];
    return strcmp(note_rule(one, first), note_rule(other, second)) == 0;
}

int32_t listed_count(const Check *check)
{
    return check->term_count + (check->reroll != NO_NOTE);
}

Term listed_term(const Check *check, int32_t index)
{
    return index < check->term_count ? check->terms[index]
                                     : (Term){.note = check->reroll, .values = {check->reroll_label}};
}

static void say_dice(FILE *out, Dice dice)
{
    if (dice.count == 1)
        fprintf(out, _("D%d"), dice.sides);
    else
        fprintf(out, _("%dD%d"), dice.count, dice.sides);
}

Decimal term_fraction(Term term)
{
    return strstr(phrase_of(term.note)->text, "{0:fraction}") ? term.values[0] : 0;
}

Decimal check_fraction(const Check *check)
{
    Decimal fraction = 0;
    for (const Term *term = check->terms; term < check->terms + check->term_count; term++)
        fraction += term_fraction(*term);
    return fraction;
}

static void say_need(FILE *out, const Check *check)
{
    int32_t target = check_target(check);
    int32_t sides = check->dice.sides;
    if (check->form == CHECK_TOTAL && check->dice.count == 0) {
        fprintf(out, _("Total %d"), check->modifier);
        return;
    }
    if (check->form == CHECK_TOTAL) {
        say_dice(out, check->dice);
        double added = check->modifier + (double)check_fraction(check) / ONE;
        if (added != 0)
            fputs(numeral("%+g", added).text, out);
        return;
    }
    if (check_is_hopeless(check)) {
        fputs(_("No roll can succeed"), out);
        return;
    }
    if (check->override == ALWAYS_SUCCEEDS) {
        fputs(_("No roll is needed"), out);
        return;
    }
    if (check->form == CHECK_REACH)
        fprintf(out, _("Needs %d or more on %dD%d"), target, check->dice.count, sides);
    else if (check->form == CHECK_AT_MOST)
        fprintf(out, _("Needs %d or less on %dD%d"), target, check->dice.count, sides);
    else if (target > sides)
        /* TRANSLATORS: a target above the top face; the top face; what the next die needs. */
        fprintf(out, _("Needs %d: a %d and then %d+"), target, sides, target - FOLLOW_UP_STEP);
    else if (sides == 6)
        fprintf(out, _("Needs %d+"), target);
    else
        fprintf(out, _("Needs %d+ on a D%d"), target, sides);
    if (target != check_raw_target(check))
        /* TRANSLATORS: follows "Needs 6+", where a limit on the target has cut the modifiers short. */
        fputs(_(", the limit"), out);
    fputs(" (", out);
    write_percent(out, check_chance(check));
    fputc(')', out);
}

static char *faces_text(const Check *check, const Roll *roll)
{
    Text text;
    FILE *out = text_open(&text);
    for (int32_t index = 0; index < lesser(roll->face_count, FACES_KEPT); index++) {
        if (index > 0 && index == roll->rerolled_from)
            /* TRANSLATORS: between the first faces and those of a re-roll. */
            fputs(_(", again "), out);
        else if (index > 0 && index == check->dice.count)
            /* TRANSLATORS: between a six and the die that follows it up. */
            fputs(_(", then "), out);
        else if (index > 0)
            fputc(check->form == CHECK_AT_LEAST ? ' ' : '+', out);
        fprintf(out, "%d", roll->faces[index]);
    }
    if (roll->face_count > FACES_KEPT)
        fputs(" …", out);
    if (roll->face_count == 0)
        /* TRANSLATORS: stands for the faces in "rolled %s", where only the result was entered. */
        fputs(_("at the table"), out);
    return text_close(&text);
}

static void say_roll(FILE *out, const Check *check, const Roll *roll)
{
    char *faces = faces_text(check, roll);
    int64_t total = (int64_t)roll->result * ONE + check_fraction(check);
    if (check->form == CHECK_TOTAL && roll->face_count == 1 && (int64_t)roll->faces[0] * ONE == total)
        fprintf(out, _("rolled %s"), faces);
    else if (check->form == CHECK_TOTAL)
        fprintf(out, _("rolled %s: %s"), faces, decimal_numeral(total).text);
    else if (check->tops_apart)
        /* TRANSLATORS: the faces; the successes, out of how many dice; how many of them were sixes. */
        fprintf(out, _("rolled %s: %d of %d, %d by a six"), faces, check_successes(check, roll->result),
                check->dice.count, check_tops(check, roll->result));
    else if (check->form == CHECK_AT_LEAST && (check->dice.count > 1 || check->top_counts_twice))
        fprintf(out, _("rolled %s: %d of %d"), faces, roll->result, check->dice.count);
    else
        fprintf(out, roll->result ? _("rolled %s: passed") : _("rolled %s: failed"), faces);
    free(faces);
}

static void say_check(FILE *out, const Voice *voice, const Account *account)
{
    const Check *check = account->check;
    say_cited(out, voice, account->note);
    /* TRANSLATORS: between a test's name and the reasons why it is waived. */
    fputs(check_is_waived(check) ? _(": not taken, ") : ": ", out);
    for (int32_t index = 0; index < listed_count(check); index++) {
        Term term = listed_term(check, index);
        say_term(out, voice, account->note, term, !same_rule(term.note, check->subject));
        fputs(index + 1 < listed_count(check) ? ", " : check_is_waived(check) ? "" : ". ", out);
    }
    if (!check_is_waived(check))
        say_need(out, check);
    if (account->roll && check_needs_dice(check)) {
        fputs("; ", out);
        say_roll(out, check, account->roll);
    }
    fputc('.', out);
}

char *account_text(const Voice *voice, const Account *account)
{
    Text text;
    if (account->check)
        say_check(text_open(&text), voice, account);
    else
        say_cited(text_open(&text), voice, account->note);
    return text_close(&text);
}

/* An index past the terms stands for what the check needs. */
static void say_item(FILE *out, const Voice *voice, const Account *account, int32_t index)
{
    const Check *check = account->check;
    say_note(out, voice, account->note);
    if (!check)
        return;
    fputs(check_is_waived(check) ? _(": not taken, ") : ": ", out);
    if (index < listed_count(check))
        say_term(out, voice, account->note, listed_term(check, index), false);
    else
        say_need(out, check);
    fputc('.', out);
}

void itemise_account(const Voice *voice, const Account *account, ItemHandler *handle, void *context)
{
    const Check *check = account->check;
    int32_t terms = check ? listed_count(check) : 0;
    for (int32_t index = 0; index < terms + !(check && check_is_waived(check)); index++) {
        Text text;
        say_item(text_open(&text), voice, account, index);
        char *item = text_close(&text);
        handle(context, index < terms ? listed_term(check, index).note : account->note.id, item);
        free(item);
    }
}
