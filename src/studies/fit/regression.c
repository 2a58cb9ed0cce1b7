#include "studies/fit/regression.h"

#include "engine/base/powers.h"

#include <math.h>
#include <string.h>

/* The unknowns are the slopes of the log-odds, by price and by listed points, and then each factor's weight. */
enum { PRICE_SLOPE, POINTS_SLOPE, FIRST_WEIGHT, MAX_UNKNOWNS = FIRST_WEIGHT + MAX_PRICE_TERMS * MAX_MEASURES };

typedef struct Factor {
    int32_t term, measure;
    double least, most;
} Factor;

typedef struct MeasuredUnit {
    int32_t side;
    uint32_t terms; /* a BIT for each that is not 0 */
    float logs[MAX_MEASURES];
} MeasuredUnit;

typedef struct PairResult {
    guint end; /* of its units */
    double listed_lead, merit;
} PairResult;

struct Evidence {
    Factor factors[MAX_UNKNOWNS]; /* at the index of their unknown */
    int32_t unknown_count;
    MeasuredUnit standard;
    double standard_points;
    GArray *units, *pairs;
    double listed[SIDES]; /* the points of the pair that is being added */
};

typedef struct Unknowns {
    double of[MAX_UNKNOWNS];
} Unknowns;

static MeasuredUnit measured_unit(const Evidence *evidence, int32_t side, const Measures *measures)
{
    MeasuredUnit unit = {side};
    uint32_t void_terms = 0;
    for (const Factor *factor = evidence->factors + FIRST_WEIGHT; factor < evidence->factors + evidence->unknown_count;
         factor++) {
        double measure = measures->of[factor->measure];
        unit.logs[factor->measure] = measure > 0 ? (float)natural_log(measure) : 0;
        *(measure > 0 ? &unit.terms : &void_terms) |= BIT(factor->term);
    }
    unit.terms &= ~void_terms;
    return unit;
}

Evidence *evidence_new(const Key *prices, const Measures *standard, double points)
{
    enum { STEEPEST = 50 };
    Evidence *evidence = g_new0(Evidence, 1);
    while (evidence->unknown_count < FIRST_WEIGHT)
        evidence->factors[evidence->unknown_count++] = (Factor){.most = STEEPEST};
    for_each_key (term, prices->keys)
        for_each_key (weight, term->keys)
            evidence->factors[evidence->unknown_count++] = (Factor){
                term_index(term), measure_weighed_by(weight), (double)weight->min / ONE, (double)weight->max / ONE};
    evidence->standard = measured_unit(evidence, 0, standard);
    evidence->standard_points = points;
    evidence->units = g_array_new(false, false, sizeof(MeasuredUnit));
    evidence->pairs = g_array_new(false, false, sizeof(PairResult));
    return evidence;
}

void evidence_free(Evidence *evidence)
{
    if (!evidence)
        return;
    g_array_unref(evidence->units);
    g_array_unref(evidence->pairs);
    g_free(evidence);
}

void evidence_add_unit(Evidence *evidence, int32_t side, const Measures *measures, double points)
{
    MeasuredUnit unit = measured_unit(evidence, side, measures);
    evidence->listed[side] += points;
    g_array_append_val(evidence->units, unit);
}

void evidence_close_pair(Evidence *evidence, double merit)
{
    PairResult pair = {evidence->units->len, natural_log((1 + evidence->listed[0]) / (1 + evidence->listed[1])), merit};
    g_array_append_val(evidence->pairs, pair);
    evidence->listed[0] = evidence->listed[1] = 0;
}

int32_t evidence_pair_count(const Evidence *evidence)
{
    return (int32_t)evidence->pairs->len;
}

/* The model's forecasts. */

static double bounded_power(double exponent)
{
    enum { GREATEST = 40 };
    return natural_power(CLAMP(exponent, -GREATEST, GREATEST));
}

