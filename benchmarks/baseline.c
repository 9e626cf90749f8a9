/* What `squadrons` is timed against: the `stand` doctrine and nothing else, in ordinary C.
 * Arguments: battles, then each side's count, attack, defense and modifier (0 or less). */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOST = 10000, ROUNDS = 100 };

struct fleet {
    int size, attack, defense, modifier, alive;
    int damage[MOST], aimed[MOST];
};

static uint64_t counter;

static int die(void) { /* wyrand, 0 to 5 */
    counter += 0x2d358dccaa6c78a5u;
    __uint128_t product = (__uint128_t)counter * (counter ^ 0x8bb84b93962eacc9u);
    return (uint32_t)(product ^ product >> 64) * (uint64_t)6 >> 32;
}

static int aim(const struct fleet *from, struct fleet *at) {
    int target = 0, any = 0;
    for (int n = 0; n < from->alive; n++)
        if (from->attack > from->damage[n]) {
            at->aimed[target] += from->attack - from->damage[n];
            target = target + 1 < at->alive ? target + 1 : 0;
            any = 1;
        }
    return any;
}

static int hits(int attack, int defense, int modifier) {
    int faces[64] = {0}, *excess = faces + 32, sum = 0, worst = 0;
    while (attack--) excess[die()]++;
    while (defense--) excess[die() + modifier]--;
    for (int face = 5; face >= 0; face--)
        if ((sum += excess[face]) > worst) worst = sum;
    return worst + (excess[5] > 0 ? excess[5] : 0);
}

static void suffer(struct fleet *fleet) {
    int alive = 0;
    for (int n = 0; n < fleet->alive; n++) {
        int damage = fleet->damage[n];
        if (fleet->aimed[n]) damage += hits(fleet->aimed[n], fleet->defense - damage, fleet->modifier);
        fleet->aimed[n] = 0;
        fleet->damage[alive] = damage;
        alive += damage <= fleet->defense;
    }
    fleet->alive = alive;
}

static void muster(struct fleet *fleet) {
    fleet->alive = fleet->size;
    for (int n = 0; n < fleet->size; n++) fleet->damage[n] = 0;
}

static void read_fleet(struct fleet *fleet, char **words) {
    *fleet = (struct fleet){atoi(words[0]), atoi(words[1]), atoi(words[2]), atoi(words[3])};
}

int main(int count, char **words) {
    static struct fleet blue, red;
    if (count != 10) return 2;
    long battles = atol(words[1]), blue_wins = 0;
    read_fleet(&blue, words + 2);
    read_fleet(&red, words + 6);
    clock_t start = clock();
    for (long battle = 0; battle < battles; battle++) {
        muster(&blue);
        muster(&red);
        for (int round = 0; round < ROUNDS && blue.alive && red.alive; round++) {
            if (!(aim(&blue, &red) | aim(&red, &blue))) break;
            suffer(&blue);
            suffer(&red);
        }
        blue_wins += blue.alive && !red.alive;
    }
    double rate = battles * (double)CLOCKS_PER_SEC / (clock() - start);
    printf("{\"first\": %f, \"battles_per_second\": %.0f}\n", blue_wins / (double)battles, rate);
}
