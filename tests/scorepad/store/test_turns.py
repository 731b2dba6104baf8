import threading
import time

from scorepad.store.turns import Turns


def test_one_who_waits_goes_before_the_next_step_of_a_long_job():
    turns, order = Turns(), []

    def tap():
        with turns:
            order.append("tap")

    with turns:
        (waiting := threading.Thread(target=tap)).start()
        while not turns._was_wanted:
            time.sleep(0.001)
    with turns:
        order.append("step")
    waiting.join()
    assert order == ["tap", "step"]
