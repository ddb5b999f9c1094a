#include <stdint.h>

/// A file of this folder, compiled into the program.
typedef struct {
  const char *_Nonnull path;
  const uint8_t *_Nonnull bytes;
  long count;
} SpeakboardVoicesFile;

long speakboard_voices_count(void);
SpeakboardVoicesFile speakboard_voices_file(long index);
