RobotTrajectory[] trajectory
RobotState trajectory_start
