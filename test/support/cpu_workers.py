"""The training loop with two CPU processes where it would have two GPUs."""

from unittest.mock import patch

import torch
from torch.nn.parallel import DistributedDataParallel
from ultralytics.utils import LOCAL_RANK, RANK

from fruit_perception.learning.training.loop import Loop


class _WithoutDevices(DistributedDataParallel):
    def __init__(self, module, device_ids, **options):
        super().__init__(module, **options)


class LoopOnTwoCpus(Loop):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.world_size, self.ddp = 2, LOCAL_RANK == -1

    def _setup_ddp(self):
        torch.distributed.init_process_group("gloo", rank=RANK, world_size=2)

    def _setup_train(self):
        with patch("torch.nn.parallel.DistributedDataParallel", _WithoutDevices):
            super()._setup_train()

    def final_eval(self):
        torch.save(next(self.model.parameters()).detach(), self.folder / f"worker-{RANK}.pt")
