"""A paper's model in the perception node."""

from dataclasses import replace

from support import captures, paper_model
from support.live import PATIENT, FakeCamera, Watcher, numbers

from fruit_perception.ros.perception_node import PerceptionNode


def test_its_classes_fill_occlusion_and_choose_the_strategy(graph):
    node = PerceptionNode(**graph.options(model=str(paper_model.model_folder()), **PATIENT))
    node.trigger_configure()
    node.trigger_activate()
    graph.spin(node)
    watcher = Watcher(graph)
    FakeCamera(graph).send(captures.capture([replace(paper_model.view().frame, stamp=1.0)]))

    (message,) = watcher.wait(1)
    paper_model.assert_classes_arrive(
        (numbers(each.position), each.species, each.occlusion, each.hint.strategy)
        for each in message.targets
    )
