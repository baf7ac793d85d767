"""Ultralytics' training loop, on a plan's network and photos, with checkpoints of plain tensors."""

import pickle
import time
from copy import copy
from io import BytesIO
from pathlib import Path
from typing import Any

import torch
from torch.utils._pytree import tree_map_only
from ultralytics.models.yolo.detect import DetectionTrainer, DetectionValidator
from ultralytics.utils import RANK
from ultralytics.utils.torch_utils import unwrap_model

from fruit_perception.core.errors import InputError
from fruit_perception.io.whole_file import write_whole
from fruit_perception.learning.networks.design import Criterion
from fruit_perception.learning.training.partial_labels import PartialLabelLoss
from fruit_perception.learning.training.plan import CHECKPOINT_FILE, Plan
from fruit_perception.learning.training.progress import TrainingProgress
from fruit_perception.learning.training.rehearsal import Rehearsal, set_rates_by_layer
from fruit_perception.learning.training.samples import Samples
from fruit_perception.learning.training.warm_start import starting_model

_TIMED_WARM_UP_STEPS = 100
_SECONDS_BETWEEN_SAVES = 20  # A few photos make an epoch that is quicker than its checkpoint.


class Loop(DetectionTrainer):
    """`data` names the run's folder. Each GPU's worker builds its own Loop from the plan there.

    Ultralytics attaches its online loggers to any class with "Trainer" in its name.
    """

    # Ultralytics sets these late, and declares them as None or as a path.
    model: Any
    optimizer: Any
    ema: Any
    tloss: Any

    def check_resume(self, overrides: dict[str, Any]) -> None:
        self.folder = Path(self.args.data)
        self.resume = self.args.resume = (self.folder / CHECKPOINT_FILE).exists()

    def get_dataset(self) -> dict[str, Any]:
        self.plan = Plan.load(self.folder)
        self.design = self.plan.listing.design(self.plan.changes)
        names = dict(enumerate(self.plan.dataset.class_names))
        return {"train": "train", "val": "val", "names": names, "nc": len(names), "channels": 3}

    def build_dataset(self, img_path: str, mode: str = "train", batch: Any = None) -> Samples:
        training = mode == "train"
        return Samples(
            self.plan.dataset.part(mode),
            self.design,
            self.plan.image_size,
            self.plan.window if training else self.plan.image_size,
            self.plan.kept,
            augment=training,
            rect=not training,
            hyp=self.args,
            batch_size=batch,
            pad=0.0,
        )

    def setup_model(self) -> dict[str, Any] | None:
        checkpoint = read_state(self.folder) if self.resume else None
        if checkpoint:
            self.model = self.design.build(self.plan.dataset.class_names)
            self.model.load_state_dict(checkpoint["model"])
        else:
            self.model = starting_model(self.plan)
        if self.device.type == "cpu":
            self.model.to(memory_format=torch.channels_last)
        return checkpoint

    def resume_training(self, ckpt: dict[str, Any] | None) -> None:
        """The last step of the set-up, whether or not there is a checkpoint."""
        self._use_mixed_precision()
        model: Any = unwrap_model(self.model)
        criterion = self.design.loss(model)
        photos = self.plan.dataset.part("train").photos
        if self.plan.remembered or any(photo.unlabelled for photo in photos):
            criterion = PartialLabelLoss(criterion, self.plan, model)
        self._rehearsal = None
        if self.plan.remembered:
            seed = self.args.seed, RANK + 1, ckpt["epochs_done"] if ckpt else 0
            self._rehearsal = Rehearsal(self.plan, model, seed)
            if ckpt:
                self._rehearsal.teacher.load_state_dict(ckpt["start"])
        model.criterion = _InFullPrecision(criterion)
        self._best, self._seconds_before, self._next_save = None, 0.0, 0.0
        if ckpt is None:
            return
        saved_groups = ckpt["optimizer"]["param_groups"]
        for saved, group in zip(saved_groups, self.optimizer.param_groups, strict=True):
            saved["fused"] = group.get("fused")  # It goes with the device, which may be another.
        self.optimizer.load_state_dict(ckpt["optimizer"])
        self.ema.ema.load_state_dict(ckpt["average"])
        self.ema.updates, self.start_epoch = ckpt["updates"], ckpt["epochs_done"]
        self._best, self._seconds_before = ckpt["best"], ckpt["seconds"]
        self.best_fitness = self.stopper.best_fitness = ckpt["best_fitness"]
        self.stopper.best_epoch, self.epochs = ckpt["best_epoch"], ckpt["epochs"]
        self._setup_scheduler()
        for _ in range(self.start_epoch):
            model.criterion.update()

    def preprocess_batch(self, batch: dict[str, Any]) -> dict[str, Any]:
        batch = super().preprocess_batch(batch)
        return self._rehearsal.extended(batch) if self._rehearsal else batch

    def save_model(self) -> bool:
        """Whether a checkpoint was written. Raises InputError if the training diverged."""
        average = self.ema.ema.state_dict()
        if not all(tensor.isfinite().all() for tensor in average.values()):
            raise InputError("The training diverged. Start it again with a lower --set lr0=RATE.")
        if self._best is None or self.fitness is None or self.fitness >= self.best_fitness:
            self._best = {name: tensor.cpu().clone() for name, tensor in average.items()}
        if not self.stop and time.monotonic() < self._next_save:
            return False
        self._next_save = time.monotonic() + _SECONDS_BETWEEN_SAVES
        state = {
            "model": unwrap_model(self.model).state_dict(),
            "average": average,
            "best": self._best,
            "start": self._rehearsal.teacher.state_dict() if self._rehearsal else None,
            "optimizer": self.optimizer.state_dict(),
            "updates": self.ema.updates,
            "epochs_done": self.epoch + 1,
            "epochs": self.epochs,
            "seconds": time.time() - self.train_time_start,
            "best_fitness": float(self.best_fitness or 0),
            "best_epoch": self.stopper.best_epoch,
            "finished": bool(self.stop),
        }
        content = BytesIO()
        torch.save(tree_map_only(float, float, state), content)  # NumPy's floats need a pickle.
        write_whole(self.folder / CHECKPOINT_FILE, content.getvalue())
        return True

    def run_callbacks(self, event: str) -> None:
        """In place of Ultralytics' callbacks, which include its analytics."""
        if event == "on_train_start":
            self.train_time_start -= self._seconds_before
            self.progress = TrainingProgress(shown=RANK <= 0)
        elif event == "on_train_epoch_start":
            self.train_loader.dataset.progress.fill_(self.epoch / self.epochs)
            if self._seconds_before:
                self.start_epoch = 0  # A time limit counts the epochs before a resume too.
        elif event == "on_train_batch_end":
            self.progress.advance(self.epoch, self.epochs, len(self.train_loader))
        elif event == "on_fit_epoch_end":
            loss = float(sum(self.tloss.values()))
            self.progress.report(self.epoch, self.epochs, loss, self.metrics or {})
        elif event == "teardown" and hasattr(self, "progress"):
            self.progress.close()

    def build_optimizer(self, model: Any, *arguments: Any, **options: Any) -> Any:
        optimizer = super().build_optimizer(model, *arguments, **options)
        if self.plan.remembered:
            set_rates_by_layer(optimizer, unwrap_model(model))
        return optimizer

    def get_validator(self) -> DetectionValidator:
        """A fruit gets one class, as in the pipeline.

        Ultralytics counts a box under each of its classes, so an epoch that never names a class
        first could still be the best.
        """
        arguments = copy(self.args)
        arguments.agnostic_nms = True
        return _Validator(self.test_loader, self.save_dir, arguments, self.callbacks)

    def final_eval(self) -> None:
        """Left to `evaluate`, which measures the model as the pipeline runs it."""

    def _model_train(self) -> None:
        """The statistics of one farm's photos would spoil batch normalisation for all others."""
        super()._model_train()
        if self._rehearsal:
            for layer in self.model.modules():
                if isinstance(layer, torch.nn.BatchNorm2d):
                    layer.eval()

    def _get_warmup_iterations(self, num_batches: int) -> int:
        """Three epochs of many photos could take all of a time limit."""
        steps = super()._get_warmup_iterations(num_batches)
        return min(steps, _TIMED_WARM_UP_STEPS) if self.args.time else steps

    def _handle_nan_recovery(self, epoch: int) -> bool:
        return False  # Ultralytics' recovery unpickles a checkpoint.

    def _use_mixed_precision(self) -> None:
        """Set here, because Ultralytics' `amp` argument downloads a model to test it with."""
        if self.device.type == "cpu":
            # oneDNN's bfloat16 gradients are wrong where a map is smaller than its padding.
            layers = [each for each in self.model.modules() if isinstance(each, torch.nn.Conv2d)]
            padding = max(int(side) for layer in layers for side in layer.padding)
            is_sound = self.plan.window // self.stride >= padding
            self.amp = is_sound and torch.cpu._is_avx512_bf16_supported()
        elif self.device.type == "cuda":
            self.amp = True
            if torch.cuda.is_bf16_supported(including_emulation=False):
                self.args.amp = "bf16"
            else:
                self.scaler = torch.amp.GradScaler("cuda")


