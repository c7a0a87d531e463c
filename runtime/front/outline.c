/* A module may have 30 MB of PTX, of which a program uses one kernel. In Python, this search takes several
 * times as long as decompressing the text. */
#include <cuze/outline.h>

#include <emmintrin.h>
#include <string.h>

/* A deeper body is left to the full reader, which knows the limit. */
enum { VECTOR = 16, DEEPEST = 32 };

typedef struct {
    const char *start, *at, *end;
} reader;

static inline __m128i vector_at(const char *at) {
    return _mm_loadu_si128((const __m128i *)at);
}

static inline __m128i equal(__m128i bytes, char wanted) {
    return _mm_cmpeq_epi8(bytes, _mm_set1_epi8(wanted));
}

static inline __m128i within(__m128i bytes, char first, char last) {
    return _mm_cmpgt_epi8(bytes, _mm_set1_epi8(first - 1)) & _mm_cmplt_epi8(bytes, _mm_set1_epi8(last + 1));
}

/* Passes over instructions, as far as the next brace, comment, string or directive, or the last bytes of the
 * text. */
static void skip_instructions(reader *text) {
    while (text->at > text->start && text->end - text->at >= VECTOR) {
        __m128i bytes = vector_at(text->at), before = vector_at(text->at - 1);
        __m128i directives = equal(bytes, '.') & ~(within(before, 'a', 'z') | within(before, '0', '9'));
        __m128i marks =
            within(bytes, '{', '}') | within(bytes, '"', '#') | equal(bytes, '/') | equal(bytes, '\r');
        unsigned found = _mm_movemask_epi8(directives | marks);
        if (found) {
            text->at += __builtin_ctz(found);
            return;
        }
        text->at += VECTOR;
    }
}

static size_t count_lines(const char *at, const char *end) {
    __m128i halves = _mm_setzero_si128();
    for (; end - at >= VECTOR; at += VECTOR)
        halves += _mm_sad_epu8(equal(vector_at(at), '\n') & _mm_set1_epi8(1), _mm_setzero_si128());
    size_t count = halves[0] + halves[1];
    for (; at < end; at++)
        count += *at == '\n';
    return count;
}

static bool starts_with(const reader *text, const char *word) {
    size_t size = strlen(word);
    return (size_t)(text->end - text->at) >= size && !memcmp(text->at, word, size);
}

static bool is_lasting_directive(const reader *text) {
    static const char *const names[] = {"global", "const",   "func", "entry", "alias",
                                        "extern", "visible", "weak", "file"};
    char before = text->at[-2];
    if ((before >= 'a' && before <= 'z') || (before >= '0' && before <= '9'))
        return false;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (starts_with(text, names[i]))
            return true;
    return false;
}

/* Stops before the first of some characters. Returns that, or 0 at the end. */
static char skip_to(reader *text, const char *stops) {
    while (text->at < text->end && !strchr(stops, *text->at))
        text->at++;
    return text->at < text->end ? *text->at : 0;
}

/* Takes the next character that matters. Returns 0 at the end, and at block comments, escapes, carriage
 * returns and the marks of a preprocessor. */
static char take_mark(reader *text) {
    skip_instructions(text);
    if (text->at == text->end)
        return 0;
    char mark = *text->at++;
    if (mark == '/' && starts_with(text, "/"))
        return skip_to(text, "\n\r");
    if (mark == '"')
        return skip_to(text, "\"\\\n\r") == '"' ? *text->at++ : 0;
    return mark == '#' || mark == '\r' || (mark == '/' && starts_with(text, "*")) ? 0 : mark;
}

/* From after an opening brace to after its match. False if that cannot be found. */
static bool skip_braces(reader *text, bool *is_plain) {
    for (int depth = 1; depth;) {
        char mark = take_mark(text);
        if (!mark)
            return false;
        depth += (mark == '{') - (mark == '}');
        if (depth > DEEPEST || (mark == '.' && is_lasting_directive(text)))
            *is_plain = false;
    }
    return true;
}

bool cuze_next_plain_body(const char *bytes, size_t size, size_t *start, size_t *end, size_t *lines) {
    reader text = {bytes, bytes + *end, bytes + size};
    for (char mark; (mark = take_mark(&text));) {
        if (mark != '{')
            continue;
        const char *body = text.at;
        bool is_plain = body - bytes > 1 && body[-2] == '\n' && starts_with(&text, "\n");
        if (!skip_braces(&text, &is_plain))
            return false;
        /* Initial values and sections have braces too, but no statements. */
        if (is_plain && memchr(body, ';', text.at - body)) {
            *start = body - bytes;
            *end = text.at - 1 - bytes;
            *lines = count_lines(body, text.at);
            return true;
        }
    }
    return false;
}
