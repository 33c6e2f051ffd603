// Other threads wait for a class's +initialize; unrelated classes do not.
#import <objc/NSObject.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

enum { GUESTS = 6 };
static atomic_int runs, entered, mayFinish, heat, served, servedCold;

@interface Oven : NSObject
+ (int)temperature;
@end
@implementation Oven
+ (void)initialize {
    runs++;
    printf("the initializing thread may message the class: %d\n", [self temperature]);
    entered = 1;
    while (!mayFinish) usleep(1000);
    heat = 220;
}
+ (int)temperature {
    return heat;
}
@end

@interface Kettle : NSObject
+ (void)boil;
@end
@implementation Kettle
+ (void)initialize {
    puts("an unrelated class initializes meanwhile");
}
+ (void)boil {
}
@end

static void *guest(void *unused) {
    if ([Oven temperature] != 220) servedCold++;
    served++;
    return NULL;
}

int main(void) {
    pthread_t threads[GUESTS];
    pthread_create(&threads[0], NULL, guest, NULL);
    while (!entered) usleep(1000);
    for (int i = 1; i < GUESTS; i++) pthread_create(&threads[i], NULL, guest, NULL);
    [Kettle boil];
    usleep(150000);
    printf("served while +initialize runs: %d\n", served);
    mayFinish = 1;
    for (int i = 0; i < GUESTS; i++) pthread_join(threads[i], NULL);
    printf("served in the end: %d, too early: %d, runs of +initialize: %d\n", served, servedCold, runs);
    return 0;
}
