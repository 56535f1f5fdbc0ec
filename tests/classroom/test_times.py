"""Times as each LMS writes them, in several languages."""

import pytest

from autograder.classroom.intake.times import read_time


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("Tuesday, 6 October 2026, 2:30 PM", "2026-10-06T14:30:00"),
        ("Tuesday, October 6, 2026, 12:05\u202fAM", "2026-10-06T00:05:00"),
        ("Oct 6, 2026 1205 PM", "2026-10-06T12:05:00"),
        ("Oct 6, 2026 905 AM", "2026-10-06T09:05:00"),
        ("Dienstag, 3. März 2026, 14:30", "2026-03-03T14:30:00"),
        ("am 6. Okt. 2026 um 12:30", "2026-10-06T12:30:00"),
        ("martes, 6 de octubre de 2026, 2:30 p. m.", "2026-10-06T14:30:00"),
        ("mar. 4 août 2026 14 h 30", "2026-08-04T14:30:00"),
        ("terça-feira, 1 dez. 2026, 14:30", "2026-12-01T14:30:00"),
        ("dinsdag, 3 mrt 2026, 14.30", "2026-03-03T14:30:00"),
        ("2026年 10月 6日(火曜日) 午後 2:30", "2026-10-06T14:30:00"),
        ("06.10.2026 14:30", "2026-10-06T14:30:00"),
        ("10/10/2026 14:30", "2026-10-10T14:30:00"),
        ("2026-10-06 12:00:07.123456000 -07:00", "2026-10-06T12:00:07-07:00"),
        ("2026-10-06T12:00:07Z", "2026-10-06T12:00:07+00:00"),
    ],
)
def test_a_time_that_can_mean_one_thing(text, time):
    assert read_time(text).isoformat() == time


@pytest.mark.parametrize(
    "text",
    [
        "",
        "-",
        "06/10/2026 14:30",
        "10/6/26 14:30",
        "6 October 2026",
        "6 lokakuuta 2026, 14:30",
        "31 February 2026, 14:30",
        "46301.6",
        "2026-99999999999999999999-01 10:00",
    ],
)
def test_any_other_is_not_guessed(text):
    assert read_time(text) is None
