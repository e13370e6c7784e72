import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from config.turnstile import Turnstile

FOR_EVER = 600


@pytest.mark.parametrize("at_once", [1, 3])
def test_no_more_than_the_allowed_number_are_inside_and_all_get_through(at_once):
    turnstile, inside, crowds = Turnstile(at_once), [], []
    together = threading.Barrier(at_once)

    def visit(number):
        with turnstile.turn(FOR_EVER):
            inside.append(number)
            together.wait(60)
            crowds.append(len(inside))
            together.wait(60)
            inside.remove(number)

    with ThreadPoolExecutor(30) as threads:
        list(threads.map(visit, range(30)))
    assert crowds == [at_once] * 30


def test_requests_go_in_order_of_arrival_unless_one_may_pass_a_long_queue():
    turnstile, order = Turnstile(1), []

    def visit(number):
        with turnstile.turn(FOR_EVER, most_ahead=2 if number == 7 else 99):
            order.append(number)

    with ThreadPoolExecutor(8) as threads, turnstile.turn(FOR_EVER):
        for number in range(8):
            threads.submit(visit, number)
            while len(turnstile._waiting) <= number:
                time.sleep(0.001)
    assert order == [0, 1, 7, 2, 3, 4, 5, 6]


def test_a_slow_request_does_not_hold_up_the_next():
    turnstile, has_passed = Turnstile(1), threading.Event()

    def visit():
        with turnstile.turn(FOR_EVER):
            has_passed.set()

    with turnstile.turn(0.01):
        threading.Thread(target=visit, daemon=True).start()
        assert has_passed.wait(60)