/* The price as exact_price() gives it. Adds to `gradient` how it changes with each weight. */
static double price_by(const Evidence *evidence, const Unknowns *unknowns, const MeasuredUnit *unit, Unknowns *gradient)
{
    double terms[MAX_PRICE_TERMS] = {0};
    for (int32_t index = FIRST_WEIGHT; index < evidence->unknown_count; index++)
        terms[evidence->factors[index].term] += unknowns->of[index] * unit->logs[evidence->factors[index].measure];
    for (int32_t term = 0; term < MAX_PRICE_TERMS; term++)
        terms[term] = unit->terms & BIT(term) ? bounded_power(terms[term]) : 0;
    /* From here on, each term is its own part of the price. */
    double rivals = rival_terms_worth(terms);
    double price = 0;
    for (int32_t term = 0; term < MAX_PRICE_TERMS; term++) {
        if (term < RIVAL_TERMS && rivals > 0)
            terms[term] *= terms[term] * terms[term] / (rivals * rivals);
        price += terms[term];
    }
    for (int32_t index = FIRST_WEIGHT; index < evidence->unknown_count; index++)
        gradient->of[index] += terms[evidence->factors[index].term] * unit->logs[evidence->factors[index].measure];
    return price;
}

/* The first side's share of the battles, and how that changes with each unknown. */
static double forecast(const Evidence *evidence, const Unknowns *unknowns, guint pair, Unknowns *gradient)
{
    const PairResult *pairs = (const PairResult *)evidence->pairs->data;
    double prices[SIDES] = {1, 1};
    Unknowns changes[SIDES] = {0};
    for (guint index = pair > 0 ? pairs[pair - 1].end : 0; index < pairs[pair].end; index++) {
        const MeasuredUnit *unit = &g_array_index(evidence->units, MeasuredUnit, index);
        prices[unit->side] += price_by(evidence, unknowns, unit, &changes[unit->side]);
    }
    double lead = natural_log(prices[0] / prices[1]);
    double share =
        1 /
        (1 + bounded_power(unknowns->of[POINTS_SLOPE] * pairs[pair].listed_lead - unknowns->of[PRICE_SLOPE] * lead));
    double steepness = share * (1 - share);
    gradient->of[PRICE_SLOPE] = steepness * lead;
    gradient->of[POINTS_SLOPE] = -steepness * pairs[pair].listed_lead;
    for (int32_t index = FIRST_WEIGHT; index < evidence->unknown_count; index++)
        gradient->of[index] = steepness * unknowns->of[PRICE_SLOPE] *
                              (changes[0].of[index] / prices[0] - changes[1].of[index] / prices[1]);
    return share;
}

/* Least squares, by the method of Levenberg and Marquardt. */

/* The squares of the misses, and the equations for the step that would make them least. */
typedef struct Equations {
    double squares;
    double matrix[MAX_UNKNOWNS][MAX_UNKNOWNS]; /* its lower half */
    Unknowns pull;
} Equations;

typedef struct LeastSquares {
    const Evidence *evidence;
    Unknowns prior;
} LeastSquares;

static void set_up(const LeastSquares *problem, const Unknowns *unknowns, Equations *equations)
{
    /* Moving a weight by 1 has to mend as much as thirty pairs' misses. */
    static const double STIFFNESS = 1.5;
    const Evidence *evidence = problem->evidence;
    memset(equations, 0, sizeof *equations);
    for (guint pair = 0; pair < evidence->pairs->len; pair++) {
        Unknowns gradient;
        double miss =
            g_array_index(evidence->pairs, PairResult, pair).merit - forecast(evidence, unknowns, pair, &gradient);
        equations->squares += miss * miss;
        for (int32_t row = 0; row < evidence->unknown_count; row++) {
            equations->pull.of[row] += gradient.of[row] * miss;
            for (int32_t column = 0; column <= row; column++)
                equations->matrix[row][column] += gradient.of[row] * gradient.of[column];
        }
    }
    for (int32_t row = 0; row < evidence->unknown_count; row++) {
        double stiffness = row < FIRST_WEIGHT ? STIFFNESS / 1000 : STIFFNESS;
        double drift = unknowns->of[row] - problem->prior.of[row];
        equations->squares += stiffness * drift * drift;
        equations->pull.of[row] -= stiffness * drift;
        equations->matrix[row][row] += stiffness;
    }
}

