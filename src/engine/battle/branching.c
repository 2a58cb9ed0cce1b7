/* The branches form a graph: one for each distinct state in which the battle waits for a roll or has settled, joined by
 * the results of the rolls. Chance flows through it from the start. A result is played once, however often chance comes
 * that way again. A branch holds only the words in which its state differs from the start, so that the units which take
 * no part cost little.
 *
 * States are compared as bytes. So a step should leave nothing unset in the state: such bytes cannot make the odds
 * wrong, but they keep equal branches apart, which costs work and changes the rounding of the last bit. */
#include "engine/battle/branching.h"

#include "engine/battle/ruleset.h"
#include "engine/dice/distribution.h"

#include <string.h>

/* A flow of chance below the first is dropped, until the second has been dropped in all. */
static const double NEGLIGIBLE = 1e-16, MOST_DROPPED = 1e-12;

enum { BUCKETS = 1 << 15, WORD = sizeof(uint32_t), FINEST_SPAN = 16, WIDEST_SPAN = FINEST_SPAN * 8 * 8 };

/* An offset into the graph's memory, or 0 for none. Pointers would fill it sooner on some machines than on others. */
typedef uint32_t Link;

typedef struct WordChange {
    uint32_t index, word;
} WordChange;

typedef struct Way {
    double chance;
    int32_t result;
    Link to; /* 0 until it is played */
} Way;

typedef struct BattleBranch {
    double chance; /* that has reached it and not yet flowed on */
    Digest digest;
    Link next_in_bucket, next_in_queue, ways;
    int32_t way_count, progress, settled;
    uint64_t change_count;
    WordChange changes[];
} BattleBranch;

typedef struct BranchQueue {
    Link first, last;
} BranchQueue;

typedef struct Graph {
    const Branching *branching;
    Battle start, battle; /* `battle` is played on, and is then made the same as `start` again */
    uint32_t words;       /* in a state */
    Link *buckets;
    char *memory;
    size_t used, room;
    BranchQueue waiting, settled;
    Meter *meter;
    int64_t work_limit;
    int64_t units; /* those on the field, for the work; a count of all would tell a side how many it cannot see */
    double dropped;
} Graph;

static BattleBranch *branch_at(const Graph *graph, Link link)
{
    return (void *)(graph->memory + link);
}

static bool has_run_out(const Graph *graph)
{
    return graph->used > graph->room || graph->meter->spent > graph->work_limit;
}

/* Wipes what has no bearing on the rest of the battle, but would keep equal states apart. */
static void wipe_stale(State *state, uint32_t rolls)
{
    state->rolls = rolls;
    memset(state->steps + state->step_count, 0, (size_t)(MAX_STEPS - state->step_count) * sizeof(Step));
    if (state->waiting != WAITING_FOR_ROLL) {
        memset(&state->check, 0, sizeof state->check);
        state->roller = state->opponent = NO_UNIT;
    }
}

static uint32_t word_at(const State *state, uint32_t index)
{
    uint32_t word;
    memcpy(&word, (const char *)state + (size_t)index * WORD, WORD);
    return word;
}

static void set_word(State *state, uint32_t index, uint32_t word)
{
    memcpy((char *)state + (size_t)index * WORD, &word, WORD);
}

static void enter(Graph *graph, const BattleBranch *branch)
{
    for (const WordChange *change = branch->changes; change < branch->changes + branch->change_count; change++)
        set_word(graph->battle.state, change->index, change->word);
}

/* Moves whatever has changed in so many words of the battle into `branch`, which leaves them as they started. Most of a
 * state is untouched, so a span is glanced at whole, and only if it differs is it looked into by eighths. */
static void take_changes(Graph *graph, BattleBranch *branch, uint32_t from, uint32_t span)
{
    State *state = graph->battle.state;
    const State *start = graph->start.state;
    size_t offset = (size_t)from * WORD;
    if (memcmp((char *)state + offset, (const char *)start + offset, (size_t)span * WORD) == 0)
        return;
    uint32_t stride = span > FINEST_SPAN ? span / 8 : 1;
    for (uint32_t index = from; index < from + span; index += stride) {
        if (stride > 1) {
            take_changes(graph, branch, index, stride);
        } else if (word_at(state, index) != word_at(start, index)) {
            branch->changes[branch->change_count++] = (WordChange){index, word_at(state, index)};
            branch->digest = digest_add(branch->digest, (int64_t)index << 32 | word_at(state, index));
            set_word(state, index, word_at(start, index));
        }
    }
}

