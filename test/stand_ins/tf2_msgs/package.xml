<?xml version="1.0"?>
<package format="3">
  <name>tf2_msgs</name>
  <version>0.0.0</version>
  <description>A stand-in for tests: the messages in use, with the real package's wire layout</description>
  <maintainer email="maintainers@example.invalid">The fruit_perception project</maintainer>
  <license>AGPL-3.0-only</license>
  <member_of_group>rosidl_interface_packages</member_of_group>
  <export><build_type>ament_cmake</build_type></export>
</package>
