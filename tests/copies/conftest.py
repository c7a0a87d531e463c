from unittest.mock import patch

import pytest

from copies.stage import Stage
from cuze.driver.device.system import system
from support.in_process import InProcess


class Theatre:
    """Has a stage on one tier, and puts up a new one after each fault."""

    def __init__(self):
        self.stage = Stage(InProcess())

    def answer(self, case):
        answer = case.answer(self.stage)
        if self.stage.driver.status("cuCtxSynchronize"):
            self.stage.driver.close()
            self.stage = Stage(InProcess())
        return answer


@pytest.fixture(scope="module", params=["interpreter", "native"])
def theatre(request):
    made = Theatre()
    with patch.object(system.settings, "tier", request.param):
        yield made
    made.stage.driver.close()
