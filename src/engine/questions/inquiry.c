#include "engine/questions/question.h"

#include "engine/dice/distribution.h"

#include <assert.h>
#include <string.h>

enum { MAX_FORKS = 16, MAX_REASONS = 96, MAX_FORKED_DICE = 100 };

/* A check met on the present path, and the result that the path takes. */
typedef struct Fork {
    int32_t result, last_result;
} Fork;

struct Inquiry {
    const Asking *asking;
    const void *workspace;

    /* When finding the odds. */
    Odds *odds;
    Fork forks[MAX_FORKS];
    int32_t fork_count, depth;
    double path_chance;
    Digest reasons[MAX_REASONS];
    int32_t reason_count;

    /* When throwing. */
    Throw *thrown;
    RollMaker *roller;
    void *dice;

    Values measures;
};

double *value_slot(Values *values, const char *name)
{
    int32_t index = 0;
    while (index < values->count && strcmp(values->items[index].name, name) != 0)
        index++;
    assert(index < MAX_VALUES);
    if (index == values->count) {
        values->items[values->count++].name = name;
        values->items[index].value = 0;
    }
    return &values->items[index].value;
}

static void tell(const Inquiry *inquiry, Account account)
{
    if (inquiry->asking->hear)
        inquiry->asking->hear(inquiry->asking->listener, &account);
}

static Digest account_digest(Account account)
{
    Digest digest = digest_add(digest_add(DIGEST_START, account.note.id), account.note.unit);
    for (int index = 0; index < NOTE_VALUES; index++)
        digest = digest_add(digest, account.note.values[index]);
    for (int32_t index = 0; account.check && index < account.check->term_count; index++)
        digest = digest_add(digest_add(digest, account.check->terms[index].note), account.check->terms[index].amount);
    return account.check ? digest_add(digest_add(digest, account.check->base), account.check->reroll) : digest;
}

static void give_reason(Inquiry *inquiry, Account account)
{
    if (!inquiry->odds || !inquiry->asking->hear)
        return;
    Digest digest = account_digest(account);
    for (int32_t index = 0; index < inquiry->reason_count; index++)
        if (inquiry->reasons[index] == digest)
            return;
    if (inquiry->reason_count < MAX_REASONS)
        inquiry->reasons[inquiry->reason_count++] = digest;
    tell(inquiry, account);
}

void inquiry_note(Inquiry *inquiry, Note note)
{
    give_reason(inquiry, (Account){.note = note});
}

void inquiry_hear(void *inquiry, Note note)
{
    inquiry_note(inquiry, note);
}

void inquiry_explain(Inquiry *inquiry, UnitId unit, UnitId other, const Check *check)
{
    give_reason(inquiry, account_of_check(unit, other, check, NULL));
}

void inquiry_narrate(Inquiry *inquiry, Note note)
{
    if (inquiry->thrown)
        tell(inquiry, (Account){.note = note});
}

const void *inquiry_workspace(const Inquiry *inquiry)
{
    return inquiry->workspace;
}

void inquiry_value(Inquiry *inquiry, const char *name, double value)
{
    if (inquiry->odds)
        *value_slot(&inquiry->odds->values, name) = value;
}

void inquiry_measure(Inquiry *inquiry, const char *name, double value)
{
    *value_slot(&inquiry->measures, name) = value;
}

void inquiry_chance(Inquiry *inquiry, int outcome, double chance)
{
    inquiry->odds->chances[outcome] += chance;
}

void inquiry_sampled(Inquiry *inquiry, int32_t trials)
{
    inquiry->odds->trials = trials;
}

void inquiry_spread(Inquiry *inquiry, const char *name, const double *chances, int32_t count)
{
    assert(inquiry->odds->spread_count < MAX_SPREADS);
    inquiry->odds->spreads[inquiry->odds->spread_count++] = (Spread){name, chances, count};
}

