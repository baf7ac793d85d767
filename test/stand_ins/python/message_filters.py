"""A stand-in for the two classes that the baseline of benchmarks.node uses."""


class SimpleFilter:
    def __init__(self):
        self._callbacks = []

    def registerCallback(self, callback, *arguments):
        self._callbacks.append((callback, arguments))

    def signalMessage(self, *messages):
        for callback, arguments in self._callbacks:
            callback(*messages, *arguments)


class ApproximateTimeSynchronizer(SimpleFilter):
    """For two inputs. A new message takes the nearest partner that is waiting."""

    def __init__(self, filters, queue_size, slop):
        super().__init__()
        self.queues, self._size, self._slop = [{}, {}], queue_size, slop * 1e9
        for side, source in enumerate(filters):
            source.registerCallback(self._add, side)

    def _add(self, message, side):
        own, others = self.queues[side], self.queues[1 - side]
        stamp = message.header.stamp.sec * 10**9 + message.header.stamp.nanosec
        own[stamp] = message
        if len(own) > self._size:
            del own[min(own)]
        near = [other for other in others if abs(other - stamp) < self._slop]
        if near and stamp in own:
            pair = own.pop(stamp), others.pop(min(near, key=lambda other: abs(other - stamp)))
            self.signalMessage(*(pair[::-1] if side else pair))
