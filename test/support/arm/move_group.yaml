# The MoveIt config of arm.urdf, for a real move_group from Jazzy on.
/**:
  ros__parameters:
    robot_description_kinematics:
      arm:
        kinematics_solver: kdl_kinematics_plugin/KDLKinematicsPlugin
        kinematics_solver_timeout: 0.3
    robot_description_planning:
      joint_limits:
        joint1: {has_acceleration_limits: true, max_acceleration: 5.0}
        joint2: {has_acceleration_limits: true, max_acceleration: 5.0}
        joint3: {has_acceleration_limits: true, max_acceleration: 5.0}
        joint4: {has_acceleration_limits: true, max_acceleration: 5.0}
        joint5: {has_acceleration_limits: true, max_acceleration: 5.0}
        joint6: {has_acceleration_limits: true, max_acceleration: 5.0}
    planning_pipelines: [ompl]
    default_planning_pipeline: ompl
    ompl:
      planning_plugins: [ompl_interface/OMPLPlanner]
      request_adapters:
        - default_planning_request_adapters/ResolveConstraintFrames
        - default_planning_request_adapters/ValidateWorkspaceBounds
        - default_planning_request_adapters/CheckStartStateBounds
        - default_planning_request_adapters/CheckStartStateCollision
      response_adapters:
        - default_planning_response_adapters/AddTimeOptimalParameterization
        - default_planning_response_adapters/ValidateSolution
      arm:
        longest_valid_segment_fraction: 0.001
    moveit_controller_manager: moveit_simple_controller_manager/MoveItSimpleControllerManager
    moveit_simple_controller_manager:
      controller_names: [arm_controller]
      arm_controller:
        type: FollowJointTrajectory
        action_ns: follow_joint_trajectory
        default: true
        joints: [joint1, joint2, joint3, joint4, joint5, joint6]
