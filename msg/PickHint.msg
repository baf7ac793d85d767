# How to pick one fruit. Poses are those of the tool centre point, with z along the approach.

# The approach is free now:
string DIRECT=direct
string AROUND_FOLIAGE=around_foliage
string FROM_CLUSTER_EDGE=from_cluster_edge
# It is free once the fruit in blocked_by are gone:
string AFTER_NEIGHBOUR=after_neighbour
# Do not drive to these poses:
string LOOK_AGAIN=look_again
string SKIP=skip

string DETACH_TWIST_AND_PULL=twist_and_pull
string DETACH_LIFT_AND_TILT=lift_and_tilt
string DETACH_CUT_STEM=cut_stem

string strategy                       # One of the first six constants.
string reason                         # Why, for people.
geometry_msgs/Vector3 approach        # Unit vector along which the tool moves to the fruit.
geometry_msgs/Pose pre_grasp
geometry_msgs/Pose grasp
geometry_msgs/Pose retreat
float64 opening                       # The gap that the gripper opens to, in metres.
float64 clearance                     # Spare room round the swept volume, in metres.
string detach                         # One of DETACH_*.
int64[] blocked_by                    # Ids of the fruit to pick first.
bool has_viewpoint
geometry_msgs/Pose viewpoint          # With look_again: where to put the camera's optical frame.
geometry_msgs/Vector3[] alternatives  # Other free approaches, best first.
