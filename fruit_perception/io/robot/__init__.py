"""Read the robot from a URDF, from tf and from mask images."""
