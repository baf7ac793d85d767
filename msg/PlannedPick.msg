# One fruit of the plan. Poses are those of the tool centre point, with z along the approach.

int64 id
string species
geometry_msgs/Point position  # The fruit's centre.
float64 diameter
string strategy               # One of PickHint's, never SKIP.
geometry_msgs/Pose pre_grasp
geometry_msgs/Pose grasp
geometry_msgs/Pose retreat
float64 opening               # The gap that the gripper opens to, in metres.
string detach                 # One of PickHint's DETACH_*.
uint32 attempts               # How often it has been tried.