/* By Cholesky's method, which leaves the step in `pull`. */
static void solve(Equations *equations, int32_t count)
{
    double(*lower)[MAX_UNKNOWNS] = equations->matrix;
    double *step = equations->pull.of;
    for (int32_t row = 0; row < count; row++) {
        for (int32_t column = 0; column <= row; column++) {
            double rest = lower[row][column];
            for (int32_t inner = 0; inner < column; inner++)
                rest -= lower[row][inner] * lower[column][inner];
            lower[row][column] = column < row ? rest / lower[column][column] : sqrt(rest);
        }
        for (int32_t column = 0; column < row; column++)
            step[row] -= lower[row][column] * step[column];
        step[row] /= lower[row][row];
    }
    for (int32_t row = count - 1; row >= 0; row--) {
        for (int32_t below = row + 1; below < count; below++)
            step[row] -= lower[below][row] * step[below];
        step[row] /= lower[row][row];
    }
}

/* It uses up the equations. An unknown that is pulled against its limit is held there. */
static Unknowns stepped(const LeastSquares *problem, Unknowns unknowns, Equations *equations, double damping)
{
    static const double HELD = 1e12;
    const Factor *factors = problem->evidence->factors;
    for (int32_t row = 0; row < problem->evidence->unknown_count; row++) {
        bool is_held = equations->pull.of[row] < 0 ? unknowns.of[row] <= factors[row].least
                                                   : unknowns.of[row] >= factors[row].most;
        equations->matrix[row][row] *= is_held ? HELD : 1 + damping;
    }
    solve(equations, problem->evidence->unknown_count);
    for (int32_t row = 0; row < problem->evidence->unknown_count; row++)
        unknowns.of[row] = CLAMP(unknowns.of[row] + equations->pull.of[row], factors[row].least, factors[row].most);
    return unknowns;
}

static Unknowns least_squares(const LeastSquares *problem)
{
    enum { MOST_STEPS = 40 };
    static const double NEGLIGIBLE = 1e-6;
    g_autofree Equations *best = g_new(Equations, 1);
    g_autofree Equations *tried = g_new(Equations, 1);
    Unknowns unknowns = problem->prior;
    set_up(problem, &unknowns, best);
    double damping = 0.01;
    for (int32_t step = 0; step < MOST_STEPS; step++) {
        *tried = *best;
        Unknowns next = stepped(problem, unknowns, tried, damping);
        set_up(problem, &next, tried);
        double gain = best->squares - tried->squares;
        damping *= gain > 0 ? 0.2 : 10;
        if (gain > 0) {
            unknowns = next;
            *best = *tried;
        }
        if (fabs(gain) < NEGLIGIBLE * best->squares)
            break;
    }
    return unknowns;
}

PriceWeights weights_refitted(const Evidence *evidence, const PriceWeights *before)
{
    const Factor *factors = evidence->factors;
    LeastSquares problem = {evidence, {{[PRICE_SLOPE] = 5, [POINTS_SLOPE] = 2}}};
    for (int32_t index = FIRST_WEIGHT; index < evidence->unknown_count; index++)
        problem.prior.of[index] = (double)before->terms[factors[index].term][factors[index].measure] / ONE;
    Unknowns fitted = least_squares(&problem);
    double standard_price = price_by(evidence, &fitted, &evidence->standard, &(Unknowns){0});
    double rescaling = natural_log(evidence->standard_points / standard_price) / evidence->standard.logs[MEASURE_BASE];
    PriceWeights after = {0};
    for (int32_t index = FIRST_WEIGHT; index < evidence->unknown_count; index++) {
        const Factor *factor = &factors[index];
        double weight = fitted.of[index] + (factor->measure == MEASURE_BASE ? rescaling : 0);
        after.terms[factor->term][factor->measure] =
            (Decimal)floor(CLAMP(weight, factor->least, factor->most) * ONE + 0.5);
    }
    return after;
}
