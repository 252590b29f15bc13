/* Preloaded into a game, this gives it the numbers in $DICE as its random ones, so that it lays a known board. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static uint32_t roll(void *caller) {
    static char *next;
    Dl_info place;
    /* The game's libraries draw numbers of their own. */
    if (!dladdr(caller, &place) || strstr(place.dli_fname, ".so")) return random();
    if (!next) next = getenv("DICE");
    return *next ? strtoul(next, &next, 10) : random();
}

int rand(void) { return roll(__builtin_return_address(0)); }

int32_t g_random_int_range(int32_t begin, int32_t end) {
    return begin + roll(__builtin_return_address(0)) % (end - begin);
}

/* QRandomGenerator::_fillRange */
void _ZN16QRandomGenerator10_fillRangeEPvS0_(void *generator, uint32_t *begin, uint32_t *end) {
    while (begin < end) *begin++ = roll(__builtin_return_address(0));
}
