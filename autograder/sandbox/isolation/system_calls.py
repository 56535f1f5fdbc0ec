"""The system calls that the child may make, as two seccomp filters.

The first lists all that is allowed. Each game adds the second, which takes away what only the
process that starts the games needs.
"""

import errno
import os
import sys
from functools import cache
from tempfile import TemporaryFile
from typing import Any

# Landlock decides which files these reach. A name that this processor lacks is skipped.
ALLOWED = """
read readv pread64 write writev pwrite64 lseek _llseek close close_range dup dup2 dup3 fsync
fdatasync ftruncate ftruncate64 flock sendfile creat stat lstat fstat newfstatat statx stat64
lstat64 fstat64 fstatat64 statfs fstatfs access faccessat faccessat2 readlink readlinkat getdents
getdents64 getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
brk mmap mmap2 munmap mremap mprotect madvise msync membarrier
futex futex_time64 set_robust_list set_tid_address rseq sched_yield sched_getaffinity getcpu
rt_sigaction rt_sigprocmask rt_sigreturn sigreturn rt_sigsuspend rt_sigtimedwait sigaltstack
restart_syscall alarm setitimer getitimer pause exit exit_group
clock_gettime clock_gettime64 clock_getres gettimeofday time times getrusage nanosleep
clock_nanosleep clock_nanosleep_time64 getrandom uname sysinfo getrlimit ugetrlimit
getpid getppid gettid getuid geteuid getgid getegid getuid32 geteuid32 getgid32 getegid32
pipe pipe2 poll ppoll select _newselect pselect6 eventfd2 epoll_create1 epoll_ctl epoll_wait
epoll_pwait sendto recvfrom getsockname
umask getpgrp getgroups getgroups32 getresuid getresgid preadv pwritev fadvise64
clone wait4 prctl
"""
# These are refused in plain words. Any other call seems not to exist, so that the C library
# falls back on an older one.
REFUSED = "socket connect fork vfork execve execveat kill tkill tgkill setsid setpgid truncate"
# Landlock does not cover these, and copying a file needs them to seem to work.
IGNORED = "chmod fchmod fchmodat fchmodat2 utimensat chown fchown fchownat lchown"
# Copying a file passes over its extended attributes if the disk seems to have none.
UNSUPPORTED = "listxattr llistxattr flistxattr getxattr lgetxattr fgetxattr"

CLONE_THREAD = 0x10000
PR_SET_SECCOMP, SECCOMP_MODE_FILTER = 22, 2


def probe() -> None:
    """Raise an error that says why, unless seccomp can be used."""
    import ctypes

    # Given no filter, a kernel that takes filters complains of the address.
    ctypes.CDLL(None, use_errno=True).prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, None, 0, 0)
    if (number := ctypes.get_errno()) != errno.EFAULT:
        raise OSError(number, os.strerror(number))
    filters()


@cache
def filters() -> tuple[bytes, bytes]:
    import pyseccomp

    return _export(_for_child(pyseccomp)), _export(_for_game(pyseccomp))


def _for_child(seccomp: Any) -> Any:
    if sys.platform != "linux":
        raise OSError("this is not Linux")
    import fcntl
    import termios

    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.ENOSYS))

    def add(action: int, names: str, *conditions: Any) -> None:
        for name in names.split():
            if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) != -1:
                rules.add_rule(action, name, *conditions)

    add(seccomp.ALLOW, ALLOWED)
    add(seccomp.ERRNO(errno.EPERM), REFUSED)
    add(seccomp.ERRNO(0), IGNORED)
    add(seccomp.ERRNO(errno.ENOTSUP), UNSUPPORTED)
    # Before Linux 6.2, Landlock lets a file that is opened for reading be emptied.
    for name, flags in (("open", 1), ("openat", 2)):
        add(seccomp.ALLOW, name, seccomp.Arg(flags, seccomp.MASKED_EQ, os.O_TRUNC, 0))
        for mode in (os.O_WRONLY, os.O_RDWR):
            add(seccomp.ALLOW, name, seccomp.Arg(flags, seccomp.MASKED_EQ, os.O_ACCMODE, mode))
    # Not F_SETOWN or its like, with which the kernel would signal another process for us.
    for command in (*range(fcntl.F_SETLKW + 1), fcntl.F_DUPFD_CLOEXEC):
        if command not in (fcntl.F_SETOWN, fcntl.F_SETSIG):
            add(seccomp.ALLOW, "fcntl fcntl64", seccomp.Arg(1, seccomp.EQ, command))
    for request in (termios.FIOCLEX, termios.FIONCLEX, termios.FIONBIO, termios.FIONREAD):
        add(seccomp.ALLOW, "ioctl", seccomp.Arg(1, seccomp.EQ, request))
    add(seccomp.ALLOW, "prlimit64", seccomp.Arg(0, seccomp.EQ, 0), seccomp.Arg(2, seccomp.EQ, 0))
    # asyncio needs a pair of stream sockets, which can reach nothing but each other.
    is_unix, is_stream = seccomp.Arg(0, seccomp.EQ, 1), seccomp.Arg(1, seccomp.MASKED_EQ, 0xF, 1)
    add(seccomp.ALLOW, "socketpair", is_unix, is_stream)
    return rules


def _for_game(seccomp: Any) -> Any:
    rules, refuse = seccomp.SyscallFilter(seccomp.ALLOW), seccomp.ERRNO(errno.EPERM)
    rules.add_rule(refuse, "clone", seccomp.Arg(0, seccomp.MASKED_EQ, CLONE_THREAD, 0))
    rules.add_rule(refuse, "prctl")
    return rules


def _export(rules: Any) -> bytes:
    with TemporaryFile() as file:
        rules.export_bpf(file)
        file.seek(0)
        return file.read()