static double result_chance(const Check *check, int32_t result)
{
    if (check->form == CHECK_TOTAL)
        return total_chance(check, result);
    int32_t tries = check_greatest_result(check);
    assert(tries <= MAX_FORKED_DICE && !check->top_counts_twice);
    double chances[MAX_FORKED_DICE + 1];
    binomial_capped(tries, check_chance(check), tries, chances);
    return chances[result];
}

static int32_t follow_fork(Inquiry *inquiry, const Check *check)
{
    if (!check_needs_dice(check))
        return check_foregone_result(check);
    assert(inquiry->depth < MAX_FORKS);
    if (inquiry->depth == inquiry->fork_count)
        inquiry->forks[inquiry->fork_count++] = (Fork){check_least_result(check), check_greatest_result(check)};
    int32_t result = inquiry->forks[inquiry->depth++].result;
    inquiry->path_chance *= result_chance(check, result);
    return result;
}

int32_t inquiry_roll(Inquiry *inquiry, UnitId unit, UnitId other, const Check *check)
{
    if (inquiry->odds) {
        inquiry_explain(inquiry, unit, other, check);
        return follow_fork(inquiry, check);
    }
    Roll roll = {0};
    Account account = account_of_check(unit, other, check, &roll);
    if (!inquiry->roller(inquiry->dice, check, &roll) && !inquiry->thrown->stopped_at.id)
        inquiry->thrown->stopped_at = account.note;
    if (!check_is_waived(check))
        tell(inquiry, account);
    return roll.result;
}

static bool next_path(Inquiry *inquiry)
{
    for (; inquiry->fork_count > 0; inquiry->fork_count--) {
        Fork *fork = &inquiry->forks[inquiry->fork_count - 1];
        if (fork->result++ < fork->last_result)
            return true;
    }
    return false;
}

static void follow_every_path(Inquiry *inquiry)
{
    const Asking *asking = inquiry->asking;
    do {
        inquiry->depth = inquiry->measures.count = 0;
        inquiry->path_chance = 1;
        int outcome = asking->question->settle(inquiry, asking->rules, asking->facts);
        inquiry_chance(inquiry, outcome, inquiry->path_chance);
        for (int32_t index = 0; index < inquiry->measures.count; index++)
            *value_slot(&inquiry->odds->values, inquiry->measures.items[index].name) +=
                inquiry->path_chance * inquiry->measures.items[index].value;
    } while (next_path(inquiry));
}

size_t asking_workspace(const Asking *asking)
{
    return asking->question->workspace ? asking->question->workspace(asking->rules, asking->facts) : 0;
}

void ask_odds(const Asking *asking, void *zeroed_workspace, Odds *odds)
{
    *odds = (Odds){0};
    Inquiry inquiry = {.asking = asking, .workspace = zeroed_workspace, .odds = odds};
    if (asking->question->odds)
        asking->question->odds(&inquiry, asking->rules, asking->facts, zeroed_workspace);
    else
        follow_every_path(&inquiry);
}

bool ask_with_roller(const Asking *asking, RollMaker *roller, void *dice, Throw *thrown)
{
    Inquiry inquiry = {asking, asking->workspace, .thrown = thrown, .roller = roller, .dice = dice};
    *thrown = (Throw){0};
    thrown->outcome = asking->question->settle(&inquiry, asking->rules, asking->facts);
    thrown->measures = inquiry.measures;
    return thrown->stopped_at.id == NO_NOTE;
}

typedef struct SeededDice {
    Seed seed;
    uint32_t rolls;
} SeededDice;

static bool roll_seeded(void *context, const Check *check, Roll *roll)
{
    SeededDice *dice = context;
    Random random = random_at(dice->seed, STREAM_DICE, dice->rolls++);
    roll_random(check, &random, roll);
    return true;
}

void ask_rolling(const Asking *asking, Seed seed, Throw *thrown)
{
    ask_with_roller(asking, roll_seeded, &(SeededDice){seed}, thrown);
}

static bool roll_given(void *dice, const Check *check, Roll *roll)
{
    return roll_from_table(check, dice, roll);
}

bool ask_with_dice(const Asking *asking, TableDice *dice, Throw *thrown)
{
    return ask_with_roller(asking, roll_given, dice, thrown);
}
