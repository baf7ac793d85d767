<?xml version="1.0"?>
<!-- A six-axis arm with the axes, link lengths and joint speeds of a UR5e, on a column, with a
     camera beside the gripper. Unlike a UR5e, it has no sideways offsets, and its last joint is
     continuous. Every shape is a cylinder. kinematics.py adds those of the gripper. -->
<robot name="simulated_arm">
  <mujoco><compiler fusestatic="false" boundmass="0.1" boundinertia="0.001"/></mujoco>
  <link name="base_link"/>
  <link name="column">
    <collision><origin xyz="0 0 -0.41"/><geometry><cylinder radius="0.06" length="0.82"/></geometry></collision>
  </link>
  <link name="upper_arm">
    <collision><origin xyz="0 0 0.2125"/><geometry><cylinder radius="0.045" length="0.425"/></geometry></collision>
  </link>
  <link name="forearm">
    <collision><origin xyz="0 0 0.196"/><geometry><cylinder radius="0.0375" length="0.392"/></geometry></collision>
  </link>
  <link name="wrist_hinge"/>
  <link name="wrist">
    <collision><origin xyz="0 0 0.05"/><geometry><cylinder radius="0.0375" length="0.1"/></geometry></collision>
  </link>
  <link name="tool0"/>
  <link name="gripper"/>
  <link name="camera">
    <collision><origin xyz="0 0 -0.012"/><geometry><cylinder radius="0.021" length="0.024"/></geometry></collision>
    <collision><origin xyz="0 0.03 -0.012" rpy="1.5708 0 0"/><geometry><cylinder radius="0.01" length="0.04"/></geometry></collision>
  </link>
  <link name="camera_optical_frame"/>
  <joint name="joint1" type="revolute">
    <parent link="base_link"/><child link="column"/><origin xyz="-0.12 0 0.82"/><axis xyz="0 0 1"/>
    <limit lower="-3" upper="3" velocity="3.14" effort="150"/>
  </joint>
  <joint name="joint2" type="revolute">
    <parent link="column"/><child link="upper_arm"/><origin xyz="0 0 0"/><axis xyz="0 1 0"/>
    <limit lower="-2" upper="2" velocity="3.14" effort="150"/>
  </joint>
  <joint name="joint3" type="revolute">
    <parent link="upper_arm"/><child link="forearm"/><origin xyz="0 0 0.425"/><axis xyz="0 1 0"/>
    <limit lower="-2.8" upper="2.8" velocity="3.14" effort="150"/>
  </joint>
  <joint name="joint4" type="revolute">
    <parent link="forearm"/><child link="wrist_hinge"/><origin xyz="0 0 0.392"/><axis xyz="0 1 0"/>
    <limit lower="-2.2" upper="2.2" velocity="3.14" effort="28"/>
  </joint>
  <joint name="joint5" type="revolute">
    <parent link="wrist_hinge"/><child link="wrist"/><origin xyz="0 0 0"/><axis xyz="1 0 0"/>
    <limit lower="-2.2" upper="2.2" velocity="3.14" effort="28"/>
  </joint>
  <joint name="joint6" type="continuous">
    <parent link="wrist"/><child link="tool0"/><origin xyz="0 0 0.1"/><axis xyz="0 0 1"/>
    <limit velocity="3.14" effort="28"/>
  </joint>
  <joint name="gripper_mount" type="fixed">
    <parent link="tool0"/><child link="gripper"/><origin xyz="0 0 0"/>
  </joint>
  <joint name="camera_mount" type="fixed">
    <parent link="tool0"/><child link="camera"/><origin xyz="0 -0.08 0"/>
  </joint>
  <joint name="lens" type="fixed">
    <parent link="camera"/><child link="camera_optical_frame"/><origin xyz="0 0 0"/>
  </joint>
</robot>
