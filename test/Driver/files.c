// A program reads and writes the host's files, and exit flushes what is open.
//
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: riscw run %s
// RUN: echo "left open" | diff - unclosed.txt

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static void put(const char *mode, const char *text) {
  FILE *file = fopen("a.txt", mode);
  assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

int main(void) {
  put("w", "this is overwritten");
  put("w", "01234");
  put("a", "56789");
  assert(open("a.txt", O_WRONLY | O_CREAT | O_EXCL, 0600) < 0);
  assert(errno == EEXIST);
  assert(rename("a.txt", "b.txt") == 0);
  assert(!fopen("a.txt", "r") && errno == ENOENT);

  char text[16] = "";
  FILE *file = fopen("b.txt", "rb");
  assert(fseek(file, -4, SEEK_END) == 0 && ftell(file) == 6);
  assert(fread(text, 1, sizeof text, file) == 4 && !strcmp(text, "6789"));
  assert(feof(file) && !isatty(fileno(file)));

  struct stat info;
  assert(fstat(fileno(file), &info) == 0 && info.st_size == 10);
  assert(S_ISREG(info.st_mode));
  assert(info.st_mtime > 1000000000 && time(NULL) > 1000000000);
  assert(stat(".", &info) == 0 && S_ISDIR(info.st_mode));
  assert(fclose(file) == 0 && remove("b.txt") == 0 && remove("b.txt") != 0);

  char long_name[300] = "";
  memset(long_name, 'x', sizeof long_name - 1);
  assert(!fopen(long_name, "r") && errno == ENAMETOOLONG);

  file = fopen("unclosed.txt", "w");
  fputs("left", file);
  assert(fflush(NULL) == 0);
  assert(stat("unclosed.txt", &info) == 0 && info.st_size == 4);
  fputs(" open\n", file);
  assert(fclose(stdout) == 0);
}
