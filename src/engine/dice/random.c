#include "engine/dice/random.h"

/* Philox 4x32 needs neither of these, and Random123 knows no WebAssembly. */
#define R123_USE_PHILOX_64BIT 0
#define R123_USE_SSE 0
#include <Random123/philox.h>
#include <string.h>

Random random_at(Seed seed, Stream stream, uint32_t draw)
{
    return (Random){
        .key = {(uint32_t)seed.value, (uint32_t)(seed.value >> 32)},
        .counter = {0, draw, seed.battle, stream},
    };
}

uint32_t random_word(Random *random)
{
    if (random->words_left == 0) {
        philox4x32_ctr_t counter;
        philox4x32_key_t key;
        memcpy(counter.v, random->counter, sizeof counter.v);
        memcpy(key.v, random->key, sizeof key.v);
        philox4x32_ctr_t block = philox4x32(counter, key);
        memcpy(random->words, block.v, sizeof random->words);
        random->counter[0]++;
        random->words_left = COUNT_OF(random->words);
    }
    return random->words[--random->words_left];
}

/* A word times sides^n spreads evenly over the n dice once the first 2^32 mod sides^n remainders are thrown away. */
void random_load_digits(Random *random, int32_t sides)
{
    enum { D6S_A_WORD = 10, WAYS_OF_D6S = 60466176, MOST_WAYS = 1 << 27 };
    uint32_t ways = sides == 6 ? WAYS_OF_D6S : (uint32_t)sides;
    int32_t count = sides == 6 ? D6S_A_WORD : 1;
    for (; sides > 1 && (uint64_t)ways * (uint32_t)sides <= MOST_WAYS; count++)
        ways *= (uint32_t)sides;

    uint32_t unfair = (0U - ways) % ways;
    do
        random->digits = random_word(random);
    while (random->digits * ways < unfair);
    random->digits_left = count;
    random->digit_sides = sides;
}
