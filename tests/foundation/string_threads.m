// What immutable text objects set up on first use, raced for by several threads.
#include "text_checks.h"

#include <pthread.h>

enum { THREADS = 4, WORDS = 500 };

static pthread_barrier_t start;
static NSString *shared_text;
static NSRegularExpression *shared_word;

static void *use_shared_objects(void *hash) {
    @autoreleasepool {
        pthread_barrier_wait(&start);
        *(NSUInteger *)hash = shared_text.hash ^ @"a literal".hash;
        CHECK_TEXT(([NSString stringWithFormat:@"%s", "eilotrm.a"]), "eilotrm.a");
        CHECK([NSCharacterSet.symbolCharacterSet characterIsMember:'+']);
        CHECK_EQ([shared_word numberOfMatchesInString:shared_text options:0 range:whole(shared_text)], WORDS);
        CHECK_EQ([shared_text substringFromIndex:5].length, 5 * (WORDS - 1));
    }
    return NULL;
}

int main(void) {
    @autoreleasepool {
        shared_text = repeated(@"mère ", WORDS);
        shared_word = [NSRegularExpression regularExpressionWithPattern:@"\\w+" options:0 error:NULL];
    }
    pthread_t threads[THREADS];
    NSUInteger hashes[THREADS];
    pthread_barrier_init(&start, NULL, THREADS);
    for (int i = 0; i < THREADS; i++)
        CHECK_EQ(pthread_create(&threads[i], NULL, use_shared_objects, &hashes[i]), 0);
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        CHECK_EQ(hashes[i], hashes[0]);
    }
}
