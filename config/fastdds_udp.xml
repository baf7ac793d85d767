<?xml version="1.0" encoding="UTF-8"?>
<!--
  The perception node takes this profile by itself. It announces only UDP for its topics, so that
  publishers do not send images through their small shared memory. See fruit_perception/ros/dds.py.
-->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <participant profile_name="fruit_perception_udp" is_default_profile="true">
    <rtps>
      <defaultUnicastLocatorList>
        <locator><udpv4/></locator>
      </defaultUnicastLocatorList>
    </rtps>
  </participant>
</profiles>
