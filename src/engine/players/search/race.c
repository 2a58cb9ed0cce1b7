#include "engine/players/search/race.h"

#include "engine/field/room.h"

void add_option(Choice *choice, int32_t label, double prejudice)
{
    if (choice->count < MAX_OPTIONS)
        choice->options[choice->count++] = (Contender){label, .surplus = prejudice};
}

/* An option that has hardly been tried is taken to be nearly average. */
static double merit(const Contender *option)
{
    enum { DOUBT = 4 };
    return option->surplus / (option->trials + DOUBT);
}

static void keep_the_best(Choice *choice, int32_t most)
{
    for (int32_t index = 1; index < choice->count; index++) {
        Contender option = choice->options[index];
        int32_t place = index;
        for (; place > 0 && merit(&choice->options[place - 1]) < merit(&option); place--)
            choice->options[place] = choice->options[place - 1];
        choice->options[place] = option;
    }
    choice->count = lesser(choice->count, most);
}

static void shuffle(Choice *choice, Random *random)
{
    for (int32_t index = choice->count - 1; index > 0; index--) {
        int32_t other = random_below(random, index + 1);
        Contender option = choice->options[index];
        choice->options[index] = choice->options[other];
        choice->options[other] = option;
    }
}

static int32_t most_options(const Race *race)
{
    int32_t most = 0;
    for (int32_t index = 0; index < race->count; index++)
        most = greater(most, race->choices[index].count);
    return most;
}

typedef struct RaceCount {
    int64_t work;
    int32_t trials, round_trials, round_ahead;
} RaceCount;

static void credit(const Race *race, const double *worths, int32_t length, RaceCount *tally)
{
    double mean = 0;
    for (int32_t trial = 0; trial < length; trial++)
        mean += worths[trial] / length;
    for (int32_t trial = 0; trial < length; trial++) {
        for (Choice *choice = race->choices; choice < race->choices + race->count; choice++) {
            Contender *option = &choice->options[trial % choice->count];
            option->trials++;
            option->trials_ahead += worths[trial] > 0;
            option->surplus += worths[trial] - mean;
        }
        tally->round_ahead += worths[trial] > 0;
    }
    tally->trials += length;
    tally->round_trials += length;
}

/* Every option runs at least once. A heat that would overrun the budget by far is given up. */
static void run_heat(const Race *race, Random *random, RaceCount *tally)
{
    int32_t length = most_options(race);
    int32_t labels[MAX_UNITS];
    double worths[MAX_OPTIONS];
    for (int32_t index = 0; index < race->count; index++)
        shuffle(&race->choices[index], random);
    race->begin_heat(race->context);
    for (int32_t trial = 0; trial < length; trial++) {
        for (int32_t index = 0; index < race->count; index++)
            labels[index] = race->choices[index].options[trial % race->choices[index].count].label;
        worths[trial] = race->try_out(race->context, labels, &tally->work);
        if (tally->work > race_limit(race->budget))
            return;
    }
    credit(race, worths, length, tally);
}

RaceResult run_race(const Race *race, Random *random)
{
    RaceCount tally = {0};
    int32_t rounds = 0;
    while (1 << rounds < most_options(race))
        rounds++;
    for (int32_t round = 1; round <= rounds; round++) {
        int64_t share = race->budget * round / rounds;
        if (tally.work < share)
            tally.round_trials = tally.round_ahead = 0;
        while (tally.work < share)
            run_heat(race, random, &tally);
        for (int32_t index = 0; index < race->count; index++)
            keep_the_best(&race->choices[index], 1 << (rounds - round));
    }
    return (RaceResult){tally.trials, 100 * tally.round_ahead / greater(tally.round_trials, 1)};
}
