<?xml version="1.0"?>
<package format="3">
  <name>control_msgs</name>
  <version>0.0.0</version>
  <description>A stand-in for tests: only the messages and fields in use</description>
  <maintainer email="maintainers@example.invalid">The fruit_perception project</maintainer>
  <license>AGPL-3.0-only</license>
  <member_of_group>rosidl_interface_packages</member_of_group>
  <export><build_type>ament_cmake</build_type></export>
</package>
