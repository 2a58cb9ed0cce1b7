#include "engine/base/powers.h"

#include <math.h>

static const double LOG_OF_TWO = 0.6931471805599453;
enum { SERIES_TERMS = 14 };

double natural_log(double number)
{
    int doublings = 0;
    for (; number > 1.5; doublings++)
        number /= 2;
    for (; number < 0.75; doublings--)
        number *= 2;
    /* The series for twice the inverse hyperbolic tangent. */
    double ratio = (number - 1) / (number + 1);
    double sum = 0;
    for (int term = SERIES_TERMS; term >= 0; term--)
        sum = sum * ratio * ratio + 1.0 / (2 * term + 1);
    return doublings * LOG_OF_TWO + 2 * ratio * sum;
}

double natural_power(double exponent)
{
    int doublings = (int)floor(exponent / LOG_OF_TWO + 0.5);
    double rest = exponent - doublings * LOG_OF_TWO;
    double power = 1;
    for (int term = SERIES_TERMS; term > 0; term--)
        power = 1 + power * rest / term;
    for (; doublings > 0; doublings--)
        power *= 2;
    for (; doublings < 0; doublings++)
        power /= 2;
    return power;
}
