// The two formats of a trace. In text, a line is its thread's number, indentation and what was composed. In
// Chrome's, it is an event that begins with a comma: the command writes the start and the end of the array.
#include "base/quote.h"
#include "observe/trace/trace.h"

#include <pthread.h>
#include <string.h>
#include <unistd.h>

// Deeper lines give their depth as a number, or a deep recursion would cost the square of its depth.
enum { DEEPEST_INDENT = 40 };

static int process_id;

static void note_process(void) { process_id = getpid(); }

void lines_start(void) {
    note_process();
    pthread_atfork(NULL, NULL, note_process);
}

FILE *line_start(struct tracer *tracer) {
    rewind(tracer->text.out);
    return tracer->text.out;
}

static char *finish_text(struct tracer *tracer) {
    fputc('\0', tracer->text.out);
    fflush(tracer->text.out);
    return tracer->text.text;
}

static void write_text(struct tracer *tracer, const char *text, enum style style) {
    FILE *out = tracer->report.out;
    fputs(report_style(STYLE_FAINT), out);
    if (process_id == report_first_process())
        fprintf(out, "[%u] ", tracer->number);
    else
        fprintf(out, "[%d:%u] ", process_id, tracer->number);
    if (trace_options.shows_startup) fprintf(out, "%9.3f ms  ", (double)tracer_time(tracer) / 1e6);
    fprintf(out, "%*s", 2 * (int)(tracer->depth < DEEPEST_INDENT ? tracer->depth : DEEPEST_INDENT), "");
    if (tracer->depth > DEEPEST_INDENT) fprintf(out, "(%u) ", tracer->depth);
    fprintf(out, "%s%s%s%s\n", report_style(STYLE_PLAIN), report_style(style), text,
            report_style(STYLE_PLAIN));
    report_send(&tracer->report);
}

// The arguments of an event that begins are merged with those of its end, so each has its own `label`.
static void write_event(struct tracer *tracer, char phase, const char *category, const char *name,
                        const char *label, const char *text) {
    FILE *out = tracer->report.out;
    uint64_t time = tracer_time(tracer);
    fprintf(out, ",\n{\"ph\":\"%c\",\"pid\":%d,\"tid\":%d,\"ts\":%lu.%03lu", phase, process_id,
            tracer->thread_id, time / 1000, time % 1000);
    if (name) {
        fprintf(out, ",\"cat\":\"%s\",\"name\":", category);
        quote_json(out, name);
    }
    if (*text) {
        fprintf(out, ",\"args\":{\"%s\":", label);
        quote_json(out, text);
        fputc('}', out);
    }
    fputc('}', out);
    report_send(&tracer->report);
}

void line_opens(struct tracer *tracer, const char *category, const struct message_name *name) {
    if (trace_options.is_chrome) {
        fputc('\0', tracer->text.out);
        message_print(tracer->text.out, name);
    }
    const char *text = finish_text(tracer);
    if (trace_options.is_chrome)
        write_event(tracer, 'B', category, strchr(text, '\0') + 1, "call", text);
    else
        write_text(tracer, text, STYLE_STRONG);
    tracer->depth++;
}

void line_closes(struct tracer *tracer, unsigned depth) {
    tracer->depth = depth;
    const char *text = finish_text(tracer);
    if (trace_options.is_chrome)
        write_event(tracer, 'E', NULL, NULL, "end", text);
    else if (*text)
        write_text(tracer, text, *text == '!' ? STYLE_FAULT : STYLE_VALUE);
}

void line_stands_alone(struct tracer *tracer, const char *category) {
    const char *text = finish_text(tracer);
    if (trace_options.is_chrome)
        write_event(tracer, 'i', category, text, NULL, "");
    else
        write_text(tracer, text, STYLE_PLAIN);
}
