import os

import gevent
from gevent.event import Event
from gunicorn.config import Config
from gunicorn.http.errors import NoMoreData

from trunkline_api.serving.draining import DrainingWorker


def test_a_stopping_worker_hangs_up_on_the_idle_but_serves_a_request_that_has_just_come():
    worker = DrainingWorker(0, os.getpid(), [], None, 30, Config(), None)
    worker.tmp.close()

    def connection(request_has_come):
        try:
            with worker.timeout_ctx():
                request_has_come.wait()
            gevent.sleep(0.01)
        except NoMoreData:
            return "hung up on"
        return "served"

    requests = [Event(), Event()]
    connections = [gevent.spawn(connection, request) for request in requests]
    gevent.sleep(0)
    requests[0].set()
    worker.hang_up_on_the_idle()
    assert [one.get() for one in connections] == ["served", "hung up on"]