static bool is_same(const BattleBranch *one, const BattleBranch *other)
{
    return one->digest == other->digest && one->progress == other->progress && one->settled == other->settled &&
           one->change_count == other->change_count &&
           memcmp(one->changes, other->changes, (size_t)one->change_count * sizeof(WordChange)) == 0;
}

/* Finds or adds the branch for the battle as it stands. There is always memory for one past the room. */
static Link leave(Graph *graph, int32_t progress, bool settled)
{
    Link link = (Link)graph->used;
    BattleBranch *branch = branch_at(graph, link);
    *branch = (BattleBranch){.digest = DIGEST_START, .progress = progress, .settled = settled};
    wipe_stale(graph->battle.state, graph->start.state->rolls);
    for (uint32_t from = 0; from < graph->words; from += WIDEST_SPAN)
        take_changes(graph, branch, from, WIDEST_SPAN);
    meter_charge(graph->meter, 5000 + 30 * graph->units);

    Link *bucket = &graph->buckets[branch->digest % BUCKETS];
    for (Link known = *bucket; known; known = branch_at(graph, known)->next_in_bucket)
        if (is_same(branch_at(graph, known), branch))
            return known;
    branch->next_in_bucket = *bucket;
    graph->used += sizeof(BattleBranch) + (size_t)branch->change_count * sizeof(WordChange);
    return *bucket = link;
}

/* A branch is in a queue for as long as it holds any chance. */
static void add_chance(Graph *graph, Link link, double chance)
{
    BattleBranch *branch = branch_at(graph, link);
    if (branch->chance == 0) {
        BranchQueue *queue = branch->settled ? &graph->settled : &graph->waiting;
        *(queue->first ? &branch_at(graph, queue->last)->next_in_queue : &queue->first) = link;
        queue->last = link;
        branch->next_in_queue = 0;
    }
    branch->chance += chance;
}

/* Answers prompts until the battle waits for a roll, or has settled, which it returns. */
static bool play_to_roll(Graph *graph, int32_t *progress)
{
    const Branching *branching = graph->branching;
    Battle *battle = &graph->battle;
    const State *state = battle->state;
    battle_advance(battle);
    while (state->waiting != BATTLE_OVER && !branching->has_settled(branching->context, battle, progress)) {
        if (state->waiting == WAITING_FOR_ROLL) {
            meter_charge(graph->meter, roll_cost(&state->check, graph->units));
            return false;
        }
        meter_charge(graph->meter, order_cost(graph->units));
        if (!branching->give_order || !branching->give_order(branching->context, battle, progress))
            battle_order(battle,
                         &(Order){prompt_is_phase(state->prompt.kind) ? ORDER_DONE : ORDER_HOLD, state->prompt.unit});
    }
    return true;
}

/* Plays on to the next branch. A new one gets a way for each result of its roll. */
static Link reach_branch(Graph *graph, int32_t progress)
{
    bool settled = play_to_roll(graph, &progress);
    Check check = graph->battle.state->check;
    Link link = leave(graph, progress, settled);
    BattleBranch *branch = branch_at(graph, link);
    if (settled || branch->ways)
        return link;

    ResultChance results[MOST_RESULTS];
    branch->way_count = check_results(&check, results);
    branch->ways = (Link)graph->used;
    graph->used += branch->way_count > 0 ? (size_t)branch->way_count * sizeof(Way) : graph->room;
    Way *ways = (void *)branch_at(graph, branch->ways);
    for (int32_t index = 0; index < branch->way_count && !has_run_out(graph); index++)
        ways[index] = (Way){results[index].chance, results[index].result};
    return link;
}

