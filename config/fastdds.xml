<?xml version="1.0" encoding="UTF-8"?>
<!--
  Fast DDS's shared-memory segment is 512 kB, less than one image, so best-effort images are lost
  and reliable ones are resent. It is the publisher's segment that counts. Start the CAMERA DRIVER
  with FASTRTPS_DEFAULT_PROFILES_FILE (up to Jazzy) or FASTDDS_DEFAULT_PROFILES_FILE (later) set to
  this file.
-->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <transport_descriptors>
    <transport_descriptor>
      <transport_id>images</transport_id>
      <type>SHM</type>
      <segment_size>67108864</segment_size>
    </transport_descriptor>
  </transport_descriptors>
  <participant profile_name="fruit_perception" is_default_profile="true">
    <rtps>
      <userTransports>
        <transport_id>images</transport_id>
      </userTransports>
    </rtps>
  </participant>
</profiles>
