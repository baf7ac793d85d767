# The fruit that the service `follow` named, at the stamp of one picture. Lengths are in metres.

string MEASURED=measured            # It was seen in this picture.
string PREDICTED=predicted          # It is briefly unseen, and the covariance grows.
string LOST=lost                    # Position, covariance and velocity are NaN.

std_msgs/Header header
int64 id
string camera                       # The optical frame of the camera that took the picture.
string state                        # One of the above.
string reason                       # Why it was not measured.

geometry_msgs/Point position        # The centre, not the skin.
float64[9] covariance               # Of the position, row by row.
geometry_msgs/Vector3 velocity      # In metres a second.
float64 diameter                    # The widest diameter across the axis.
geometry_msgs/Vector3 axis          # Unit vector from the centre to the stem end.
bool has_cut_point
geometry_msgs/Point cut_point       # Where to cut the stem.
