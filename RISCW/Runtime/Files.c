//===-- Files.c - The system calls behind fopen and its kin ---------------===//
//
// A program sees the host's files, from the folder that riscw was run in.
//
//===----------------------------------------------------------------------===//

#include "SystemCall.h"
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CurrentFolder = -100 };

REPLACEABLE int open(const char *Path, int Flags, ...) {
  // picolibc and Linux agree on these flags, but not on O_EXCL.
  int LinuxFlags = Flags & (O_ACCMODE | O_CREAT | O_TRUNC | O_APPEND);
  if (Flags & O_EXCL)
    LinuxFlags |= 0x80;

  va_list Rest;
  va_start(Rest, Flags);
  int Mode = Flags & O_CREAT ? va_arg(Rest, int) : 0;
  va_end(Rest);
  return SYSTEM_CALL(LinuxOpenAt, CurrentFolder, Path, LinuxFlags, Mode);
}

REPLACEABLE int close(int File) { return SYSTEM_CALL(LinuxClose, File); }

REPLACEABLE ssize_t read(int File, void *Buffer, size_t Size) {
  return SYSTEM_CALL(LinuxRead, File, Buffer, Size);
}

REPLACEABLE ssize_t write(int File, const void *Buffer, size_t Size) {
  return SYSTEM_CALL(LinuxWrite, File, Buffer, Size);
}

REPLACEABLE off_t lseek(int File, off_t Offset, int From) {
  int64_t Position = Offset;
  if (SYSTEM_CALL(LinuxSeek, File, Position >> 32, Position, &Position, From) <
      0)
    return -1;
  if (Position != (off_t)Position) {
    errno = EOVERFLOW;
    return -1;
  }
  return (off_t)Position;
}

REPLACEABLE int unlink(const char *Path) {
  return SYSTEM_CALL(LinuxUnlinkAt, CurrentFolder, Path);
}

REPLACEABLE int rename(const char *From, const char *To) {
  return SYSTEM_CALL(LinuxRenameAt, CurrentFolder, From, CurrentFolder, To);
}

REPLACEABLE int isatty(int File) {
  enum { GetTerminalSettings = 0x5401 };
  uint32_t Settings[16];
  return SYSTEM_CALL(LinuxIoctl, File, GetTerminalSettings, Settings) == 0;
}

/// Fills in the file's type, permissions, size and time of last change.
static int describe(int File, const char *Path, int Flags, struct stat *Out) {
  struct { // Linux's struct statx.
    char Before[28];
    uint16_t Mode;
    uint64_t Inode, Size;
    char Between[64];
    int64_t Modified;
    char After[136];
  } Linux;
  enum { BasicFields = 0x7ff };
  if (SYSTEM_CALL(LinuxStat, File, Path, Flags, BasicFields, &Linux) < 0)
    return -1;
  *Out = (struct stat){.st_mode = Linux.Mode, .st_size = (off_t)Linux.Size};
  Out->st_mtime = Linux.Modified;
  return 0;
}

REPLACEABLE int stat(const char *Path, struct stat *Out) {
  return describe(CurrentFolder, Path, 0, Out);
}

REPLACEABLE int fstat(int File, struct stat *Out) {
  enum { EmptyPath = 0x1000 };
  return describe(File, "", EmptyPath, Out);
}
