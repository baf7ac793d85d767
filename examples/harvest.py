#!/usr/bin/env python3
"""Ask the planner to harvest until no fruit is left, and print its tally. Ctrl-C stops the arm."""

import signal
import threading

import rclpy
from fruit_perception.action import Harvest
from rclpy.action import ActionClient
from rclpy.signals import SignalHandlerOptions


def show(message):
    now = message.feedback
    print(f"{now.phase:9} fruit {now.id:<4} {now.picked} picked, {now.failed} failed", flush=True)


# A goal outlives its client, so Ctrl-C must cancel the goal and not just end this program.
stop = threading.Event()
signal.signal(signal.SIGINT, lambda *_: stop.set())
rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
node = rclpy.create_node("harvest_client")
client = ActionClient(node, Harvest, "harvest")
if not client.wait_for_server(timeout_sec=20) or stop.is_set():
    raise SystemExit("No goal was sent. Is the planner running?")

sent = client.send_goal_async(Harvest.Goal(), show)
rclpy.spin_until_future_complete(node, sent)
ended = sent.result().get_result_async()
while not ended.done():
    rclpy.spin_once(node, timeout_sec=0.05)
    if stop.is_set():
        stop.clear()
        sent.result().cancel_goal_async()

result = ended.result().result
print(f"{result.outcome}: {result.picked} picked, {result.not_confirmed} not confirmed.")
print(result.message)
raise SystemExit(result.outcome != "no_fruit")
