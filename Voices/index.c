#include "Voices.h"
static const uint8_t file0[] = {
#embed "en/characters.txt"
};
static const uint8_t file1[] = {
#embed "en/phrases.txt"
};
static const uint8_t file2[] = {
#embed "en/practice.txt"
};
static const uint8_t file3[] = {
#embed "variants/clear.txt"
};
static const uint8_t file4[] = {
#embed "variants/crisp.txt"
};
static const uint8_t file5[] = {
#embed "variants/soft.txt"
};
static const SpeakboardVoicesFile files[] = { {"en/characters.txt", file0, sizeof file0}, {"en/phrases.txt", file1, sizeof file1}, {"en/practice.txt", file2, sizeof file2}, {"variants/clear.txt", file3, sizeof file3}, {"variants/crisp.txt", file4, sizeof file4}, {"variants/soft.txt", file5, sizeof file5},};
long speakboard_voices_count(void) { return sizeof files / sizeof *files; }
SpeakboardVoicesFile speakboard_voices_file(long index) { return files[index]; }
