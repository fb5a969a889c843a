/* The arithmetic of turning a dial. */
#include "lab/dials.h"

#include <math.h>

enum { MOST_NOTCHES = 40 }; /* from one end of a slider to the other */

static float within(float value, float low, float high)
{
    return fminf(fmaxf(value, low), high);
}

/* Values are kept to round numbers, as a person would type them. */
static float rounded(const dial *d, float value)
{
    const double unit = d->step > 0 ? d->step : pow(10, floor(log10((double)value)) - 1);
    const double per_one = unit < 1 ? round(1 / unit) : 1 / unit;
    return (float)(round(value * per_one) / per_one);
}

float dial_share(const dial *d, float value)
{
    const float share = d->step > 0 ? (value - d->low) / (d->high - d->low)
                                    : logf(value / d->low) / logf(d->high / d->low);
    return within(share, 0, 1); /* This also turns the NaN of a dial with no range into 0. */
}

float dial_value_at(const dial *d, float share)
{
    if (share >= 1 && d->limit)
        return INFINITY;
    share = within(share, 0, 1);
    return rounded(d, d->step > 0 ? d->low + share * (d->high - d->low)
                                  : d->low * powf(d->high / d->low, share));
}

/* A key turns a slider by 1, 2, 5, 10... of its steps, whichever first crosses it soon enough. */
static float stride_of(const dial *d)
{
    static const float factors[] = {2, 2.5f, 2};
    float stride = d->step;
    for (int i = 0; stride * MOST_NOTCHES < d->high - d->low; i++)
        stride *= factors[i % 3];
    return stride;
}

float dial_notch(const dial *d, float value, int direction)
{
    if (d->wraps)
        return fmodf(value + (float)direction + d->high + 1, d->high + 1);
    if (d->step == 0)
        return dial_value_at(d, dial_share(d, value) + (float)direction / MOST_NOTCHES);
    const float next = fminf(value, d->high) + (float)direction * stride_of(d);
    return dial_value_at(d, dial_share(d, next));
}