static void flow_on(Graph *graph, BattleBranch *branch)
{
    double arrived = branch->chance;
    branch->chance = 0;
    meter_charge(graph->meter, 10 * (int64_t)branch->way_count);
    Way *ways = (void *)branch_at(graph, branch->ways);
    for (Way *way = ways; way < ways + branch->way_count && !has_run_out(graph); way++) {
        double chance = arrived * way->chance;
        if (chance < NEGLIGIBLE && graph->dropped + chance <= MOST_DROPPED) {
            graph->dropped += chance;
            continue;
        }
        if (!way->to) {
            enter(graph, branch);
            battle_answer(&graph->battle, &(Roll){way->result});
            way->to = reach_branch(graph, branch->progress);
        }
        add_chance(graph, way->to, chance);
    }
}

static void clear(Graph *graph, int64_t shares_of_work)
{
    memset(graph->buckets, 0, BUCKETS * sizeof(Link));
    graph->used = sizeof(BattleBranch);
    graph->waiting = graph->settled = (BranchQueue){0};
    graph->work_limit =
        graph->meter->spent + shares_of_work * (graph->branching->work ? graph->branching->work : USUAL_ODDS_WORK);
}

/* False if the work or the room ran out. */
static bool follow_every_result(Graph *graph)
{
    clear(graph, 1);
    add_chance(graph, reach_branch(graph, 0), 1);
    while (graph->waiting.first && !has_run_out(graph)) {
        BattleBranch *branch = branch_at(graph, graph->waiting.first);
        graph->waiting.first = branch->next_in_queue;
        flow_on(graph, branch);
    }
    return !has_run_out(graph);
}

/* Each trial adds 1 to the branch in which it settles. Returns how many there were. */
static int32_t sample(Graph *graph)
{
    const Branching *branching = graph->branching;
    int32_t most = branching->most_trials ? branching->most_trials : USUAL_ODDS_TRIALS;
    int32_t trials = 0;
    clear(graph, 2);
    do {
        int32_t progress = 0;
        while (!play_to_roll(graph, &progress))
            battle_roll(&graph->battle, (Seed){.battle = (uint32_t)trials});
        add_chance(graph, leave(graph, progress, true), 1);
    } while (++trials < most && !has_run_out(graph));
    return trials;
}

/* A state's bytes, rounded up to whole spans. */
static size_t block_size(const Battle *battle)
{
    size_t span = (size_t)WIDEST_SPAN * WORD;
    return (battle_size(battle->ruleset, battle->state->capacity) + span - 1) / span * span;
}

static size_t room_of(const Branching *branching)
{
    return branching->room ? (size_t)branching->room : USUAL_ODDS_ROOM;
}

size_t branching_size(const Battle *battle, const Branching *branching)
{
    size_t largest_branch = sizeof(BattleBranch) + block_size(battle) / WORD * sizeof(WordChange);
    return 2 * block_size(battle) + BUCKETS * sizeof(Link) + sizeof(BattleBranch) + room_of(branching) + largest_branch;
}

int32_t branch_battle(const Battle *battle, const Branching *branching, void *workspace)
{
    /* 1. Lay the workspace out: two states, the buckets, and then the branches. */
    size_t block = block_size(battle);
    char *bytes = memset(workspace, 0, 2 * block);
    Meter meter = {0};
    Graph graph = {
        .branching = branching,
        .start = battle_copy(battle, bytes),
        .words = (uint32_t)(block / WORD),
        .buckets = (void *)(bytes + 2 * block),
        .memory = bytes + 2 * block + BUCKETS * sizeof(Link),
        .room = room_of(branching),
        .meter = battle->scenario->field.meter ? battle->scenario->field.meter : &meter,
    };
    for_each_unit (id, battle)
        graph.units += is_on_field(&battle->units[id]);
    wipe_stale(graph.start.state, battle->state->rolls);
    graph.battle = battle_copy(&graph.start, bytes + block);

    /* 2. Find where it settles. */
    int32_t trials = follow_every_result(&graph) ? 0 : sample(&graph);

    /* 3. Only now tell the caller, who so hears nothing of an attempt that was given up. */
    for (Link link = graph.settled.first; link; link = branch_at(&graph, link)->next_in_queue) {
        const BattleBranch *branch = branch_at(&graph, link);
        enter(&graph, branch);
        branching->count(branching->context, &graph.battle, branch->chance / greater(trials, 1));
        for (const WordChange *change = branch->changes; change < branch->changes + branch->change_count; change++)
            set_word(graph.battle.state, change->index, word_at(graph.start.state, change->index));
    }
    return trials;
}
