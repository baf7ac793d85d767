# The fruit located in one camera frame. It is sent for a frame without fruit too.

std_msgs/Header header  # The colour image's stamp, and the frame of every position below.
FruitTarget[] targets   # In picking order.
string[] warnings       # Why fruit in the picture may be missing here, such as unusable depth.
