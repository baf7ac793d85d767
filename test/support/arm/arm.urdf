<?xml version="1.0"?>
<!-- A 6-axis arm with a spherical wrist, a 15 cm suction tube and a camera beside it.
     The last joint is continuous, like that of a UR3e. -->
<robot name="test_arm">
  <mujoco><compiler fusestatic="false" boundmass="0.1" boundinertia="0.001"/></mujoco>
  <link name="base_link"/>
  <link name="column">
    <collision><origin xyz="0 0 -0.275"/><geometry><cylinder radius="0.06" length="0.45"/></geometry></collision>
  </link>
  <link name="upper_arm">
    <collision><origin xyz="0 0 0.3"/><geometry><cylinder radius="0.04" length="0.47"/></geometry></collision>
  </link>
  <link name="elbow"/>
  <link name="forearm">
    <collision><origin xyz="0 0 0.3"/><geometry><cylinder radius="0.03" length="0.46"/></geometry></collision>
  </link>
  <link name="wrist">
    <collision><origin xyz="0 0 0.05"/><geometry><cylinder radius="0.03" length="0.04"/></geometry></collision>
  </link>
  <link name="tool0"/>
  <link name="cup">
    <collision><origin xyz="0 0 0.075"/><geometry><cylinder radius="0.02" length="0.15"/></geometry></collision>
  </link>
  <link name="camera"/>
  <joint name="joint1" type="revolute">
    <parent link="base_link"/><child link="column"/><origin xyz="-0.4 0 0.95"/><axis xyz="0 0 1"/>
    <limit lower="-3" upper="3" velocity="2" effort="100"/>
  </joint>
  <joint name="joint2" type="revolute">
    <parent link="column"/><child link="upper_arm"/><origin xyz="0 0 0"/><axis xyz="0 1 0"/>
    <limit lower="-2" upper="2" velocity="2" effort="100"/>
  </joint>
  <joint name="joint3" type="revolute">
    <parent link="upper_arm"/><child link="elbow"/><origin xyz="0 0 0.6"/><axis xyz="0 1 0"/>
    <limit lower="-2.8" upper="2.8" velocity="2" effort="100"/>
  </joint>
  <joint name="joint4" type="revolute">
    <parent link="elbow"/><child link="forearm"/><origin xyz="0 0 0"/><axis xyz="0 0 1"/>
    <limit lower="-3.3" upper="3.3" velocity="2" effort="100"/>
  </joint>
  <joint name="joint5" type="revolute">
    <parent link="forearm"/><child link="wrist"/><origin xyz="0 0 0.6"/><axis xyz="0 1 0"/>
    <limit lower="-2.2" upper="2.2" velocity="2" effort="100"/>
  </joint>
  <joint name="joint6" type="continuous">
    <parent link="wrist"/><child link="tool0"/><origin xyz="0 0 0.08"/><axis xyz="0 0 1"/>
    <limit velocity="2" effort="100"/>
  </joint>
  <joint name="cup_mount" type="fixed">
    <parent link="tool0"/><child link="cup"/><origin xyz="0 0 0"/>
  </joint>
  <joint name="camera_mount" type="fixed">
    <parent link="tool0"/><child link="camera"/><origin xyz="0 -0.05 0"/>
  </joint>
</robot>
