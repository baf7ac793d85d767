# A fruit whose centre is known. Lengths are in metres.

string RIPENESS_UNKNOWN=unknown
string RIPENESS_UNRIPE=unripe
string RIPENESS_TURNING=turning
string RIPENESS_RIPE=ripe

string OCCLUSION_CLEAR=clear
string OCCLUSION_FOLIAGE=foliage
string OCCLUSION_CLUSTER=cluster

int64 id                        # Stable while the fruit is tracked.
string species                  # apple, pear, strawberry, or a class of the user's model.
float64 score                   # The detector's confidence, 0 to 1.
float64[4] box                  # x0, y0, x1, y1 in the colour image's pixels.
string ripeness                 # One of RIPENESS_*.
float64 red_share               # Of the visible skin, 0 to 1.
string occlusion                # One of OCCLUSION_*.
float64 visible_fraction        # Of the whole outline, 0 to 1.

geometry_msgs/Point position    # The centre, not the skin.
float64[9] covariance           # Of the position, row by row.
float64 diameter                # The widest diameter across the axis.
float64 length                  # Along the axis.
geometry_msgs/Vector3 axis      # Unit vector from the centre to the stem end.
bool has_cut_point
geometry_msgs/Point cut_point   # Where to cut the stem.

PickHint hint
