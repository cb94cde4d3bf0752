"""The exit codes."""

from enum import IntEnum


class Status(IntEnum):
    ANSWERED = 0
    DECLINED = 1
    ERROR = 2
    CLOSED_PIPE = 141  # what a shell reports for SIGPIPE
