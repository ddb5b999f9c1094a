#define _GNU_SOURCE
#include "CLinux.h"

#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>
#include <wchar.h>

static struct termios original;
static volatile sig_atomic_t is_taken;
static int terminal_input, terminal_output, signal_pipe[2];
static char terminal_farewell[1024];

void speakboard_restore_terminal(void) {
  if (!is_taken) return;
  is_taken = 0;
  if (terminal_output >= 0) write(terminal_output, terminal_farewell, strlen(terminal_farewell));
  tcsetattr(terminal_input, TCSANOW, &original);
}

static void restore_and_die(int number) {
  speakboard_restore_terminal();
  raise(number);
}

void speakboard_set_farewell(const char *farewell) {
  snprintf(terminal_farewell, sizeof terminal_farewell, "%s", farewell);
}

bool speakboard_take_terminal(int input, int output, bool is_relay) {
  if (!is_taken && tcgetattr(input, &original)) return false;
  terminal_input = input;
  terminal_output = output;

  // The handler needs a stack of its own to survive a stack overflow.
  static char stack[65536];
  sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
  struct sigaction action = {.sa_handler = restore_and_die, .sa_flags = SA_RESETHAND | SA_ONSTACK};
  const int fatal[] = {SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGABRT, SIGFPE, SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU};
  for (size_t index = 0; index < sizeof fatal / sizeof *fatal; index++) sigaction(fatal[index], &action, NULL);

  struct termios raw = original;
  cfmakeraw(&raw);
  if (!is_relay) raw.c_oflag = original.c_oflag;
  is_taken = 1;
  return tcsetattr(input, TCSANOW, &raw) == 0;
}

static void report(int number) {
  int saved = errno;
  write(signal_pipe[1], &(uint8_t){number}, 1);
  errno = saved;
}

int speakboard_watch_signals(void) {
  if (pipe2(signal_pipe, O_CLOEXEC | O_NONBLOCK)) return -1;
  struct sigaction action = {.sa_handler = report, .sa_flags = SA_RESTART};
  const int watched[] = {SIGHUP, SIGINT, SIGTERM, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};
  for (size_t index = 0; index < sizeof watched / sizeof *watched; index++) sigaction(watched[index], &action, NULL);
  return signal_pipe[0];
}

int speakboard_columns(uint32_t scalar) {
  static _Thread_local locale_t unicode;
  if (!unicode) unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
  locale_t previous = uselocale(unicode);
  int columns = wcwidth(scalar);
  uselocale(previous);
  return columns;
}
