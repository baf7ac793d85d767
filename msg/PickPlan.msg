# What the planner would pick, in order. Reach is checked when a fruit is picked, not here.

std_msgs/Header header  # That of the targets.
PlannedPick[] picks     # Those with a free approach, then those that wait for a neighbour.
int64[] look_again      # Fruit that need another view first.
int64[] set_aside       # Fruit that have used up their attempts.
string[] problems       # What keeps the planner from picking. Empty when it is ready.