class _Validator(DetectionValidator):
    """A detection of a class that its photo does not label is neither right nor wrong."""

    def update_metrics(self, preds: list[dict[str, torch.Tensor]], batch: dict[str, Any]) -> None:
        judged = []
        for found, labelled in zip(preds, batch["labelled"], strict=True):
            rows = labelled.to(self.device)[found["cls"].long()]
            judged.append({name: column[rows] for name, column in found.items()})
        super().update_metrics(judged, batch)


class _InFullPrecision:
    """bfloat16 has eight bits: too few for box corners and their overlaps."""

    def __init__(self, criterion: Criterion) -> None:
        self._criterion = criterion

    def __call__(self, outputs: Any, batch: dict[str, Any]) -> Any:
        with torch.autocast(batch["img"].device.type, enabled=False):
            both = outputs, batch.get("answers")
            outputs, answers = tree_map_only(torch.Tensor, torch.Tensor.float, both)
            return self._criterion(outputs, {**batch, "answers": answers})

    def update(self) -> None:
        """An epoch has ended."""
        if hasattr(self._criterion, "update"):
            self._criterion.update()


def read_state(folder: Path) -> dict[str, Any]:
    """The checkpoint in a run's folder. Raises InputError if it is damaged."""
    try:
        return torch.load(folder / CHECKPOINT_FILE, map_location="cpu", weights_only=True)
    except (pickle.UnpicklingError, RuntimeError, EOFError) as error:
        raise InputError(f"{folder / CHECKPOINT_FILE} is damaged, or is not ours.") from error
