#include "systems/cards/interview.h"

enum { AIMS = AIM_GENERAL + 1, UNKNOWN = -1 };

typedef struct KnownFacts {
    const CardRules *rules;
    const Personality *personality;
    int32_t facts[AIMS][FACT_COUNT];
    InterviewProgress progress;
} KnownFacts;

/* A line cannot be interrupted, so the first fact that it lacks is noted, and its verdict ignored. */
static int32_t recall(void *context, Fact fact)
{
    KnownFacts *known = context;
    InterviewProgress *progress = &known->progress;
    int32_t value = known->facts[progress->line->aim][fact];
    if (value == UNKNOWN && !progress->is_pending)
        *progress = (InterviewProgress){progress->line, true, {fact, progress->line->aim}};
    return greater(value, 0);
}

static InterviewProgress follow_list(KnownFacts known)
{
    Senses senses = {known.rules, recall, &known};
    known.progress = (InterviewProgress){known.personality->lines};
    while (!line_applies(known.progress.line, &senses) && !known.progress.is_pending)
        known.progress.line++;
    return known.progress;
}

static InterviewProgress supposing(KnownFacts known, Poll poll, int32_t value)
{
    known.facts[poll.aim][poll.fact] = value;
    return follow_list(known);
}

static bool same_progress(InterviewProgress one, InterviewProgress other)
{
    return one.line == other.line && one.is_pending == other.is_pending && one.pending.fact == other.pending.fact;
}

/* The lists keep their limits to themselves, so find the greatest distance that they treat as they do 0. */
static Length limit_of(const KnownFacts *known, Poll poll)
{
    InterviewProgress touching = supposing(*known, poll, 0);
    Length near = 0;
    for (Length far = FAR_AWAY; far - near > 1;) {
        Length middle = near + (far - near) / 2;
        if (same_progress(supposing(*known, poll, middle), touching))
            near = middle;
        else
            far = middle;
    }
    return near;
}

static bool is_distance(Fact fact)
{
    return fact >= FACT_ENEMY_DISTANCE;
}

InterviewProgress interview_unit(const CardRules *rules, const Personality *personality, bool shoots,
                                 const bool *answers, int32_t answer_count)
{
    KnownFacts known = {rules, personality};
    for (int aim = 0; aim < AIMS; aim++)
        for (int fact = 0; fact < FACT_COUNT; fact++)
            known.facts[aim][fact] = fact == FACT_IN_RANGE && !shoots ? false : UNKNOWN;

    InterviewProgress progress = follow_list(known);
    for (int32_t index = 0; index < answer_count && progress.is_pending; index++) {
        Poll poll = progress.pending;
        known.facts[poll.aim][poll.fact] = !is_distance(poll.fact) ? answers[index] : answers[index] ? 0 : FAR_AWAY;
        progress = follow_list(known);
    }
    if (progress.is_pending && is_distance(progress.pending.fact))
        progress.pending.limit = limit_of(&known, progress.pending);
    return progress;
}

Note poll_note(const CardRules *rules, Poll poll, Decimal inch)
{
    Length inches = poll.fact == FACT_POST_CONTESTED ? rules->support_distance : poll.limit;
    NoteId id = poll.fact == FACT_CAN_CHARGE ? ASK_CHARGE_NEAREST + (NoteId)poll.aim
                                             : ASK_HOPELESS + (NoteId)poll.fact - FACT_HOPELESS;
    return NOTE(id, NO_UNIT, NO_UNIT, (Length)((int64_t)inches * inch / ONE));
}
