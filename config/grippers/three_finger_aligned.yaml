# The three-finger hand, with one finger on the tool's +y axis. Its hints turn the fingers between
# twigs and other fruit, so the hand must keep a hint's roll, or turn by 120 degrees.
extends: three_finger
fingers: 3
finger_width: 0.016
