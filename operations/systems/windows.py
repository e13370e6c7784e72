"""Processes and private files on Windows."""

import contextlib
import ctypes
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import ntsecuritycon
import pywintypes
import win32api
import win32con
import win32job
import win32security

assert sys.platform == "win32"

CAN_FORK = False
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK)
# Everyone, Interactive, Authenticated Users, Users and Guests.
OTHERS = {"S-1-1-0", "S-1-5-4", "S-1-5-11", "S-1-5-32-545", "S-1-5-32-546"}
# The system and Administrators, who are to Windows what root is to Linux.
TRUSTED = ("S-1-5-18", "S-1-5-32-544")


class ProcessGroup:
    """A command and its children, in a job object. Windows kills all of it if this process dies."""

    def __init__(self, command: Sequence[str], environment: Mapping[str, str], niceness: int) -> None:
        self._job = win32job.CreateJobObject(None, "")
        limits = win32job.QueryInformationJobObject(self._job, win32job.JobObjectExtendedLimitInformation)
        limits["BasicLimitInformation"]["LimitFlags"] = win32job.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        win32job.SetInformationJobObject(self._job, win32job.JobObjectExtendedLimitInformation, limits)
        # Suspended, so that it starts no child before it is in the job.
        flags = win32con.CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP
        flags |= subprocess.BELOW_NORMAL_PRIORITY_CLASS if niceness else 0
        self.process = subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL, creationflags=flags)
        handle = win32api.OpenProcess(win32con.PROCESS_ALL_ACCESS, False, self.process.pid)
        win32job.AssignProcessToJobObject(self._job, handle)
        ctypes.windll.ntdll.NtResumeProcess(ctypes.c_void_p(int(handle)))

    def ask_to_stop(self) -> None:
        # With no console there is no way to ask, and the group is killed when its time is up.
        with contextlib.suppress(pywintypes.error):
            win32api.GenerateConsoleCtrlEvent(win32con.CTRL_BREAK_EVENT, self.process.pid)

    def kill(self) -> None:
        win32job.TerminateJobObject(self._job, 1)
        self._job.Close()
        self.process.wait()


def allow_many_connections() -> None:
    """Windows sets no such limit on sockets."""


def make_new_files_private() -> None:
    """A new file takes the permissions of its folder, and the data folder is closed."""


def is_open_to_others(path: Path) -> bool:
    with _as_os_error():
        security = win32security.GetFileSecurity(str(path), win32security.DACL_SECURITY_INFORMATION)
    permissions = security.GetSecurityDescriptorDacl()
    if permissions is None:
        return True
    entries = (permissions.GetAce(number) for number in range(permissions.GetAceCount()))
    return any(
        entry[0][0] == win32security.ACCESS_ALLOWED_ACE_TYPE
        and win32security.ConvertSidToStringSid(entry[-1]) in OTHERS
        for entry in entries
    )


def close_to_others(path: Path) -> None:
    with _as_os_error():
        token = win32security.OpenProcessToken(win32api.GetCurrentProcess(), win32security.TOKEN_QUERY)
        user = win32security.GetTokenInformation(token, win32security.TokenUser)[0]
        permissions = win32security.ACL()
        passed_down = win32security.OBJECT_INHERIT_ACE | win32security.CONTAINER_INHERIT_ACE if path.is_dir() else 0
        for holder in (user, *map(win32security.ConvertStringSidToSid, TRUSTED)):
            permissions.AddAccessAllowedAceEx(
                win32security.ACL_REVISION, passed_down, ntsecuritycon.FILE_ALL_ACCESS, holder
            )
        security = win32security.SECURITY_DESCRIPTOR()
        security.SetSecurityDescriptorDacl(True, permissions, False)
        # So that it inherits nothing from the folder above.
        security.SetSecurityDescriptorControl(win32security.SE_DACL_PROTECTED, win32security.SE_DACL_PROTECTED)
        win32security.SetFileSecurity(str(path), win32security.DACL_SECURITY_INFORMATION, security)


def is_everyones_folder(path: Path) -> bool:
    return path == Path(path.anchor)


@contextlib.contextmanager
def _as_os_error() -> Iterator[None]:
    try:
        yield
    except pywintypes.error as error:
        raise OSError(None, error.strerror, None, error.winerror) from error
