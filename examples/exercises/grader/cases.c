/* Making, answering and judging the cases. */
#include "grader/steps.h"

#include <stdlib.h>

/* ASCII's separators, which no checker prints. */
#define END_FIELD "\x1f"
#define END_RECORD "\x1e"

/* A right answer takes microseconds. */
static const double SECONDS_FOR_A_CASE = 0.25;

static const exercise *const e = &the_exercise;

static void require(bool done, const char *what)
{
    if (!done) {
        perror(what);
        exit(1);
    }
}

static void *zeros(size_t size)
{
    void *memory = calloc(1, size);
    require(memory, "the grader");
    return memory;
}

static FILE *open_file(const char *name, const char *mode)
{
    FILE *file = fopen(name, mode);
    require(file, name);
    return file;
}

static void *read_item(FILE *file, size_t size)
{
    void *item = zeros(size);
    require(fread(item, size, 1, file) == 1, "reading a case");
    return item;
}

/* At once, so that the length of the file tells which case crashed. */
static void write_item(FILE *file, const void *item, size_t size)
{
    require(fwrite(item, size, 1, file) == 1 && fflush(file) == 0, "writing a case");
}

static void *output_of(exercise_function *function, const void *input)
{
    void *output = zeros(e->output_size);
    function(input, output);
    return output;
}

void grader_describe(void)
{
    printf("%s" END_FIELD "%d" END_FIELD "%zu" END_RECORD, e->function, CASES, e->output_size);
    for (const known_mistake *mistake = e->mistakes; mistake && mistake->name; mistake++)
        printf("%s" END_FIELD "%s" END_RECORD, mistake->name, mistake->advice);
}

void grader_make_cases(uint64_t seed)
{
    FILE *inputs = open_file("inputs", "wb");
    for (int i = 0; i < CASES; i++) {
        dice d = {.number = i, .level = i * LEVELS / CASES, .state = seed * CASES + (uint64_t)i};
        void *input = zeros(e->input_size);
        e->make_case(&d, input);
        write_item(inputs, input, e->input_size);
        free(input);
    }
    fclose(inputs);
}

void grader_answer(int first, int count)
{
    /* A case runs alone to show what the student prints, which a crash must not swallow. */
    if (count == 1)
        setvbuf(stdout, NULL, _IONBF, 0);
    FILE *inputs = open_file("inputs", "rb"), *outputs = open_file("outputs", "wb");
    require(fseek(inputs, (long)(first * e->input_size), SEEK_SET) == 0, "finding a case");
    for (int i = 0; i < count; i++) {
        void *input = read_item(inputs, e->input_size);
        grader_limit_time(SECONDS_FOR_A_CASE);
        void *output = output_of(e->run, input);
        write_item(outputs, output, e->output_size);
        free(output);
        free(input);
    }
    fclose(outputs);
    fclose(inputs);
}

static void judge_case(const void *input, const void *actual)
{
    void *expected = output_of(e->run, input);
    e->show_input(input);
    printf(END_FIELD);
    e->show_output(input, expected);
    printf(END_FIELD);
    e->show_output(input, actual);
    printf(END_FIELD "%s", e->agree(input, expected, actual) ? "right" : "wrong");
    free(expected);

    for (const known_mistake *mistake = e->mistakes; mistake && mistake->name; mistake++) {
        void *mistaken = output_of(mistake->make, input);
        if (e->agree(input, mistaken, actual))
            printf(END_FIELD "%s", mistake->name);
        free(mistaken);
    }
    printf(END_RECORD);
}

void grader_judge(void)
{
    FILE *inputs = open_file("inputs", "rb"), *outputs = open_file("outputs", "rb");
    for (int i = 0; i < CASES; i++) {
        void *input = read_item(inputs, e->input_size);
        void *actual = read_item(outputs, e->output_size);
        judge_case(input, actual);
        free(actual);
        free(input);
    }
    fclose(outputs);
    fclose(inputs);
}
