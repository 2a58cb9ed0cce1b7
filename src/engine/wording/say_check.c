#include "engine/wording/say.h"

#include "engine/wording/text.h"
#include "engine/wording/translate.h"

#include <stdlib.h>
#include <string.h>

static void say_term(FILE *out, const Voice *voice, Note subject, Term term, bool cite)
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

static void say_account(FILE *out, const Voice *voice, const Account *account)
{
    if (account->check)
        say_check(out, voice, account);
    else
        say_cited(out, voice, account->note);
}

char *account_text(const Voice *voice, const Account *account)
{
    Text text;
    say_account(text_open(&text), voice, account);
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
